"""Exercises that the learner writes in numpy, in their own editor."""
