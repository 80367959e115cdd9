"""The orders in which split search reads the rows.

A *scan* lists the rows by one feature, with the missing values last. Stopping anywhere along it
divides the rows in two, so running totals along the scan give the sums of every candidate split.
The table is sorted only once: dealing a node's rows out to its children keeps them in order.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Indices

# Scans are worked on in blocks of about this many cells: enough to make each numpy call worth
# its overhead, and few enough to stay in the processor's cache however wide the table is.
BLOCK_CELLS = 32_768


@dataclass(frozen=True, slots=True)
class Scan:
    """Missing values are never passed, so they go left on the way down and right on the way up."""

    feature: int
    descending: bool


@dataclass(frozen=True)
class Block:
    """Some scans, one to a line of each array."""

    scans: Sequence[Scan]
    rows: Indices
    ranks: NDArray[np.int32]  # equal wherever the feature's values are equal


@dataclass(frozen=True)
class Level:
    """Some nodes of one tree, side by side. Each has the same stretch of every scan."""

    blocks: Sequence[Block]
    counts: Sequence[int]

    def spans(self) -> list[tuple[int, int]]:
        """Where each node's stretch starts and stops."""
        return list(pairwise(accumulate(self.counts, initial=0)))

    def deal(self, groups: Sequence[Sequence[Indices]], n_rows: int) -> Level:
        """The level whose nodes hold the given rows, group after group.

        A group takes at most one new node from each old one, in their order: the left children,
        say. So one pass picks out a whole group, with each node's rows still together and sorted.
        """
        group_of = np.full(n_rows, -1, dtype=np.int8)
        for number, group in enumerate(groups):
            group_of[np.concatenate(group)] = number
        blocks = []
        for block in self.blocks:
            marks = group_of.take(block.rows).ravel()
            picks = [(marks == number).nonzero()[0] for number in range(len(groups))]
            order = np.concatenate([p.reshape(len(block.scans), -1) for p in picks], axis=1)
            blocks.append(Block(block.scans, block.rows.take(order), block.ranks.take(order)))
        return Level(blocks, [len(rows) for group in groups for rows in group])


def sort_table(X: Floats) -> Level:
    """The root's level, with its scans in the order that the library tries them."""
    lines = [line for feature in range(X.shape[1]) for line in _scans_of(X[:, feature], feature)]
    per_block = max(1, BLOCK_CELLS // len(X))
    blocks = []
    while lines:
        scans, rows, ranks = zip(*lines[:per_block], strict=True)
        del lines[:per_block]
        blocks.append(Block(scans, np.array(rows), np.array(ranks)))
    return Level(blocks, [len(X)])


def _scans_of(column: Floats, feature: int) -> Iterator[tuple[Scan, Indices, NDArray[np.int32]]]:
    is_missing = np.isnan(column)
    missing, present = np.flatnonzero(is_missing), np.flatnonzero(~is_missing)
    rising = present[np.argsort(column[present], kind="stable")]
    values = column[rising]
    ranks = np.full(len(column), -1, dtype=np.int32)
    ranks[rising[:1]] = 0
    ranks[rising[1:]] = np.cumsum(values[1:] != values[:-1])
    # Trying the missing values on the right as well takes a second scan.
    if len(missing) and ranks.max() > 0:
        rows = np.concatenate([rising, missing])
        yield Scan(feature, descending=False), rows, ranks[rows]
    rows = np.concatenate([rising[::-1], missing])
    yield Scan(feature, descending=True), rows, ranks[rows]
