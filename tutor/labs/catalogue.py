"""The labs by command, with their options. Nothing heavy is imported until one is opened."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tutor.files.sheet import Sheet
    from tutor.labs.lab import Lab


@dataclass(frozen=True)
class Flag:
    """A command-line option. `name` is the option of the lab's subject that it sets.

    A flag with no `value` is a switch, which sets the option to `sets`.
    """

    name: str
    value: str
    help: str
    spellings: tuple[str, ...] = ()
    sets: str = "true"


@dataclass(frozen=True)
class LabKind:
    """`home` is the table, and `at_home` the options, that it opens on when given no data."""

    title: str
    about: str
    subject: str
    lab: str  # module:class
    home: str
    at_home: Mapping[str, str]
    flags: tuple[Flag, ...]

    def open(
        self, sheet: "Sheet | None" = None, options: Mapping[str, object] | None = None
    ) -> "Lab":
        from tutor.files.sources import open_sheet
        from tutor.quiz.registry import SUBJECTS, call
        from tutor.quiz.tables import Tabular

        options = {**(self.at_home if sheet is None else {}), **(options or {})}
        scope = {"data": Tabular(sheet or open_sheet(self.home))}
        subject = call(SUBJECTS.find(self.subject), {**options, "table": "data"}, scope)
        module, _, name = self.lab.partition(":")
        lab: Lab = getattr(import_module(module), name)(subject)
        return lab


KINDS = {
    "boost": LabKind(
        "Boosting",
        "Grow XGBoost's trees one split at a time, with every number on show.",
        "boosting",
        "tutor.labs.boosting.lab:BoostingLab",
        "salary",
        {"max_depth": "2"},
        (
            Flag("rounds", "N", "how many trees (10)", ("n_estimators", "num_boost_round")),
            Flag("eta", "X", "learning rate η (0.3)", ("learning_rate",)),
            Flag("lambda", "X", "L2 penalty λ on leaves (1)", ("reg_lambda",)),
            Flag("gamma", "X", "least gain γ that survives pruning (0)", ("min_split_loss",)),
            Flag("alpha", "X", "L1 penalty α on leaves (0)", ("reg_alpha",)),
            Flag("max_depth", "N", "most questions on a path (6)"),
            Flag("min_child_weight", "X", "least H in a child (1)"),
            Flag("base_score", "X", "first guess (the mean; the median for pseudo-Huber)"),
            Flag("objective", "NAME", "reg:squarederror, binary:logistic or reg:pseudohubererror"),
            Flag("huber_slope", "X", "pseudo-Huber's δ (the target's robust spread)"),
            Flag("validation", "SHARE", "share of rows to hold out, such as 0.25 (0)"),
            Flag(
                "early_stopping",
                "N",
                "stop after N rounds with no better validation loss",
                ("early_stopping_rounds",),
            ),
            Flag("seed", "N", "chooses the held-out rows (0)"),
        ),
    ),
}
