"""Arguments and commands. A front end is imported only after it is chosen."""
