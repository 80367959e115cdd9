"""Scoring every place where a scan could stop, for all the nodes of a level at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.boosting.params import Params
from engine.boosting.scans import Block, Level
from engine.boosting.scores import ROUNDING, similarity
from engine.boosting.tree import Sums

# The library scores in float32, so it cannot tell apart scores closer than this share.
TIE = 3e-7
# The library's ε: the least gain worth a split, and its step beyond a column's last value.
EPSILON = 1e-6


@dataclass(frozen=True)
class Stops:
    """What stopping just after each row of a block would give. Shapes are (scans, rows)."""

    G: Floats  # summed over the node's rows so far
    H: Floats
    score: Floats  # S_left + S_right
    separates: Mask  # the node's next row has another value
    heavy: Mask  # both sides meet min_child_weight


class Scorer:
    def __init__(
        self, level: Level, nodes: Sequence[Sums], g: Floats, h: Floats | None, params: Params
    ) -> None:
        """`h` is None when it is 1 for every row: H is then a count, and needs no adding up."""
        self.g, self.h, self.params = g, h, params
        self.spans = level.spans()
        self.counts = np.array(level.counts)
        self.ends = self.counts.cumsum()
        self.starts = self.ends - self.counts
        # For each place along a scan: its node's sums, and how many of its rows have been passed.
        self.node_G = np.array([node.G for node in nodes]).repeat(self.counts)
        self.node_H = np.array([node.H for node in nodes]).repeat(self.counts)
        self.passed = np.arange(1.0, self.ends[-1] + 1) - self.starts.repeat(self.counts)

    def stops(self, block: Block) -> Stops:
        lam, alpha = self.params.reg_lambda, self.params.reg_alpha
        G = self._running_total(self.g, block.rows)
        H = self.passed[None] if self.h is None else self._running_total(self.h, block.rows)
        G_rest, H_rest = self.node_G - G, self.node_H - H
        score = similarity(G, H, lam, alpha) + similarity(G_rest, H_rest, lam, alpha)

        separates = np.empty(G.shape, dtype=bool)
        np.not_equal(block.ranks[:, :-1], block.ranks[:, 1:], out=separates[:, :-1])
        separates[:, self.ends - 1] = False
        heavy = np.minimum(H, H_rest) >= least_weight(self.params)
        return Stops(G, H, score, separates, heavy)

    def _running_total(self, values: Floats, rows: Indices) -> Floats:
        # Each node starts from 0, so its sums are the same to the last bit alone or in a level.
        totals = values.take(rows)
        for start, stop in self.spans:
            stretch = totals[:, start:stop]
            np.add.accumulate(stretch, 1, None, stretch)
        return totals


def least_weight(params: Params) -> float:
    """min_child_weight, eased so that rounding cannot fail an H that meets it by hand."""
    return params.min_child_weight * (1 - ROUNDING) or -np.inf


def unless_all_ones(h: Floats) -> Floats | None:
    return None if (h == 1).all() else h


def thresholds(last: Floats, following: Floats, descending: Mask) -> Floats:
    """Where to cut between the last value that a scan passed and the following one."""
    low, high = np.minimum(last, following), np.maximum(last, following)
    middle = low / 2 + high / 2
    middle = np.where(middle > low, middle, high)  # neighbouring floats have nothing between them
    # With only missing values to come, any threshold beyond the last value will do.
    step = np.abs(last) + EPSILON
    with np.errstate(over="ignore"):
        beyond = last + np.where(descending, -step, step)
    return np.where(np.isnan(following), beyond, middle)
