"""Scoring every place where a scan could stop, for all the nodes of a level at once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.boosting.params import Params
from engine.boosting.scans import Level, Ranks
from engine.boosting.scores import ROUNDING, divisor, soft
from engine.boosting.tree import Sums

# The library's ε: the least gain worth a split, and its step beyond a column's last value.
EPSILON = 1e-6
NO_SPLIT = -1.0  # below any score


class Tally:
    """One value per row, held as a whole number of tiny units.

    Whole numbers add up exactly, in any order, so a node's sums are the same on every scan and
    beside any other nodes. numpy also keeps their running total ten times faster than a float's.
    """

    def __init__(self, values: Floats) -> None:
        _, bits = math.frexp(np.abs(values).sum())
        self.unit = 2.0 ** max(bits - 62, -1000)  # the finest that lets every total fit in 64 bits
        self.units = np.rint(values / self.unit).astype(np.int64)
        self.all_ones = bool((values == 1).all())

    def running_totals(self, rows: Indices, starts: Indices) -> Floats:
        """The totals along each line of `rows`, beginning again at each of `starts`."""
        units = self.units.take(rows, mode="wrap")
        if len(starts) > 1:
            units[:, starts[1:]] -= np.add.reduceat(units[0], starts)[:-1]
        totals = np.add.accumulate(units, axis=1, out=units).astype(float)
        totals *= self.unit
        return totals


@dataclass(frozen=True)
class Stops:
    """What stopping just after each row of a block would give. Shapes are (scans, rows).

    `H` and `heavy` have a single line when they are the same on every scan.
    """

    G: Floats  # summed over the node's rows so far
    H: Floats
    score: Floats  # S_left + S_right
    separates: Mask  # the node's next row has another value
    heavy: Mask  # both sides meet min_child_weight

    def legal_scores(self) -> Floats:
        """`score` itself, with NO_SPLIT written over every stop that is not allowed."""
        np.copyto(self.score, NO_SPLIT, where=~(self.separates & self.heavy))
        return self.score


class Scorer:
    def __init__(
        self, level: Level, nodes: Sequence[Sums], g: Tally, h: Tally, params: Params
    ) -> None:
        self.level, self.nodes, self.g, self.h, self.params = level, nodes, g, h, params
        self.counts = np.array(level.counts)
        ends = np.add.accumulate(self.counts)
        self.starts = ends - self.counts
        self._lasts = ends[ends > 0] - 1  # a saved model's node may have no rows
        # The sums of the whole node, at each place along a scan.
        self.node_G = np.array([node.G for node in nodes]).repeat(self.counts)
        self.node_H = np.array([node.H for node in nodes]).repeat(self.counts)
        # When every h is 1, H counts rows, and does not depend on which rows they are.
        self._shared = self._hessians(level.rows[:1]) if h.all_ones else None

    def stops(self, rows: Indices, ranks: Ranks) -> Stops:
        """Score some of the level's scans."""
        G = self.g.running_totals(rows, self.starts)
        H, H_plus_lambda, rest_plus_lambda, heavy = self._shared or self._hessians(rows)

        # G² / (H + λ) for the rows passed, plus the same for the rest; in place, for speed.
        score = np.square(soft(G, self.params.reg_alpha))
        score /= H_plus_lambda
        rest = soft(self.node_G - G, self.params.reg_alpha)
        rest *= rest
        rest /= rest_plus_lambda
        score += rest

        separates = np.empty(rows.shape, dtype=bool)
        np.not_equal(ranks.ravel()[:-1], ranks.ravel()[1:], out=separates.ravel()[:-1])
        separates[:, self._lasts] = False
        return Stops(G, H, score, separates, heavy)

    def _hessians(self, rows: Indices) -> tuple[Floats, Floats, Floats, Mask]:
        H = self.h.running_totals(rows, self.starts)
        rest = self.node_H - H
        heavy = np.minimum(H, rest) >= least_weight(self.params)
        return H, divisor(H, self.params.reg_lambda), divisor(rest, self.params.reg_lambda), heavy


def least_weight(params: Params) -> float:
    """min_child_weight, eased so that rounding cannot fail an H that meets it by hand."""
    return params.min_child_weight * (1 - ROUNDING) or -math.inf


def thresholds(last: Floats, following: Floats, descending: Mask) -> Floats:
    """Where to cut between the last value that a scan passed and the following one."""
    low = np.minimum(last, following)
    # Neighbouring floats have nothing between them, and then the higher one has to serve.
    cuts: Floats = np.maximum(last / 2 + following / 2, np.nextafter(low, np.inf))
    only_missing = np.isnan(following)
    if only_missing.any():  # anywhere beyond the last value will do
        step = np.abs(last) + EPSILON
        with np.errstate(over="ignore"):
            np.add(last, np.where(descending, -step, step), out=cuts, where=only_missing)
    return cuts
