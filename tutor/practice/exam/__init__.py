"""Papers: setting, sitting, marking and printing them."""
