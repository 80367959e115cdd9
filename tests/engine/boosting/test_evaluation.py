import numpy as np
import pytest
import xgboost
from pytest import approx

from engine.boosting.evaluation import HeldOut, early_stop, importances
from engine.boosting.params import Params
from engine.boosting.run import Run
from tests.engine.boosting.oracle import train


def noisy_run(rounds):
    """A run that overfits, with its held-out rows. The last feature is constant."""
    rng = np.random.default_rng(1)
    X = rng.integers(0, [50, 50, 1], (300, 3)).astype(float)
    y = X[:, 0] / 10 + rng.normal(0, 2, 300)
    params = Params(rounds=rounds, max_depth=3, min_child_weight=8)
    return Run(X[:200], y[:200], params), X[200:], y[200:]


@pytest.mark.parametrize("patience", [1, 3, 8])
def test_early_stopping_is_the_librarys(patience):
    run, X, y = noisy_run(40)
    log = {}
    booster = train(
        run,
        evals=[(xgboost.DMatrix(X, y), "held")],
        early_stopping_rounds=patience,
        evals_result=log,
        verbose_eval=False,
    )
    losses, stopped = HeldOut(run, X, y).losses(40), booster.num_boosted_rounds()
    assert np.sqrt(losses[1 : stopped + 1]) == approx(log["held"]["rmse"], rel=1e-5)
    assert early_stop(losses, patience) == (booster.best_iteration + 1, stopped)


def test_held_out_loss_trains_no_further_than_it_must():
    run, X, y = noisy_run(40)
    held_out = HeldOut(run, X, y)
    assert held_out.loss(3) < held_out.loss(0) == approx(np.mean((y - run.base_score) ** 2))
    assert run.finished == 3


def test_early_stop_at_the_edges():
    assert early_stop([9], 2) == (0, None)
    assert early_stop([9, 5, 4, 4], 2) == (2, None)
    assert early_stop([1, 5, 5, 5, 2], 2) == (1, 3)


def test_importances_are_the_librarys():
    run, _, _ = noisy_run(5)
    booster, ours = train(run), importances(map(run.tree, range(1, 6)), 3)
    for kind in "weight", "gain", "total_gain", "cover", "total_cover":
        theirs = booster.get_score(importance_type=kind)
        assert ours[kind] == approx([theirs["f0"], theirs["f1"], 0], rel=1e-4)
