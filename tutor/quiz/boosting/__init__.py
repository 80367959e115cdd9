"""Boosting as facts to quote and skills to practise."""
