"""One tree: grow it level by level, prune it from the bottom, then set its leaves."""

import math
from collections.abc import Generator, Mapping

import numpy as np

from engine.arrays import Floats, Indices
from engine.boosting.params import Params
from engine.boosting.scans import Level
from engine.boosting.scores import ROUNDING, leaf_weight, similarity
from engine.boosting.scoring import EPSILON, Scorer, Tally, least_weight
from engine.boosting.search import Division, best_splits, split_on
from engine.boosting.steps import (
    ForceDropped,
    LeavesSet,
    NodeClosed,
    Reason,
    SplitChosen,
    SplitPruned,
    Step,
)
from engine.boosting.tree import Cut, Node, Split, Sums


class Grower:
    """Fits one tree to one round's g and h. Nodes are keyed by path, in the order they appear."""

    def __init__(
        self, round: int, X: Floats, g: Floats, h: Floats, params: Params, forced: Mapping[str, Cut]
    ) -> None:
        self.round, self.X, self.g, self.h, self.params = round, X, g, h, params
        self.forced = forced
        self.sums = {"": Sums.of(g, h)}
        self.rows: dict[str, Indices] = {"": np.arange(len(X))}  # of the nodes not split
        self.splits: dict[str, Split] = {}

    def steps(self, root: Level) -> Generator[Step, None, Floats]:
        """Yield the tree's steps, and return the weight that it gives each row."""
        yield from self._grow(root)
        grown = build_tree(self.sums, self.splits, self.params)
        pruned = self._prune()
        yield from pruned
        tree = build_tree(self.sums, self.splits, self.params) if pruned else grown
        yield LeavesSet(self.round, grown, tree)
        weights = np.empty(len(self.X))
        for leaf in tree.leaves():
            weights[self.rows[leaf.path]] = leaf.weight
        return weights

    def _grow(self, level: Level) -> Generator[Step, None, None]:
        g, h = Tally(self.g), Tally(self.h)
        groups = [[""]]
        for depth in range(self.params.max_depth):
            if depth:
                rows = [[self.rows[path] for path in group] for group in groups]
                level = level.deal(rows, len(self.X), reuse=depth > 1)  # the root's is shared
            paths = [path for group in groups for path in group]
            scorer = Scorer(level, [self.sums[path] for path in paths], g, h, self.params)
            with np.errstate(over="ignore"):  # an infinite gain is refused below
                winners = best_splits(self.X, scorer)
            for path, winner in sorted(zip(paths, winners, strict=True)):
                yield from self._decide(path, winner)
            parents = [path for path in paths if path in self.splits]
            groups = [[path + turn for path in parents] for turn in "LR"]
            if not parents:
                break
        for path in sorted(path for group in groups for path in group):
            if path in self.forced:
                yield ForceDropped(self.round, path, self.forced[path])
            yield NodeClosed(self.round, path, self.sums[path], "depth")
        for path in sorted(self.forced.keys() - self.sums.keys(), key=lambda p: (len(p), p)):
            yield ForceDropped(self.round, path, self.forced[path])

    def _decide(self, path: str, winner: Division | None) -> Generator[Step, None, None]:
        if cut := self.forced.get(path):
            rows = np.sort(self.rows[path])
            split = split_on(cut, self.X, self.g, self.h, rows, self.params)
            least = least_weight(self.params)
            if all(side.count and least <= side.H for side in (split.left, split.right)):
                yield self._split(path, Division(split, *cut.divide(self.X, rows)), forced=True)
                return
            yield ForceDropped(self.round, path, cut)
        if winner and winner.split.gain > EPSILON:
            yield self._split(path, winner, forced=False)
        else:
            yield NodeClosed(self.round, path, self.sums[path], self._why_closed(path, winner))

    def _split(self, path: str, division: Division, forced: bool) -> SplitChosen:
        split, left, right = division.split, path + "L", path + "R"
        if not math.isfinite(split.gain):
            raise OverflowError("a gain is too large for a float")
        self.splits[path] = split
        self.sums[left], self.sums[right] = split.left, split.right
        self.rows[left], self.rows[right] = division.left, division.right
        del self.rows[path]
        return SplitChosen(self.round, path, self.sums[path], split, forced)

    def _why_closed(self, path: str, winner: Division | None) -> Reason:
        if winner:
            return "no_gain"
        rows = self.rows[path]
        if len(rows) == 1:
            return "alike"
        values = self.X[rows]
        same = (values == values[0]) | (np.isnan(values) & np.isnan(values[0]))
        return "alike" if same.all() else "min_child_weight"

    def _prune(self) -> list[SplitPruned]:
        """Deepest first, undo each split with gain < γ that has no split left below it."""
        pruned = []
        for path in sorted(self.splits, key=len, reverse=True):
            left, right = path + "L", path + "R"
            if left not in self.splits and right not in self.splits and self._too_weak(path):
                pruned.append(SplitPruned(self.round, path, self.splits.pop(path).gain))
                self.rows[path] = np.concatenate([self.rows.pop(left), self.rows.pop(right)])
        return pruned

    def _too_weak(self, path: str) -> bool:
        shortfall = self.params.gamma - self.splits[path].gain
        if shortfall <= 0:
            return False
        # A gain that equals γ by hand is kept, whichever way its floats were rounded.
        sums = self.sums[path]
        score = similarity(sums.G, sums.H, self.params.reg_lambda)
        return shortfall > ROUNDING * (self.splits[path].gain + score)


def build_tree(sums: Mapping[str, Sums], splits: Mapping[str, Split], params: Params) -> Node:
    """Join nodes, given with each parent before its children, and work out their weights."""
    nodes: dict[str, Node] = {}
    for path, node in reversed(list(sums.items())):
        weight = leaf_weight(node.G, node.H, params.reg_lambda, params.reg_alpha)
        if not math.isfinite(weight):
            raise OverflowError("a leaf's weight is too large for a float")
        if split := splits.get(path):
            nodes[path] = Node(path, node, weight, split, nodes[path + "L"], nodes[path + "R"])
        else:
            nodes[path] = Node(path, node, weight)
    return nodes[""]
