import numpy as np
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from engine.linear import features
from engine.linear.least_squares import least_squares
from engine.linear.sampling import split_rows


def test_new_columns():
    x = np.array([-2.0, 3])
    assert features.power(x, 3).tolist() == [-8, 27]
    assert features.interaction(np.column_stack([x, x + 1])).tolist() == [2, 12]
    assert_allclose(features.logarithm(np.exp(x)), x)


def test_bins():
    x = np.arange(6.0)
    assert features.in_bin(x, *features.bin_edges(x, 3)).tolist() == [0, 0, 1, 1, 0, 0]
    assert features.bin_edges(np.array([0.0, 0, 0, 0, 0, 1, 1, 1]), 4).tolist() == [1]


def test_standardising_and_converting_back(table):
    X, y = table
    X = np.column_stack([X, np.full(len(y), 0.1)])
    scaling = features.standardise(X)
    assert_allclose(scaling.apply(X), StandardScaler().fit_transform(X), atol=1e-12)
    back, direct = scaling.to_original(least_squares(scaling.apply(X), y)), least_squares(X, y)
    assert_allclose([back.intercept, *back.weights], [direct.intercept, *direct.weights])


def test_principal_components(table):
    X, y = table
    found, oracle = features.principal_components(X), PCA(svd_solver="full").fit(X)
    assert_allclose(found.directions, oracle.components_, atol=1e-9)
    assert_allclose(found.shares, oracle.explained_variance_ratio_)
    assert_allclose(found.variances, oracle.transform(X).var(axis=0))
    scores = found.scores(X, 1)
    model = least_squares(scores, y)
    assert_allclose(found.to_original(model).predict(X), model.predict(scores))
    assert features.principal_components(np.ones((3, 2))).shares is None


def test_a_split_is_seeded_and_uses_each_row_once():
    train, test = split_rows(10, 0.3, seed=1)
    assert (len(test), sorted([*train, *test])) == (3, list(range(10)))
    assert (
        train.tolist() == split_rows(10, 0.3, 1)[0].tolist() != split_rows(10, 0.3, 2)[0].tolist()
    )
    assert [len(part) for part in split_rows(1, 0.9)] == [1, 0]
