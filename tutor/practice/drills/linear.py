"""Regression subjects drawn afresh: a few points to work by hand, or round summary figures.

Where a prompt quotes only summaries, such as R² and n, the data behind it is built to give round
ones and is never shown.
"""

from collections.abc import Callable
from math import sqrt

import numpy as np

from engine.arrays import Floats
from engine.linear.model import Model
from tutor.files.dataset import Column, Dataset
from tutor.practice.drills.dice import Dice, require
from tutor.practice.drills.recipe import Drawer, Drawn
from tutor.practice.drills.stories import STORIES, dataset, line_table, table_pane
from tutor.practice.problem import Setting, setting
from tutor.quiz.descent.model import Run, Settings
from tutor.quiz.descent.update import Update
from tutor.quiz.fit.design import Design, Recipe
from tutor.quiz.fit.model import Fit
from tutor.quiz.fit.parts import Coefficient, Point, Spread
from tutor.quiz.fit.solution import Solution
from tutor.quiz.fit.sums import Matrices
from tutor.quiz.registry import Subject


def fit_of(data: Dataset, ridge: float = 0) -> Fit:
    return Fit(Solution(Design(data, Recipe()), ridge=ridge))


def best_line(dice: Dice) -> tuple[Fit, Setting]:
    story, data = line_table(dice, dice.whole(4, 5))
    text = f"{story.opening(data)} Call it $y$, and call **{data.features[0].name}** $x$."
    return fit_of(data), setting(text, lambda _: [table_pane(data)])


def _rough_line(dice: Dice) -> tuple[Fit, Setting]:
    """Whole weights near the best ones, so that the residuals are small and do not cancel."""
    best, shown = best_line(dice)
    line = best.sums.line
    w = round(line.sxy / line.sxx + 0.01)  # never a tie, which rounding noise could break
    b = round(line.mean_y - w * line.mean_x) + dice.pick((-2, -1, 1, 2))
    require(abs(w) > 1 and b)
    solution = Solution(best.design, delta=dice.whole(1, 3))
    return Fit(solution, Model(b, np.array([float(w)]))), shown


def _fit(dice: Dice) -> Drawn:
    return Drawn(*_rough_line(dice))


def _point(dice: Dice) -> Drawn:
    fit, shown = _rough_line(dice)
    return Drawn(Point.at(fit, dice.whole(0, 3)), shown)


def _new_point(dice: Dice) -> Drawn:
    fit, _ = _rough_line(dice)
    x, off = dice.whole(2, 9), dice.pick((-9, -7, -6, -4, -3, 3, 4, 5, 8))
    y = float(fit.model.predict(np.array([x]))) + off
    require(y > 0 and y - off > 0)
    point = Point(fit, f"{fit.design.names[0]} = {x}", np.array([float(x)]), y)
    text = f"A line predicts **{fit.data.target.name}** from **{fit.design.names[0]}**."
    return Drawn(point, setting(text, lambda _: []))


def _huber(dice: Dice) -> Drawn:
    return dice.case(_new_point, _fit)(dice)


def _of_best(
    part: Callable[[Fit, Dice], Subject], table: bool = True, **choices: tuple[str, ...]
) -> Drawer:
    """Draws a part of a least-squares line, with each of the skill's `choices` in turn."""

    def draw(dice: Dice) -> Drawn:
        fit, shown = best_line(dice)
        options = {name: dice.case(*values) for name, values in choices.items()}
        return Drawn(part(fit, dice), shown if table else None, options)

    return draw


def _entry(fit: Fit, dice: Dice) -> Matrices:
    return Matrices(fit.design, *dice.case((0, 0), (0, 1), (1, 0), (1, 1), (1, 1)))


def _wave(count: int, turn: int) -> Floats:
    """Mean 0 and standard deviation 1, and uncorrelated with the wave of any other `turn`."""
    return np.asarray(sqrt(2) * np.cos(np.pi * turn * (np.arange(count) + 0.5) / count))


def _unseen(dice: Dice, y: Floats, *features: Floats) -> Dataset:
    story = dice.pick(STORIES)
    names = story.amount, story.other, story.against, "x4", "x5"
    columns = {Column(name): list(x) for name, x in zip(names, features, strict=False)}
    return dataset(story, columns, Column(story.target), list(y))


def _sharing(share: float, count: int, other: int) -> Floats:
    """A column of which wave 1 explains this share."""
    return sqrt(share) * _wave(count, 1) + sqrt(1 - share) * _wave(count, other)


def _adjusted(dice: Dice) -> Drawn:
    n, p = dice.pick((9, 11, 13, 16, 21, 26)), dice.whole(2, 5)
    y = _sharing(dice.whole(11, 19) / 20, n, p + 1)
    data = _unseen(dice, y, *(_wave(n, turn + 1) for turn in range(p)))
    return Drawn(fit_of(data))


