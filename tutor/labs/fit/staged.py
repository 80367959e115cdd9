"""The fit lab as a lesson sets it up."""

from dataclasses import replace
from typing import get_args

from tutor.errors import suggestion
from tutor.files.wording import quoted
from tutor.labs.fit.lab import FitLab
from tutor.labs.fit.scene import USUAL, Number
from tutor.labs.lab import LABS
from tutor.quiz.boosting.model import Boosting
from tutor.quiz.fit.design import find, names_of
from tutor.quiz.fit.let import row_index
from tutor.quiz.fit.model import Fit
from tutor.quiz.fit.parts import columns_of
from tutor.quiz.registry import OptionError


def _number(name: str) -> Number:
    known: tuple[Number, ...] = get_args(Number)
    if name not in known:
        raise OptionError("numbers", f"numbers: no {quoted(name)}; {suggestion(name, known)}")
    return known[known.index(name)]


@LABS.add("fit")
def fit(
    of: Fit,
    row: int | None = None,
    feature: str = "",
    against: str = "",
    box: str = "",
    before: Fit | None = None,
    trees: Boosting | None = None,
    numbers: tuple[str, ...] | None = None,
) -> FitLab:
    """`row` and `feature` start selected; `before` is drawn dashed; the rest set their panes.

    `numbers` lists those to show, from sse, sst, r2, adjusted, loss, se, t and vif.
    """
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
        numbers=USUAL if numbers is None else tuple(map(_number, numbers)),
    )
    return lab
