"""`byhand fit FILE --json`, with pandas and statsmodels."""

import json
import sys

import pandas as pd
from statsmodels.regression.linear_model import OLS

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1])
    fit = OLS(table.iloc[:, -1], table.iloc[:, :-1].assign(intercept=1.0)).fit()
    columns = {"coefficients": fit.params, "errors": fit.bse, "predictions": fit.fittedvalues}
    print(
        json.dumps({name: each.tolist() for name, each in columns.items()} | {"r2": fit.rsquared})
    )
