import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import linprog
from scipy.special import huber
from sklearn.linear_model import HuberRegressor, QuantileRegressor

from engine.linear.least_squares import least_squares
from engine.linear.model import mean_absolute_error, mean_huber_loss, with_ones
from engine.linear.robust import absolute_fit, huber_delta, huber_fit


@pytest.mark.parametrize("seed", range(80))
def test_tiny_tables_full_of_ties_reach_the_optimum(seed):
    rng = np.random.default_rng(seed)
    n, p, intercept = rng.integers(1, 14), rng.integers(1, 4), seed % 4 > 0
    X, y = 1.0 * rng.integers(0, 4, (n, p)), 1.0 * rng.integers(0, 5, n)
    y[0] *= 1000 if seed % 3 == 0 else 1
    A = with_ones(X) if intercept else X
    least = -linprog(-y, A_eq=A.T, b_eq=np.zeros(A.shape[1]), bounds=(-1, 1)).fun
    residuals = absolute_fit(X, y, intercept=intercept).residuals(X, y)
    assert n * mean_absolute_error(residuals) == pytest.approx(least, abs=1e-9)
    # The loss is convex and smooth, so a zero gradient proves the minimum.
    for delta in (0.01, 1, huber_delta(X, y, intercept=intercept)):
        residuals = huber_fit(X, y, delta, intercept=intercept).residuals(X, y)
        assert_allclose(A.T @ np.clip(residuals, -delta, delta), 0, atol=1e-9)


def test_matches_scikit_learn(marketing):
    X, y = marketing[:2]
    y[:10] += 50
    median, smooth = QuantileRegressor(alpha=0).fit(X, y), HuberRegressor(alpha=0).fit(X, y)
    for model, oracle, tolerance in (
        (absolute_fit(X, y), median, 1e-10),
        (huber_fit(X, y, smooth.epsilon * smooth.scale_), smooth, 1e-4),
    ):
        assert_allclose(
            [model.intercept, *model.weights], [oracle.intercept_, *oracle.coef_], tolerance
        )


@pytest.mark.parametrize("wild", [30, 1e8])
def test_absolute_loss_ignores_one_wild_point(wild):
    model = absolute_fit(np.arange(5.0)[:, None], np.array([1, 3, wild, 7, 9], dtype=float))
    assert_allclose([model.intercept, *model.weights], [1, 2], atol=1e-14 * wild)


def test_a_wide_delta_is_least_squares(table):
    assert_allclose(huber_fit(*table, 1e6).weights, least_squares(*table).weights)


def test_the_default_delta_follows_the_noise_and_not_the_outliers():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(6000, 1))
    y = 100 * X[:, 0] + rng.normal(0, 2, 6000)
    y[:30] = 1e5
    assert huber_delta(X, y) == pytest.approx(1.345 * 2, rel=0.05)


def test_huber_loss():
    residuals = np.linspace(-5, 4, 19)
    assert mean_huber_loss(residuals, 1.5) == pytest.approx(huber(1.5, residuals).mean())
