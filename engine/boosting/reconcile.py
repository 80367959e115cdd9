"""Whether a saved model's numbers follow from a table, and the λ and η under which they would.

Cover depends on neither, gain on λ, and a leaf on both. So a wrong cover means other rows or
weights, and no λ or η can mend it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Floats
from engine.boosting.params import Params
from engine.boosting.replay import Replay, SavedNode
from engine.boosting.scores import leaf_weight, similarity
from engine.boosting.tree import Node, Sums

# The library works in float32. It saves each number to about this share of its size …
SAVED = 1e-5
# … and each row's g and h carry about this share of the target's size from its margin.
DRIFT = 5e-7
# The first trees say the most, since their residuals stand furthest above that noise.
ROUNDS_READ = 3


@dataclass(frozen=True)
class Agreement:
    """Which recomputed numbers match the saved ones. One that the node lacks counts as matching."""

    cover: bool
    gain: bool
    leaf: bool


def agreement(replay: Replay, round: int, path: str | None = None) -> Agreement:
    """For one node, or for the round's whole tree."""
    pairs = [pair for pair in _pairs(replay, [round]) if path in (None, pair[0].path)]
    evidence = _Evidence(replay, pairs)
    params = replay.params
    return Agreement(evidence.covers_fit(), evidence.gains_fit(params), evidence.leaves_fit(params))


def infer_lambda(replay: Replay) -> float | None:
    """The λ that gives the saved gains of the first trees, or None if none does or any would."""
    evidence = _first_trees(replay)
    if not len(evidence.gain):
        return None

    def misfit(reg_lambda: float) -> float:
        gains, _ = evidence.gains(replace(replay.params, reg_lambda=reg_lambda))
        return float(np.abs(gains - evidence.gain).sum())

    grid = np.append(0, np.geomspace(1e-4, 1e8, 100))
    for _ in range(9):  # each pass closes in fivefold on the best point of the last
        best = int(np.argmin([misfit(value) for value in grid]))
        estimate = float(grid[best])
        grid = np.linspace(grid[max(best - 1, 0)], grid[min(best + 1, len(grid) - 1)], 11)
    return _roundest(
        estimate, lambda value: evidence.gains_fit(replace(replay.params, reg_lambda=value))
    )


def infer_eta(replay: Replay, reg_lambda: float) -> float | None:
    """The η that, with this λ, gives the saved leaves of the first trees, or None."""
    evidence, params = _first_trees(replay), replace(replay.params, reg_lambda=reg_lambda)
    weights, _ = evidence.weights(params)
    if not weights @ weights:
        return None
    estimate = float(weights @ evidence.leaf / (weights @ weights))  # least squares: leaf = η·w
    return _roundest(
        estimate, lambda value: value > 0 and evidence.leaves_fit(replace(params, eta=value))
    )


def _roundest(estimate: float, fits: Callable[[float], bool]) -> float | None:
    """The value with the fewest digits that fits: people choose 0.3, not 0.30000001."""
    values = [0.0, *(float(f"{estimate:.{digits}g}") for digits in range(1, 8))]
    return next(filter(fits, values), None)


def _pairs(replay: Replay, rounds: list[int]) -> list[tuple[Node, SavedNode]]:
    return [(n, replay.saved(round, n.path)) for round in rounds for n in replay.tree(round).walk()]


def _first_trees(replay: Replay) -> "_Evidence":
    rounds = list(range(1, min(ROUNDS_READ, replay.params.rounds) + 1))
    return _Evidence(replay, _pairs(replay, rounds))


class _Evidence:
    """Some nodes' sums from the table, beside their saved numbers. Each is worked out with the
    slack that float32 allows it."""

    def __init__(self, replay: Replay, pairs: list[tuple[Node, SavedNode]]) -> None:
        self.drift = DRIFT * max(float(np.abs(replay.y).max()), abs(replay.base_score))
        self.nodes = _columns([node.sums for node, _ in pairs])
        self.cover = np.array([saved.cover for _, saved in pairs])
        self.leaves = _columns([node.sums for node, _ in pairs if not node.split])
        self.leaf = np.array([saved.leaf for node, saved in pairs if not node.split])
        self.parents = _columns([node.sums for node, _ in pairs if node.split])
        self.lefts = _columns([node.split.left for node, _ in pairs if node.split])
        self.rights = _columns([node.split.right for node, _ in pairs if node.split])
        self.gain = np.array([saved.gain for node, saved in pairs if node.split])

    def covers_fit(self) -> bool:
        _, H, count = self.nodes
        return _within(H, SAVED * H + DRIFT * count, self.cover)

    def gains_fit(self, params: Params) -> bool:
        return _within(*self.gains(params), self.gain)

    def leaves_fit(self, params: Params) -> bool:
        weights, slack = self.weights(params)
        return _within(params.eta * weights, params.eta * slack, self.leaf)

    def gains(self, params: Params) -> tuple[Floats, Floats]:
        scores, slacks = zip(
            *(
                self._formula(similarity, s, params)
                for s in (self.lefts, self.rights, self.parents)
            ),
            strict=True,
        )
        return scores[0] + scores[1] - scores[2], np.sum(slacks, axis=0)

    def weights(self, params: Params) -> tuple[Floats, Floats]:
        return self._formula(leaf_weight, self.leaves, params)

    def _formula(
        self,
        formula: Callable[[Floats, Floats, float, float], Floats],
        sums: Floats,
        params: Params,
    ) -> tuple[Floats, Floats]:
        G, H, count = sums
        value = formula(G, H, params.reg_lambda, params.reg_alpha)
        moved = formula(np.abs(G) + self.drift * count, H, params.reg_lambda, params.reg_alpha)
        return value, (1 + SAVED) * np.abs(moved) - np.abs(value)


def _columns(sums: list[Sums]) -> Floats:
    """G, H and count, one to a line."""
    return np.array([(one.G, one.H, one.count) for one in sums], dtype=float).reshape(-1, 3).T


def _within(ours: Floats, slack: Floats, saved: Floats) -> bool:
    return bool((np.abs(ours - saved) <= slack).all())
