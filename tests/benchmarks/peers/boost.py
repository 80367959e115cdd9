"""`byhand boost FILE --json`, with pandas and xgboost."""

import json
import sys

import pandas as pd
import xgboost

if __name__ == "__main__":
    table = pd.read_csv(sys.argv[1])
    data = xgboost.DMatrix(table.iloc[:, :-1], table.iloc[:, -1])
    model = xgboost.train({"tree_method": "exact", "nthread": 1}, data, 10)
    trees = [json.loads(tree) for tree in model.get_dump(with_stats=True, dump_format="json")]
    print(json.dumps({"predictions": model.predict(data).tolist(), "trees": trees}))
