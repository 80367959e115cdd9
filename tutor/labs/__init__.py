"""The state and actions of each lab, with no knowledge of the screen."""
