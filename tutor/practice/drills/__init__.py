"""Fresh questions for every skill, and the screens that ask them."""
