"""Reading scans value by value, which is quicker for features that have few values.

A scan can stop only between two values, so all it needs is the totals of each value's rows. With
a bin for every value nothing is approximated, unlike in the library's `hist` method.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.arrays import Indices
from engine.boosting.scoring import Stops
from engine.boosting.table import Ranks, SortedTable, blocks
from engine.boosting.totals import Level, Tally, Totals, Units, add_up


class Bins(NamedTuple):
    of_rows: Indices  # (scans, rows): each row's bin
    ranks: Ranks  # (scans, bins): each bin's value; a scan with fewer values has empty bins


def bin_table(table: SortedTable, scans: Indices) -> Bins:
    of_rows = np.empty((len(scans), len(table.X)), np.intp)
    ranks = np.zeros((len(scans), table.distinct[scans].max()), np.int32)
    for line, scan in enumerate(scans):
        in_order = table.ranks[scan]
        is_new = np.append(True, in_order[1:] != in_order[:-1])
        ranks[line, : table.distinct[scan]] = in_order[is_new]
        of_rows[line][table.rows[scan]] = is_new.cumsum() - 1
    return Bins(of_rows, ranks)


class Histograms:
    """Some scans, with the bins of a level's nodes side by side: a place for each bin."""

    def __init__(self, bins: Bins, nodes: Totals, g: Tally, h: Tally) -> None:
        self.bins, self.nodes, self.g, self.h = bins, nodes, g, h
        rows = np.arange(bins.of_rows.shape[1])
        self.totals = self._fill(rows, np.zeros_like(rows), 1)

    @property
    def spans(self) -> Indices:
        return np.full(len(self.nodes.counts), self.bins.ranks.shape[1])

    def stops(self) -> Iterator[Stops]:
        _, scans, nodes, bins = self.totals.shape
        for block in blocks(scans, nodes * bins):
            totals = self.totals[:, block]
            running = np.add.accumulate(totals, axis=3)
            separates = (totals[0] > 0) & (running[0] < self.nodes.counts[:, None])
            _, G, H = running.reshape(3, -1, nodes * bins)
            yield Stops(np.tile(self.bins.ranks[block], nodes), G, H, separates.reshape(G.shape))

    def descend(self, level: Level) -> None:
        """Add up the smaller child of each split. The larger is what that leaves of the parent."""
        near, far = level.totals.counts.reshape(2, -1)
        near_is_small = near <= far
        is_small = np.concatenate([near_is_small, ~near_is_small, [False]])  # the last for leaves
        (rows,) = is_small.take(np.maximum(level.node_of, -1)).nonzero()
        pair_of = level.node_of.take(rows) - len(near) * level.is_far.take(rows)
        small = self._fill(rows, pair_of, len(near))
        parents = self.totals.take(level.parents, axis=2)
        nears = np.where(near_is_small[:, None], small, parents - small)
        self.totals, self.nodes = np.concatenate([nears, parents - nears], axis=2), level.totals

    def _fill(self, rows: Indices, node_of: Indices, nodes: int) -> Units:
        """The count, G and H of `rows` in each bin, shaped (3, scans, nodes, bins)."""
        scans, bins = self.bins.ranks.shape
        totals = np.empty((3, scans, nodes, bins), np.int64)
        first_bins = node_of * bins
        for block in blocks(scans, len(rows)):
            places = self.bins.of_rows[block].take(rows, axis=1, mode="wrap")
            places += first_bins
            places += np.arange(len(places))[:, None] * (nodes * bins)
            parts = add_up(places, len(places) * nodes * bins, self.g, self.h, rows)
            totals[:, block] = np.reshape(parts, (3, -1, nodes, bins))
        return totals
