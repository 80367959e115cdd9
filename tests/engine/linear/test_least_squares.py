from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LinearRegression, Ridge

from engine.linear.diagnostics import diagnose, r_squared
from engine.linear.least_squares import least_squares, line_sums, normal_equation, pseudo_inverse
from engine.linear.model import with_ones


def both(model):
    return np.append(model.intercept, model.weights)


def exactly(A, y):
    """The normal equation in rational arithmetic."""
    table = np.vectorize(Fraction, otypes=[object])(np.column_stack([A, y]))
    rows = table[:, :-1].T @ table
    for i in range(len(rows)):
        pivot = rows[i] / rows[i, i]
        rows = rows - np.outer(rows[:, i], pivot)
        rows[i] = pivot
    return rows[:, -1].astype(float)


def test_marketing(marketing):
    X, y, test_X, test_y = marketing
    sums, model = line_sums(X[:, 0], y), least_squares(X, y)
    for found in (
        both(model),
        [sums.intercept, sums.slope],
        normal_equation(with_ones(X), y),
        pseudo_inverse(with_ones(X), y),
    ):
        assert_allclose(found, [1.86743, 3.00107], atol=5e-6, rtol=0)
    assert r_squared(test_y, model.predict(test_X)) == pytest.approx(0.98384, abs=5e-6)
    assert_allclose([sums.variance, sums.covariance], np.cov(X[:, 0], y, ddof=0)[0])


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("ridge", [0, 0.5, 1e4])
def test_matches_scikit_learn(table, intercept, ridge):
    oracle = Ridge(ridge, solver="svd") if ridge else LinearRegression()
    oracle.set_params(fit_intercept=intercept).fit(*table)
    model = least_squares(*table, intercept=intercept, ridge=ridge)
    assert_allclose(both(model), np.append(oracle.intercept_, oracle.coef_), rtol=1e-8)


@pytest.mark.parametrize(("low", "high", "degree"), [(-9, -3, 10), (0, 20, 5), (1990, 2020, 3)])
def test_ill_conditioned_polynomials_match_exact_arithmetic(low, high, degree):
    x = np.linspace(low, high, 40)
    X, y = (
        np.vander(x, degree + 1, increasing=True)[:, 1:],
        np.sin(x) + np.random.default_rng(0).normal(0, 0.1, 40),
    )
    assert_allclose(both(least_squares(X, y)), exactly(with_ones(X), y), rtol=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_dependent_columns_give_the_shortest_weights(seed):
    rng = np.random.default_rng(seed)
    n, rank, p = rng.integers(1, 12), rng.integers(1, 4), rng.integers(4, 9)
    X = 1.0 * rng.integers(-4, 5, (n, rank)) @ rng.integers(-3, 4, (rank, p)) + rng.integers(
        9, size=p
    )
    y = rng.normal(size=n)
    centred = X - X.mean(axis=0)
    shortest = np.linalg.pinv(centred, 1e-10) @ (y - y.mean())
    model = least_squares(X, y)
    assert_allclose(model.weights, shortest, atol=1e-10)
    assert_allclose(least_squares(X, y, ridge=1e-13).weights, shortest, atol=1e-6)
    assert diagnose(X, y, model).rank == np.linalg.matrix_rank(centred, 1e-10)
    assert_allclose(
        least_squares(X, y, intercept=False).weights, np.linalg.pinv(X, 1e-10) @ y, atol=1e-10
    )
    assert normal_equation(with_ones(X), y) is None


def test_the_norm_is_in_the_original_units_however_unlike_they_are():
    a, b = np.random.default_rng(1).normal(size=(2, 20))
    X = np.column_stack([1e-9 * b, 1e6 * a, 2e6 * a, np.full(20, 0.1)])
    model = least_squares(X, 7 + 5 * a + 3 * b)
    assert_allclose(both(model), [7, 3e9, 1e-6, 2e-6, 0], rtol=1e-10)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_extreme_units(unit):
    x = np.array([1.0, 2, 4, 7])
    assert_allclose(both(least_squares(x[:, None] * unit, 2 * x + 1)), [1, 2 / unit])


def test_timestamps_are_not_taken_for_a_constant():
    seconds = np.arange(10.0)
    assert_allclose(least_squares(seconds[:, None] + 1.7e9, 3 * seconds).weights, [3], rtol=1e-14)


def test_nothing_to_fit():
    assert line_sums(np.full(3, 0.1), np.arange(3.0)).intercept is None
    assert_allclose(both(least_squares(np.ones((3, 0)), np.array([1.0, 2, 6]))), [3])
    assert_allclose(both(least_squares(np.array([[2.0, 3]]), np.array([5.0]), ridge=1)), [5, 0, 0])
