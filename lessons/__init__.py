"""The built-in course: lesson files and their tables."""
