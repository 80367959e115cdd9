"""The orders in which split search reads the rows.

A *scan* lists the rows by one feature, with the missing values last. Stopping anywhere along it
divides the rows in two, so running totals along the scan give the sums of every candidate split.
Missing values are never passed: they go left on a descending scan, and right on an ascending one.

The table is sorted only once, since dealing a node's rows out to its children keeps them in order.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Indices, Mask

# Scans are worked on in blocks of about this many cells: enough to make each numpy call worth
# its overhead, and few enough to stay in the processor's cache however wide the table is.
BLOCK_CELLS = 32_768

Ranks: TypeAlias = NDArray[np.int32]
MISSING_RANK = -1


@dataclass(frozen=True)
class Level:
    """Some nodes of one tree, side by side. Each has the same stretch of every scan."""

    features: Indices  # (scans,)
    descending: Mask  # (scans,)
    rows: Indices  # (scans, rows)
    ranks: Ranks  # (scans, rows): equal wherever the feature's values are equal
    counts: Sequence[int]  # the length of each node's stretch

    def blocks(self) -> list[slice]:
        scans, width = self.rows.shape
        size = max(1, BLOCK_CELLS // max(1, width))
        return [slice(first, first + size) for first in range(0, scans, size)]

    def deal(self, groups: Sequence[Sequence[Indices]], n_rows: int, reuse: bool = False) -> Level:
        """The level whose nodes hold the given rows, group after group.

        A group takes at most one new node from each old one, in their order: the left children,
        say. So one pass picks out a whole group, with each node's rows still together and sorted.

        `reuse` writes the new level over this one, which spares fetching fresh memory.
        """
        group_of = np.zeros(n_rows, dtype=np.int8)
        for number, group in enumerate(groups, 1):
            group_of[np.concatenate(group)] = number
        counts = [len(node) for group in groups for node in group]
        shape = len(self.rows), sum(counts)
        rows, ranks = (
            np.ndarray(shape, old.dtype, buffer=old if reuse else None)
            for old in (self.rows, self.ranks)
        )
        for block in self.blocks():
            # No index here is out of range; "wrap" only spares `take` its checks and a copy.
            marks = group_of.take(self.rows[block], mode="wrap")
            picks = [(marks == n).ravel().nonzero()[0] for n in range(1, len(groups) + 1)]
            order = np.concatenate([pick.reshape(len(marks), -1) for pick in picks], axis=1)
            self.rows[block].take(order, out=rows[block], mode="wrap")
            self.ranks[block].take(order, out=ranks[block], mode="wrap")
        return Level(self.features, self.descending, rows, ranks, counts)


def sort_table(X: Floats) -> Level:
    """The root's level, with its scans in the order that the library tries them.

    Every feature has a descending scan. One with gaps and at least two values has an ascending
    scan before it, to try the missing values on the other side.
    """
    two_scans = np.isnan(X).any(axis=0) & (np.fmin.reduce(X) < np.fmax.reduce(X))
    features = np.arange(X.shape[1]).repeat(1 + two_scans)
    descending = np.append(features[:-1] != features[1:], True)
    shape = len(features), len(X)
    rows, ranks = np.empty(shape, np.intp), np.empty(shape, np.int32)
    for scan, feature in enumerate(features):
        column = -X[:, feature] if descending[scan] else X[:, feature]
        is_missing = np.isnan(column)
        rows[scan] = np.where(is_missing, np.inf, column).argsort()  # NaN slows the sort down
        values = column[rows[scan]]
        ranks[scan] = np.append(0, np.cumsum(values[1:] != values[:-1]))
        ranks[scan, len(X) - is_missing.sum() :] = MISSING_RANK
    return Level(features, descending, rows, ranks, [len(X)])
