"""The progress screen, and what can be done to the log from it."""
