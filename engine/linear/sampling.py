"""Seeded shuffles, so that a split or a run of batches can be repeated."""

import numpy as np

from engine.arrays import Indices


def shuffled(n: int, seed: "int | list[int] | np.random.Generator") -> Indices:
    """The row numbers 0 … n − 1 in a random order."""
    return np.random.default_rng(seed).permutation(n)


def split_rows(
    n: int, test_share: float = 0.2, seed: "int | np.random.Generator" = 0
) -> tuple[Indices, Indices]:
    """Training rows and test rows: shuffle, then cut. At least one row is kept for training."""
    order = shuffled(n, seed)
    cut = max(n - round(n * test_share), 1)
    return order[:cut], order[cut:]
