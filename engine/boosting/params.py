"""The knobs of a boosting run, with XGBoost's names and defaults."""

from dataclasses import dataclass, field

from engine.boosting.objectives import Objective, SquaredError


@dataclass(frozen=True)
class Params:
    rounds: int = 10
    eta: float = 0.3  # η: the share of each tree that is added to the prediction
    reg_lambda: float = 1.0  # λ: added to H, so it shrinks small leaves most
    reg_alpha: float = 0.0  # α: taken off |G|
    gamma: float = 0.0  # γ: the gain that a split needs to survive pruning
    max_depth: int = 6  # splits from the root to a leaf; 0 leaves the root whole
    min_child_weight: float = 1.0  # the least H on each side of a split
    base_score: float | None = None  # None takes the objective's own first guess
    objective: Objective = field(default_factory=SquaredError)
