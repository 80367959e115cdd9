"""Questions: notation, marking, slips, and the skills that ask them."""
