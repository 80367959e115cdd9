"""byhand: a terminal tutor for linear regression and XGBoost."""
