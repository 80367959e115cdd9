"""The log of what the learner did, and what is derived from it."""
