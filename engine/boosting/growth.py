"""A tree as training holds it: one array for each fact, indexed by node, as in the library."""

from collections.abc import Mapping

import numpy as np

from engine.arrays import Indices
from engine.boosting.table import NO_RANK, SortedTable
from engine.boosting.tree import Cut


class Growth:
    """Nodes are numbered level by level. The arrays start with room for `size` of them."""

    def __init__(
        self, table: SortedTable, max_depth: int, forced: Mapping[str, Cut], size: int
    ) -> None:
        self.table, self.max_depth = table, max_depth
        self.forced = forced  # by path, whether or not they turn out to be legal
        self.taken: dict[int, Cut] = {}  # the legal ones, by node
        self.count = np.zeros(size, np.int64)
        self.G, self.H, self.weight, self.gain = np.zeros((4, size))
        self.near, self.far = np.arange(size), np.arange(size)  # a leaf is its own child
        # `last` is the rank that a node's split stops after. `first` is the lowest rank among a
        # node's rows on its parent's scan, so a threshold lies between these in parent and child.
        self.last, self.first = np.full((2, size), NO_RANK, np.int32)
        # `stuck`: searched, and found to have no legal stop. `varied`: stuck, yet its rows differ.
        self.stuck, self.varied, self.pruned = np.zeros((3, size), bool)

    def trim(self, size: int) -> None:
        """Give back the room that the tree did not need, if that is most of it."""
        if 2 * size >= len(self.count):
            return
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray):
                setattr(self, name, value[:size].copy())

    def children(self) -> tuple[Indices, Indices]:
        """Each node's left and right child. A descending scan passes the right side first."""
        descending = self.table.descending.take(self.table.scan_of(self.last), mode="clip")
        descending &= self.last != NO_RANK
        return np.where(descending, self.far, self.near), np.where(descending, self.near, self.far)

    def cuts(self) -> dict[int, Cut]:
        """The cut of each node that was split."""
        (split,) = (self.last != NO_RANK).nonzero()
        last, following = self.last[split], self.first[self.far[split]]
        table, scans = self.table, self.table.scan_of(last)
        columns = table.features[scans], table.thresholds(last, following), table.descending[scans]
        cuts = map(Cut, *(column.tolist() for column in columns))
        return dict(zip(split.tolist(), cuts, strict=True)) | self.taken
