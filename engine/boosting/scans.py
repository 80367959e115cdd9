"""Reading scans row by row.

The table is sorted only once, since dealing a node's rows out to its children keeps them in order.
"""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Indices
from engine.boosting.scoring import Stops
from engine.boosting.table import Ranks, blocks
from engine.boosting.totals import Level, Tally, Totals, Units


class Scans:
    """Some scans, with the rows of a level's nodes side by side: a place for each row."""

    def __init__(self, rows: Indices, ranks: Ranks, nodes: Totals, g: Tally, h: Tally) -> None:
        self.rows, self.ranks, self.nodes, self.g, self.h = rows, ranks, nodes, g, h

    @property
    def spans(self) -> Indices:
        return self.nodes.counts

    def stops(self) -> Iterator[Stops]:
        ends = np.add.accumulate(self.spans)
        starts = ends - self.spans
        # When every h is 1, H counts rows, and does not depend on which rows they are.
        passed = np.arange(1, self.rows.shape[1] + 1) - starts.repeat(self.spans)
        for block in blocks(*self.rows.shape):
            rows, ranks = self.rows[block], self.ranks[block]
            G = _running_totals(self.g, rows, starts, self.nodes.G)
            H = passed if self.h.all_ones else _running_totals(self.h, rows, starts, self.nodes.H)
            separates = np.empty(rows.shape, dtype=bool)
            np.not_equal(ranks.ravel()[:-1], ranks.ravel()[1:], out=separates.ravel()[:-1])
            separates[:, ends - 1] = False
            yield Stops(ranks, G, H, separates)

    def descend(self, level: Level) -> None:
        """Deal the rows out to the next level: one pass picks the near ones, and one the far.

        The new level is written over the old, which spares fetching fresh memory.
        """
        side_of = level.is_far.view(np.int8) + (level.node_of >= 0).view(
            np.int8
        )  # 0 in a leaf, 1 near, 2 far
        shape = len(self.rows), np.count_nonzero(side_of)
        rows = np.ndarray(shape, np.intp, buffer=self.rows)
        ranks = np.ndarray(shape, np.int32, buffer=self.ranks)
        for block in blocks(*self.rows.shape):
            # No index here is out of range; "wrap" only spares `take` its checks and a copy.
            sides = side_of.take(self.rows[block], mode="wrap")
            (near,), (far,) = (sides == 1).ravel().nonzero(), (sides == 2).ravel().nonzero()
            order = np.concatenate([near.reshape(len(sides), -1), far.reshape(len(sides), -1)], 1)
            self.rows[block].take(order, out=rows[block], mode="wrap")
            self.ranks[block].take(order, out=ranks[block], mode="wrap")
        self.rows, self.ranks, self.nodes = rows, ranks, level.totals


def _running_totals(tally: Tally, rows: Indices, starts: Indices, totals: Units) -> Units:
    """The totals along each line of `rows`, beginning again at the start of each node."""
    units = tally.units.take(rows, mode="wrap")
    if len(starts) > 1:
        units[:, starts[1:]] -= totals[:-1]
    return np.add.accumulate(units, axis=1, out=units)
