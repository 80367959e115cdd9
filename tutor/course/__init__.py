"""Lesson files: reading, checking, and paging through them."""
