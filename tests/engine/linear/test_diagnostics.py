import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.stats import zscore
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.outliers_influence import variance_inflation_factor

from engine.linear.diagnostics import box_plot, diagnose, leverage, z_score
from engine.linear.features import deviations
from engine.linear.least_squares import least_squares
from engine.linear.model import with_ones


def facts(X, y):
    X, y = np.array(X, dtype=float), np.array(y, dtype=float)
    return diagnose(X, y, least_squares(X, y))


@pytest.mark.parametrize("intercept", [True, False])
def test_matches_statsmodels(table, intercept):
    X, y = table
    oracle = OLS(y, with_ones(X) if intercept else X).fit()
    found = diagnose(X, y, least_squares(X, y, intercept=intercept), intercept=intercept)
    assert_allclose(
        [found.r2, found.adjusted_r2, found.sigma**2, found.freedom],
        [oracle.rsquared, oracle.rsquared_adj, oracle.scale, oracle.df_resid],
    )
    assert_allclose([found.intercept_error] * intercept + list(found.standard_errors), oracle.bse)
    assert_allclose(leverage(X, intercept=intercept), oracle.get_influence().hat_matrix_diag)
    inflation = [variance_inflation_factor(with_ones(X), j + 1) for j in range(X.shape[1])]
    assert_allclose(found.vif, inflation)


def test_dependent_columns_are_named_and_the_others_keep_their_figures():
    a, b, c, y = np.random.default_rng(0).normal(size=(4, 30))
    found = facts(np.column_stack([a, 1e6 * c, b, 0.1 * a - 3 * b]), y)
    oracle = OLS(y, with_ones(np.column_stack([a, 1e6 * c, b]))).fit()
    assert found.dependent == {3: (0, 2)}
    assert found.standard_errors == (None, pytest.approx(oracle.bse[2]), None, None)
    assert found.intercept_error == pytest.approx(oracle.bse[0])
    assert found.adjusted_r2 == pytest.approx(oracle.rsquared_adj)
    assert [value is None for value in found.vif] == [True, False, True, True]


def test_a_small_difference_of_large_columns_is_dependent():
    rng = np.random.default_rng(0)
    cost, profit = rng.uniform(1e7, 1e8, 50).round(2), rng.uniform(0, 9, 50).round(2)
    assert facts(np.column_stack([cost + profit, cost, profit]), profit).dependent == {2: (0, 1)}


def test_dummies_that_sum_to_one_leave_the_intercept_unsettled():
    found = facts([[0, 1], [1, 0], [0, 1], [1, 0]], [1, 2, 3, 5])
    assert (found.dependent, found.intercept_error) == ({1: (0,)}, None)


def test_what_is_undefined_is_none():
    constant = facts([[0.1, 1], [0.1, 2], [0.1, 4]], [0.1, 0.1, 0.1])
    assert (constant.dependent, constant.r2) == ({0: ()}, None)
    assert constant.vif == (None, pytest.approx(1))
    one_row = facts([[1, 2]], [3])
    assert (one_row.freedom, one_row.sigma, one_row.standard_errors) == (0, None, (None, None))
    wide = facts([[1, 2, 5], [2, 7, 1]], [3, 4])
    assert (wide.rank, wide.r2, wide.adjusted_r2) == (1, pytest.approx(1), None)


def test_z_scores(table):
    y = table[1]
    assert_allclose(z_score(y, y.mean(), deviations(y)), zscore(y))


def test_box_plot():
    box = box_plot(np.array([5.0, 100, 1, 2, 3, 4, 6, 13, 7]))
    assert (box.q1, box.median, box.q3, box.iqr) == (3, 5, 7, 4)
    assert (box.fences, box.whiskers, box.outliers.tolist()) == ((-3, 13), (1, 13), [1])
