"""Linear regression: solvers, descent, features and diagnostics."""
