"""Split search: the best split of each node, or all the candidates of one.

Both read the same scores and break ties by the same rule, so the list that a learner is shown
always has the winner that training picked.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Floats, Indices, Mask
from engine.boosting.params import Params
from engine.boosting.scans import Block, Level
from engine.boosting.scores import similarity
from engine.boosting.scoring import TIE, Scorer, Stops, thresholds, unless_all_ones
from engine.boosting.tree import Cut, Split, Sums

# One array per property of some candidates, named as in `Candidates`.
Columns = dict[str, np.ndarray]


def split_on(cut: Cut, X: Floats, g: Floats, h: Floats, rows: Indices, params: Params) -> Split:
    """What any cut at all would do to the node that holds `rows`."""
    left, right, parent = (Sums.of(g[part], h[part]) for part in (*cut.divide(X, rows), rows))
    gain = _score(left, params) + _score(right, params) - _score(parent, params)
    return Split(cut, left, right, gain)


def best_splits(
    X: Floats, g: Floats, h: Floats | None, level: Level, nodes: Sequence[Sums], params: Params
) -> list[Split | None]:
    """Each node's winner, or None if it has no legal candidate.

    The winner is the first candidate, in scan order, that ties with the node's highest score.
    """
    scorer = Scorer(level, nodes, g, h, params)
    top = np.zeros(len(nodes))
    found = []
    for block in level.blocks:
        stops = scorer.stops(block)
        score = np.where(stops.separates & stops.heavy, stops.score, -1)
        top = np.maximum(top, np.maximum.reduceat(score.max(axis=0), scorer.starts))
        found.append(_describe(X, scorer, block, stops, _ties(score, top.repeat(scorer.counts))))
    splits: list[Split | None] = [None] * len(nodes)
    names = (
        "node",
        "score",
        "feature",
        "threshold",
        "missing_left",
        "left_G",
        "left_H",
        "left_count",
    )
    highest = top.tolist()
    for columns in found:
        for i, score, feature, threshold, missing_left, *left in zip(
            *(columns[name].tolist() for name in names), strict=True
        ):
            if splits[i] is None and _ties(score, highest[i]):
                cut, sums = Cut(feature, threshold, missing_left), Sums(*left)
                splits[i] = Split(cut, sums, nodes[i] - sums, score - _score(nodes[i], params))
    if not np.isfinite(top).all():
        raise OverflowError("a similarity score is too large for a float")
    return splits


@dataclass(frozen=True, eq=False)
class Candidates:
    """Every way to split one node, as parallel arrays in order of feature, then threshold."""

    X: Floats = field(repr=False)
    rows: Indices
    sums: Sums
    feature: Indices
    threshold: Floats
    missing_left: Mask
    only_missing: Mask  # the missing values against all the rest
    left_G: Floats
    left_H: Floats
    left_count: Indices
    gain: Floats
    legal: Mask  # both sides meet min_child_weight
    leading: Mask  # legal, and tied for the highest gain

    def __len__(self) -> int:
        return len(self.gain)

    def split(self, i: int) -> Split:
        cut = Cut(int(self.feature[i]), float(self.threshold[i]), bool(self.missing_left[i]))
        left = Sums(float(self.left_G[i]), float(self.left_H[i]), int(self.left_count[i]))
        return Split(cut, left, self.sums - left, float(self.gain[i]))

    def tied(self) -> Indices:
        """The best candidate and all that tie with it."""
        return np.flatnonzero(self.leading)

    @property
    def best(self) -> int | None:
        """The candidate that training picks, even if its gain is too small to split on."""
        tied = self.tied()
        descending = self.missing_left[tied]
        along_scan = np.where(descending, -self.threshold[tied], self.threshold[tied])
        in_scan_order = tied[np.lexsort((along_scan, descending, self.feature[tied]))]
        return int(in_scan_order[0]) if len(tied) else None

    def find(self, cut: Cut) -> int | None:
        """The candidate on the same feature that parts the node's rows as `cut` does."""
        sides = cut.divide(self.X, self.rows)
        same_sizes = np.isin(self.left_count, [len(side) for side in sides])
        for i in np.flatnonzero((self.feature == cut.feature) & same_sizes).tolist():
            left, _ = self.split(i).cut.divide(self.X, self.rows)
            if any(np.array_equal(left, side) for side in sides):
                return int(i)
        return None


def list_candidates(
    X: Floats, g: Floats, h: Floats, root: Level, rows: Indices, sums: Sums, params: Params
) -> Candidates:
    """The candidates of the node that holds `rows`."""
    found = []
    level = root.deal([[rows]], len(X))
    scorer = Scorer(level, [sums], g, unless_all_ones(h), params)
    scanned_upwards: set[int] = set()
    for block in level.blocks:
        stops = scorer.stops(block)
        wanted = stops.separates.copy()
        for line, scan in enumerate(block.scans):
            if not scan.descending:
                scanned_upwards.add(scan.feature)
            elif scan.feature in scanned_upwards:
                # The way down finds a new cut only where it moves some missing values left.
                present = block.ranks[line] >= 0
                wanted[line, :-1] &= present[1:] & ~present[-1]
        found.append(_describe(X, scorer, block, stops, wanted))
    # Each column is joined and put in order on its own, since a large node's list is large.
    columns = {name: np.concatenate([part.pop(name) for part in found]) for name in list(found[0])}
    del columns["node"]
    order = np.lexsort((columns["threshold"], columns["feature"]))
    for name, column in columns.items():
        columns[name] = column[order]
    score, legal = columns.pop("score"), columns["legal"]
    leading = legal & _ties(score, score.max(where=legal, initial=0))
    return Candidates(X, rows, sums, gain=score - _score(sums, params), leading=leading, **columns)


def _ties(score: Floats, highest: Floats) -> Mask:
    return score >= highest * (1 - TIE)


def _score(sums: Sums, params: Params) -> float:
    return similarity(sums.G, sums.H, params.reg_lambda, params.reg_alpha)


def _describe(X: Floats, scorer: Scorer, block: Block, stops: Stops, wanted: Mask) -> Columns:
    """Turn the wanted stops into cuts and their left sides, in scan order."""
    line, at = np.divmod(wanted.ravel().nonzero()[0], wanted.shape[1])
    feature = np.array([scan.feature for scan in block.scans])[line]
    descending = np.array([scan.descending for scan in block.scans])[line]
    last, following = X[block.rows[line, at], feature], X[block.rows[line, at + 1], feature]
    node = scorer.ends.searchsorted(at, side="right")
    shared = line if len(stops.H) > 1 else 0
    G, H, count = stops.G[line, at], stops.H[shared, at], at + 1 - scorer.starts[node]
    return {
        "node": node,
        "score": stops.score[line, at],
        "legal": stops.heavy[shared, at],
        "feature": feature,
        "threshold": thresholds(last, following, descending),
        "missing_left": descending,
        "only_missing": np.isnan(following),
        # On the way down, the rows passed so far are the right side.
        "left_G": np.where(descending, scorer.node_G[at] - G, G),
        "left_H": np.where(descending, scorer.node_H[at] - H, H),
        "left_count": np.where(descending, scorer.counts[node] - count, count),
    }
