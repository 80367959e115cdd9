import json

import numpy as np
import pandas as pd
import pytest
import xgboost

from tests.driver import Driver
from tutor.files.saved_model import load_model
from tutor.files.sources import builtin_tables, open_sheet
from tutor.labs.explain.lab import ExplainLab
from tutor.labs.explain.matching import matched

PENGUINS = pd.read_csv(builtin_tables()["penguins"].path).dropna(subset="body_mass_g")
NUMBERS, MASS = PENGUINS.select_dtypes("number").iloc[:, :-1], PENGUINS.body_mass_g


def saved(folder, X=NUMBERS, y=MASS, weight=None, **params):
    matrix = xgboost.DMatrix(X, y, weight=weight)
    model = xgboost.train({"max_depth": 3, "eta": 0.1, "lambda": 2, **params}, matrix, 8)
    model.save_model(folder / "model.json")
    return folder / "model.json", model.predict(matrix)


@pytest.mark.parametrize("method", ["hist", "exact"])
def test_predictions_are_the_librarys_and_the_settings_are_inferred(byhand, tmp_path, method):
    path, expected = saved(tmp_path, NUMBERS.iloc[:, ::-1], tree_method=method)
    run = byhand("explain", path, "penguins", "--json")
    assert json.loads(run.out)["predictions"] == pytest.approx(expected, abs=1e-5 * MASS.std())
    assert "λ = 2" in run.err and "η = 0.1" in run.err
    assert (
        "Every cover, gain and leaf of 8 trees agrees" in byhand("explain", path, "penguins").text
    )


def test_pandas_dummy_columns_are_matched_to_words_in_the_table(byhand, tmp_path):
    frame = PENGUINS.dropna()
    frame.to_csv(tmp_path / "data.csv", index=False)
    path, expected = saved(
        tmp_path, pd.get_dummies(frame.iloc[:, :-1], dtype=float), frame.body_mass_g
    )
    run = byhand("explain", path, tmp_path / "data.csv", "--json")
    assert json.loads(run.out)["predictions"] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("trained", "flags", "cause"),
    [
        ({}, ["--lambda", "1", "--eta", "0.1"], "would agree with λ = 2"),
        ({}, ["--lambda", "2", "--eta", "0.3"], "would agree with η = 0.1"),
        ({"subsample": 0.5}, [], "subsampling"),
        ({"weight": np.full(len(MASS), 2)}, [], "weights"),
        ({"alpha": 5000}, [], "--alpha"),
    ],
)
def test_a_disagreement_is_given_its_cause(byhand, tmp_path, trained, flags, cause):
    path, _ = saved(tmp_path, **trained)
    text = byhand("explain", path, "penguins", *flags).text
    assert "Tree 1 differs" in text and cause in text


def test_a_table_that_does_not_suit_the_model_is_refused(byhand, tmp_path):
    path, _ = saved(tmp_path)
    run = byhand("explain", path, "salary")
    assert run.status == 2 and "no column for the model's feature 'bill_length_mm'" in run.err
    path, _ = saved(tmp_path, NUMBERS.to_numpy())
    assert "the model has 3 features but the table gives 2" in byhand("explain", path, "salary").err


def test_stepping_on_other_rows_shows_both_numbers_and_survives_empty_nodes(tmp_path):
    model = load_model(saved(tmp_path)[0])
    data = matched(model, open_sheet("penguins"), None, None).take(slice(4))
    lab = ExplainLab(model, data, {})
    driver = Driver(lab).press("enter", "enter")
    assert "H, cover 4 342 ✗" in driver.text
    screens = [driver.press("enter").text for _ in range(30)]
    assert any("rows 0" in screen for screen in screens)
