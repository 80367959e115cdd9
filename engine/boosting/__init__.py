"""Exact greedy gradient boosting, as XGBoost does it, one step at a time."""
