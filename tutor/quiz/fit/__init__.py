"""Linear fits as lessons quote them and ask about them."""
