"""Split search: the best split of each node, or all the candidates of one.

Both read the same scores and break ties by the same rule, so the list that a learner is shown
always has the winner that training picked.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Indices, Mask
from engine.boosting.params import Params
from engine.boosting.scans import MISSING_RANK, Level
from engine.boosting.scores import similarity
from engine.boosting.scoring import NO_SPLIT, Scorer, Tally, thresholds
from engine.boosting.tree import Cut, Split, Sums

# The library scores in float32, so it cannot tell apart scores closer than this share.
TIE = 3e-7


class Division(NamedTuple):
    """A split, and the rows that it sends each way."""

    split: Split
    left: Indices
    right: Indices


def split_on(cut: Cut, X: Floats, g: Floats, h: Floats, rows: Indices, params: Params) -> Split:
    """What any cut at all would do to the node that holds `rows`."""
    left, right, parent = (Sums.of(g[part], h[part]) for part in (*cut.divide(X, rows), rows))
    gain = _score(left, params) + _score(right, params) - _score(parent, params)
    return Split(cut, left, right, gain)


def best_splits(X: Floats, scorer: Scorer) -> list[Division | None]:
    """Each node's winner, or None if it has no legal candidate.

    The winner is the first legal stop, in scan order, that ties with the node's highest score.
    """
    level = scorer.level
    scans, to_tie = _best_scans(scorer)
    # Join each node's stretch of its own best scan into one line, and find the winners along it.
    width = level.rows.shape[1]
    cells = (scans * width).repeat(scorer.counts) + np.arange(width)
    rows = level.rows.take(cells)
    stops = scorer.stops(rows[None], level.ranks.take(cells)[None])
    (tied,) = (stops.legal_scores()[0] >= to_tie.repeat(scorer.counts)).nonzero()
    places = tied[tied.searchsorted(scorer.starts)]

    features, descending = level.features[scans], level.descending[scans]
    last, following = X[rows[places], features], X[rows.take(places + 1, mode="clip"), features]
    columns = features, thresholds(last, following, descending), descending
    cuts = map(Cut, *(column.tolist() for column in columns))

    winners: list[Division | None] = []
    for node, cut, start, at in zip(
        scorer.nodes, cuts, scorer.starts.tolist(), places.tolist(), strict=True
    ):
        G, H, score = stops.G.item(at), stops.H.item(at), stops.score.item(at)
        left_rows, right_rows = rows[start : at + 1], rows[at + 1 : start + node.count]
        if cut.missing_left:  # a descending scan, on which the rows passed are the right side
            left_rows, right_rows, G, H = right_rows, left_rows, node.G - G, node.H - H
        left = Sums(G, H, len(left_rows))
        split = Split(cut, left, node - left, gain=score - _score(node, scorer.params))
        winners.append(None if score == NO_SPLIT else Division(split, left_rows, right_rows))
    return winners


def _best_scans(scorer: Scorer) -> tuple[Indices, Floats]:
    """For each node, the scan that holds its winner, and the score that a winner must reach."""
    level = scorer.level
    peaks = np.empty((len(level.rows), len(scorer.nodes)))
    for block in level.blocks():
        scores = scorer.stops(level.rows[block], level.ranks[block]).legal_scores()
        np.maximum.reduceat(scores, scorer.starts, axis=1, out=peaks[block])
    to_tie = _least_tie(peaks.max(axis=0))
    return (peaks >= to_tie).argmax(axis=0), to_tie


@dataclass(frozen=True, eq=False)
class Candidates:
    """Every way to split one node, as parallel arrays in order of feature, then threshold."""

    X: Floats = field(repr=False)
    rows: Indices
    sums: Sums
    feature: NDArray[np.int32]
    threshold: Floats
    missing_left: Mask
    only_missing: Mask  # the missing values against all the rest
    left_G: Floats
    left_H: Floats
    left_count: NDArray[np.int32]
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
    level = root if len(rows) == len(X) else root.deal([[rows]], len(X))
    scorer = Scorer(level, [sums], Tally(g), Tally(h), params)
    # A large node's list is large, so it is filled in place: a scan has no more stops than values.
    room = np.minimum(level.ranks.max(axis=1, initial=0) + 1, len(rows)).sum()
    columns: dict[str, np.ndarray] = {}
    count = 0
    for feature in range(X.shape[1]):
        for name, part in _feature_candidates(X, scorer, feature).items():
            if name not in columns:
                columns[name] = np.empty(room, part.dtype)
            columns[name][count : count + len(part)] = part
        count += len(part)
    columns = {name: column[:count] for name, column in columns.items()}
    gain, legal = columns.pop("score"), columns["legal"]
    leading = legal & (gain >= _least_tie(gain.max(where=legal, initial=0)))
    gain -= _score(sums, params)
    return Candidates(X, rows, sums, gain=gain, leading=leading, **columns)


def _feature_candidates(X: Floats, scorer: Scorer, feature: int) -> dict[str, np.ndarray]:
    """One feature's share of each array in `Candidates`, by ascending threshold."""
    level, (node,) = scorer.level, scorer.nodes
    scans = slice(*level.features.searchsorted([feature, feature + 1]))
    rows, ranks = level.rows[scans], level.ranks[scans]
    stops = scorer.stops(rows, ranks)
    if len(rows) == 2:
        # The second scan finds a new cut only where it sends missing values left with some others.
        present = ranks[1] != MISSING_RANK
        stops.separates[1, :-1] &= present[1:] & ~present[-1:]
    line, at = stops.separates.nonzero()
    descending = level.descending[scans][line]
    last, following = X[rows[line, at], feature], X[rows[line, at + 1], feature]
    G, H, count = stops.G[line, at], stops.H[line % len(stops.H), at], at + 1
    columns = {
        "feature": np.full(len(at), feature, dtype=np.int32),
        "threshold": thresholds(last, following, descending),
        "missing_left": descending,
        "only_missing": np.isnan(following),
        "left_G": np.where(descending, node.G - G, G),
        "left_H": np.where(descending, node.H - H, H),
        "left_count": np.where(descending, node.count - count, count).astype(np.int32),
        "score": stops.score[line, at],
        "legal": stops.heavy[line % len(stops.heavy), at],
    }
    order = columns["threshold"].argsort(kind="stable")
    return {name: column[order] for name, column in columns.items()}


def _least_tie(highest: Floats) -> Floats:
    return np.minimum(highest, highest * (1 - TIE))  # NO_SPLIT, being negative, ties with itself


def _score(sums: Sums, params: Params) -> float:
    return similarity(sums.G, sums.H, params.reg_lambda, params.reg_alpha)
