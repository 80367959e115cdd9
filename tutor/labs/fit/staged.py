"""The fit lab as a lesson sets it up."""

from dataclasses import replace

from tutor.labs.fit.lab import FitLab
from tutor.labs.lab import LABS
from tutor.quiz.boosting.model import Boosting
from tutor.quiz.fit.design import find, names_of
from tutor.quiz.fit.let import row_index
from tutor.quiz.fit.model import Fit
from tutor.quiz.fit.parts import columns_of


@LABS.add("fit")
def fit(
    of: Fit,
    row: int | None = None,
    feature: str = "",
    against: str = "",
    box: str = "",
    before: Fit | None = None,
    trees: Boosting | None = None,
) -> FitLab:
    """`row` and `feature` start selected; `before` is drawn dashed; the rest set their panes."""
    for option, name in (("against", against), ("box", box)):
        if name:
            find(list(columns_of(of)), name, option)
    lab = FitLab(of)
    lab.on_row = row is not None and not feature
    lab.scene = replace(
        lab.scene,
        row=None if row is None else row_index(of, row, "row"),
        feature=find(names_of(of.design.offered), feature, "feature")
        if feature
        else of.design.kept[0],
        before=before,
        against=against,
        box=box,
        trees=trees,
    )
    return lab
