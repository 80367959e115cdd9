"""Gradient descent as facts, and the questions that are asked about them."""
