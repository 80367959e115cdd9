"""Losses. Boosting sees a loss only through its two derivatives, g and h.

A *margin* is the raw sum of the trees. A *score* or prediction is on the target's own scale.
The two differ only for the logistic loss.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from engine.arrays import Floats


@dataclass(frozen=True)
class Objective(ABC):
    name: ClassVar[str]

    @abstractmethod
    def losses(self, y: Floats, margins: Floats) -> Floats:
        """Each row's loss."""

    @abstractmethod
    def gradients(self, y: Floats, margins: Floats) -> tuple[Floats, Floats]:
        """Each row's g and h: its loss's first and second derivatives by the margin."""

    def metric(self, y: Floats, margins: Floats) -> float:
        """The number that a loss curve shows."""
        return float(self.losses(y, margins).mean())

    def base_score(self, y: Floats) -> float:
        """The first guess, made before any tree."""
        return float(y.mean())

    def margin(self, score: float) -> float:
        return score

    def predict(self, margins: Floats) -> Floats:
        return margins


@dataclass(frozen=True)
class SquaredError(Objective):
    name = "reg:squarederror"

    def losses(self, y: Floats, margins: Floats) -> Floats:
        return (y - margins) ** 2 / 2

    def gradients(self, y: Floats, margins: Floats) -> tuple[Floats, Floats]:
        return margins - y, np.ones(len(y))  # g = −residual, h = 1

    def metric(self, y: Floats, margins: Floats) -> float:
        return 2 * super().metric(y, margins)  # the mean squared error has no ½


@dataclass(frozen=True)
class Logistic(Objective):
    name = "binary:logistic"

    def losses(self, y: Floats, margins: Floats) -> Floats:
        # −y·ln p − (1 − y)·ln(1 − p), in a form that stays finite when p rounds to 0 or 1
        return np.logaddexp(0, margins) - y * margins

    def gradients(self, y: Floats, margins: Floats) -> tuple[Floats, Floats]:
        p = self.predict(margins)
        return p - y, np.maximum(p * (1 - p), 1e-16)  # the library's floor under h

    def margin(self, score: float) -> float:
        p = min(max(score, 1e-6), 1 - 1e-6)  # a table of one class has no finite logit
        return math.log(p / (1 - p))

    def predict(self, margins: Floats) -> Floats:
        odds_against: Floats = np.exp(np.minimum(-margins, 700))  # exp overflows at 710
        return 1 / (1 + odds_against)


@dataclass(frozen=True)
class PseudoHuber(Objective):
    """Squared error for residuals well under `slope` (δ), absolute error well over it."""

    name = "reg:pseudohubererror"
    slope: float = 1.0

    def losses(self, y: Floats, margins: Floats) -> Floats:
        # δ²·(√(1 + (z/δ)²) − 1), rearranged so that a small z is not lost against the 1
        z = margins - y
        return z * (z / (self._stretch(z) + 1))

    def gradients(self, y: Floats, margins: Floats) -> tuple[Floats, Floats]:
        z = margins - y
        stretch = self._stretch(z)
        return z / stretch, stretch**-3

    def base_score(self, y: Floats) -> float:
        return float(np.median(y))

    def _stretch(self, z: Floats) -> Floats:
        return np.hypot(1, z / self.slope)  # √(1 + (z/δ)²)


OBJECTIVES: dict[str, type[Objective]] = {
    objective.name: objective for objective in (SquaredError, Logistic, PseudoHuber)
}


def robust_spread(y: Floats) -> float:
    """A standard deviation that outliers do not move, and that is never 0.

    It is the median distance from the median, scaled to equal σ on normal data. When most
    values are equal that is 0, and the mean distance stands in.
    """
    distances = np.abs(y - np.median(y))
    return 1.4826 * float(np.median(distances)) or float(distances.mean()) or 1.0
