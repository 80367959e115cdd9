"""The boosting loop: each round fits a tree to the gradients and adds η times it."""

import math
from collections.abc import Generator, Iterator, Mapping
from typing import TypeAlias

import numpy as np

from engine.arrays import Floats
from engine.boosting.grow import Grower
from engine.boosting.objectives import Objective
from engine.boosting.params import Params
from engine.boosting.scans import Level, sort_table
from engine.boosting.steps import RoundEnded, RoundStarted, Step
from engine.boosting.tree import Cut

# Cuts to take in place of the best ones, by round and path.
Forced: TypeAlias = Mapping[tuple[int, str], Cut]


def boost(X: Floats, y: Floats, params: Params, forced: Forced) -> Iterator[Step]:
    """Every step of training, each computed only when it is asked for."""
    X, y = as_table(X, y)
    root = sort_table(X)
    margins = np.full(len(y), params.objective.margin(first_guess(y, params)))
    for round in range(1, params.rounds + 1):
        margins = yield from boost_round(round, X, y, root, margins, params, forced)


def boost_round(
    round: int, X: Floats, y: Floats, root: Level, margins: Floats, params: Params, forced: Forced
) -> Generator[Step, None, Floats]:
    """Yield one round's steps, and return the new margins."""
    yield RoundStarted(round)
    g, h = finite_gradients(params.objective, y, margins)
    cuts = {path: cut for (when, path), cut in forced.items() if when == round}
    weights = yield from Grower(round, X, g, h, params, cuts).steps(root)
    with np.errstate(over="ignore"):
        margins = margins + params.eta * weights
    yield RoundEnded(round, finite_loss(params.objective, y, margins))
    return margins


def as_table(X: Floats, y: Floats) -> tuple[Floats, Floats]:
    """X and y as floats, with X stored by column, since a cut reads one column."""
    X, y = np.asfortranarray(X, dtype=float), np.asarray(y, dtype=float)
    if X.ndim != 2 or y.shape != X.shape[:1] or X.size == 0:
        raise ValueError("boosting needs at least one row and one feature, and a target per row")
    if np.isinf(X).any() or not np.isfinite(y).all():
        raise ValueError("features must be finite or missing, and targets finite")
    return X, y


def first_guess(y: Floats, params: Params) -> float:
    if params.base_score is not None:
        return params.base_score
    with np.errstate(over="ignore", invalid="ignore"):
        return _finite(params.objective.base_score(y), "the first guess")


def finite_gradients(objective: Objective, y: Floats, margins: Floats) -> tuple[Floats, Floats]:
    with np.errstate(over="ignore", invalid="ignore"):
        g, h = objective.gradients(y, margins)
        _finite(np.abs(g).sum() ** 2, "the squared sum of the gradients")  # no node's G² is larger
    return g, h


def finite_loss(objective: Objective, y: Floats, margins: Floats) -> float:
    with np.errstate(over="ignore", invalid="ignore"):
        return _finite(objective.metric(y, margins), "the loss")


def _finite(value: float, name: str) -> float:
    if not math.isfinite(value):
        raise OverflowError(f"{name} is too large for a float")
    return value
