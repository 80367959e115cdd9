import numpy as np
import pytest

from engine.linear.sampling import split_rows


@pytest.fixture
def marketing():
    """Training X and y, then test X and y."""
    rng = np.random.default_rng(42)
    X = np.linspace(0, 10, 200)[:, None]
    y = 3 * X[:, 0] + 2 + rng.normal(0, 1.2, 200)
    train, test = split_rows(200, 0.2, rng)
    return X[train], y[train], X[test], y[test]


@pytest.fixture(params=[(12, 1), (30, 3), (150, 6), (5000, 2)], ids=str)
def table(request):
    """Correlated columns in unlike units."""
    n, p = request.param
    rng = np.random.default_rng(n)
    X = (rng.normal(size=(n, p)) + rng.normal(size=(n, 1)) + 2) * 10 ** rng.uniform(-1, 2, p)
    return X, X @ rng.normal(size=p) + 5 + rng.standard_t(3, n)