def _collinear(dice: Dice) -> Drawn:
    share = dice.pick((20, 36, 40, 60, 64, 70, 75, 80, 84, 85, 88, 90, 92, 95, 96, 98)) / 100
    data = _unseen(dice, _wave(8, 3), _wave(8, 1), _sharing(share, 8, 2))
    return Drawn(Coefficient(fit_of(data), 0))


def _slope(dice: Dice) -> Drawn:
    n, s, root = dice.whole(5, 12), dice.whole(2, 9), dice.pick((2, 4, 5, 10))
    x, left = root / sqrt(n) * _wave(n, 1), s * sqrt((n - 2) / n) * _wave(n, 2)
    y = dice.pick((-6, -4.5, -3, -1.5, 1.2, 2, 3.6, 5)) * x + left
    return Drawn(Coefficient(fit_of(_unseen(dice, y, x)), 0))


def _column(dice: Dice, count: int = 20) -> Floats:
    """A round mean and standard deviation, and a whole number as its first value."""
    mean, sd = dice.pick(range(30, 85, 5)), dice.pick((2, 4, 5, 8, 10))
    z, rest = dice.pick((-1, 1)) * dice.whole(1, 3 * sd - 1) / sd, count - 1
    others = -z / rest + sqrt((count - z * z - z * z / rest) / rest) * _wave(rest, 1)
    return np.append(round(mean + sd * z), mean + sd * others)


def _spread(dice: Dice) -> Drawn:
    values = _column(dice)
    return Drawn(Spread(dice.pick(STORIES).target, values, np.arange(20), 0))


def _box(dice: Dice) -> Drawn:
    values = np.array(dice.some(range(20, 80), 9), dtype=float)
    spread = Spread(dice.pick(STORIES).target, values, np.arange(9))
    return Drawn(spread, None, {"side": dice.case("upper", "lower")})


def _run(data: Dataset, rate: float, batch: int | None = None, scaled: bool = False) -> Run:
    return Run.start(data, Settings(rate, 2, batch, scaled, 0))


def _update(dice: Dice, number: int = 2) -> Drawn:
    """The second step starts away from 0, at weights of one decimal."""
    while True:
        x = sorted(dice.some((-1, 0, 1, 2, 3), 3))
        y = [2 * value + dice.whole(1, 6) for value in x]
        if sum(y) % 3 == np.dot(x, y) % 3 == 0:
            break
    data = _unseen(dice, np.array(y), np.array(x))
    return Drawn(Update(_run(data, 0.1), number))


def _scaled(dice: Dice) -> Drawn:
    """On standardised columns, one step at rate ½ lands on the best fit."""
    x = _column(dice)
    y = dice.pick((-1.5, -0.5, 0.4, 0.8, 1.5, 2, 2.5, 3)) * (x - x.mean()) + dice.whole(6, 20) * 10
    return Drawn(Update(_run(_unseen(dice, y, x), 0.5, scaled=True), 1))


def _bowl(dice: Dice) -> Drawn:
    steep, flat = dice.pick((4, 5, 8, 10, 16, 20, 25, 40, 50, 80)), dice.pick((0.1, 0.2, 0.5, 1))
    data = _unseen(dice, _wave(6, 3), sqrt(steep / 2) * _wave(6, 1), sqrt(flat / 2) * _wave(6, 2))
    return Drawn(_run(data, 0.01))


def _batched(dice: Dice) -> Drawn:
    rows, size = 10 * dice.whole(15, 60), dice.pick((16, 32, 40, 50, 64))
    return Drawn(_run(_unseen(dice, _wave(rows, 2), _wave(rows, 1)), 0.01, size))


# Any skill of one of these kinds of subject has a drill, with no more said.
KINDS: dict[str, Drawer] = {
    "fit": _fit,
    "point": _point,
    "sums": _of_best(lambda fit, _: fit.sums),
    "matrices": _of_best(_entry),
    "coefficient": _slope,
    "column": _spread,
    "descent": _bowl,
    "descent-step": _update,
}
# These skills need something particular of their subject.
SPECIAL: dict[str, Drawer] = {
    "predict": _new_point,
    "line-residual": _new_point,
    "huber-loss": _huber,
    "mean": _of_best(lambda fit, _: fit.sums, axis=("x", "y")),
    "determinant": _of_best(_entry, table=False),
    "solve-2x2": _of_best(_entry, table=False, find=("w", "b")),
    "ridge-slope": _of_best(lambda fit, dice: fit_of(fit.data, dice.whole(2, 10)), table=False),
    "r-squared": _of_best(lambda fit, _: fit),
    "leverage": _of_best(lambda fit, dice: Point.at(fit, dice.whole(0, 3)), table=False),
    "adjusted-r-squared": _adjusted,
    "vif": _collinear,
    "fence": _box,
    "descent-loss": lambda dice: _update(dice, 1),
    "descent-standardise": _scaled,
    "unscale-weight": _scaled,
    "unscale-intercept": _scaled,
    "descent-epoch": _batched,
}
