"""Plots, box plots and bars, drawn in text."""
