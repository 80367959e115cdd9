"""Find the error: a solution with one slip planted in it, and carried faithfully to the end."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tutor.course.page_sheet import PageSheet
from tutor.practice.drills.boosting import example
from tutor.practice.drills.dice import Dice, require
from tutor.practice.drills.stories import line_table, table_pane
from tutor.practice.problem import Problem
from tutor.quiz.boosting.nodes import Node
from tutor.quiz.facts import Fact
from tutor.quiz.number import Alternative, NumberQuestion, read_number
from tutor.render.numbers import bracketed, number
from tutor.render.panes import Pane, Panes
from tutor.render.prose import Prose


@dataclass(frozen=True)
class Step:
    """`working` is arithmetic on {named} values. Each slip has its own working, and its reason."""

    name: str
    label: str
    working: str
    slips: Mapping[str, tuple[str, str]] = field(default_factory=dict)


def solve(
    steps: Sequence[Step],
    known: Mapping[str, float],
    wrong: int = -1,
    slip: str = "",
    decimals: int = 2,
) -> list[tuple[str, float]]:
    """Each line's working and its value, which later lines use as printed to these decimals."""
    shown, lines = {name: bracketed(number(value)) for name, value in known.items()}, []
    for at, step in enumerate(steps):
        working = (step.slips[slip][0] if at == wrong else step.working).format_map(shown)
        lines.append((working, read_number(working)))
        shown[step.name] = bracketed(number(lines[-1][1], decimals))
    return lines


def _written(working: str, value: float) -> str:
    return f"${working} = {number(value)}$".replace("*", r"\times")


def _planted(
    dice: Dice, steps: Sequence[Step], known: Mapping[str, float]
) -> tuple[str, tuple[NumberQuestion, ...]]:
    """The flawed solution in Markdown, and the two questions about it."""
    wrong = dice.case(*range(len(steps)))
    step, slip = steps[wrong], dice.pick(list(steps[wrong].slips))
    right, lines = solve(steps, known)[wrong], solve(steps, known, wrong, slip)
    require(abs(right[1] - lines[wrong][1]) > 0.05)
    listed = (
        f"{at}. {each.label}: {_written(*line)}"
        for at, (each, line) in enumerate(zip(steps, lines, strict=True), 1)
    )
    place = Fact("wrong line", wrong + 1, 0)
    which = NumberQuestion(
        prompt="One line has an error, and the rest follow from it. Which line?",
        answer=place,
        hints=("The sums are all done correctly. Check each line's formula against its label.",),
        solution=f"Line {wrong + 1}. {step.slips[slip][1]}",
        hides=(place,),
    )
    mended, unrounded = Fact("mended", right[1]), solve(steps, known, decimals=10)[wrong][1]
    said = "Right, from unrounded numbers. From the lines as they are printed:"
    mend = NumberQuestion(
        prompt="What should the faulty line have come to?",
        answer=mended,
        slips=(Alternative(slip, lines[wrong][1], "That is what it says now."),),
        conventions=(Alternative("unrounded", unrounded, said),),
        hints=(step.slips[slip][1], f"Work out ${right[0]}$.".replace("*", r"\times")),
        solution=_written(*right),
        hides=(mended,),
    )
    return "\n".join(listed), (which, mend)


def _sum_step(side: str, rows: Sequence[int]) -> Step:
    def added(term: str) -> str:
        return " + ".join(term.replace("#", str(row)) for row in rows)

    reason = "A residual is the truth minus the prediction, not the other way round."
    count = len(rows)
    return Step(
        side,
        f"Σr, {side}",
        f"{added('{y#}')} - {count} * {{base}}",
        {"residual-reversed": (f"{count} * {{base}} - ({added('{y#}')})", reason)},
    )


def _score_step(side: str, count: int) -> Step:
    return Step(
        f"{side}_score",
        f"Score, {side}",
        f"{{{side}}}^2 / ({count} + {{lam}})",
        {
            "lambda-left-out": (f"{{{side}}}^2 / {count}", "It leaves λ out of the divisor."),
            "sum-not-squared": (f"{{{side}}} / ({count} + {{lam}})", "The sum is not squared."),
        },
    )


def boosting_steps(
    y: Sequence[float], left: Sequence[int], right: Sequence[int]
) -> tuple[list[Step], dict[str, float]]:
    """One split of one node, from its rows' targets, the first guess `base`, `lam` and `eta`."""
    parent = f"({{left}} + {{right}})^2 / ({len(y)} + {{lam}})"
    gain = {
        "parent-not-subtracted": ("{left_score} + {right_score}", "The parent's score is left in."),
        "parent-added": (
            "{left_score} + {right_score} + " + parent,
            "The parent's score is taken off, not added.",
        ),
    }
    leaf = {
        "lambda-left-out": (f"{{left}} / {len(left)}", "It leaves λ out of the divisor."),
        "leaf-squared": (f"{{left}}^2 / ({len(left)} + {{lam}})", "A leaf's sum is not squared."),
    }
    update = {
        "eta-left-out": ("{base} + {leaf}", "It adds the whole leaf, with no η."),
        "base-forgotten": ("{eta} * {leaf}", "It leaves out the first guess."),
        "leaf-subtracted": ("{base} - {eta} * {leaf}", "A leaf is added; it has its own sign."),
    }
    return [
        _sum_step("left", left),
        _sum_step("right", right),
        _score_step("left", len(left)),
        _score_step("right", len(right)),
        Step("gain", "Gain", "{left_score} + {right_score} - " + parent, gain),
        Step("leaf", "Left leaf", f"{{left}} / ({len(left)} + {{lam}})", leaf),
        Step("new", "New prediction, left", "{base} + {eta} * {leaf}", update),
    ], {f"y{at}": value for at, value in enumerate(y)}


def boosting_error(dice: Dice) -> Problem:
    # Away from the mean, the parent's score is not 0.
    made = example(dice, 4, base_score=dice.pick((40, 50, 60)))
    of, root = made.of, Node(made.of, 1, "")
    require(root.split and 4 <= abs(float(root.sum)) <= 40)
    left, right = (root.child(turn).rows.tolist() for turn in "LR")
    steps, known = boosting_steps(of.data.y.tolist(), left, right)
    known |= {"base": float(of.base), "lam": of.params.reg_lambda, "eta": of.params.eta}
    solution, parts = _planted(dice, steps, known)
    story = (
        f"The first guess is set to {of.base}, λ\xa0=\xa0{of.reg_lambda} and η\xa0=\xa0{of.eta}. "
        f"Rows with {root.best_split} go left."
    )
    return _problem(story, table_pane(of.data), solution, parts)


def line_steps(count: int) -> list[Step]:
    """A least-squares line through the points x0, y0, x1, y1…, and its prediction `at`."""

    def added(term: str) -> str:
        return " + ".join(term.replace("#", str(row)) for row in range(count))

    def mean(name: str) -> Step:
        total = f"({added(f'{{{name}#}}')})"
        slip = f"{total} / {count - 1}", "A mean divides by the number of rows."
        return Step(f"mean_{name}", rf"$\bar {name}$", f"{total} / {count}", {"one-short": slip})

    products = f"{added('{x#} * {y#}')} - "
    uncentred = "It is n times the product of the means that is taken off."
    sxy = {"n-left-out": (products + "{mean_x} * {mean_y}", uncentred)}
    squares = f"{added('{x#}^2')} - {count} * {{mean_x}}"
    sxx = {"mean-not-squared": (squares, "The mean must be squared too.")}
    slope = {"slope-inverted": ("{sxx} / {sxy}", "The slope is upside down.")}
    intercept = {
        "intercept-added": ("{mean_y} + {w} * {mean_x}", r"$w \bar x$ is taken off, not added."),
        "means-swapped": ("{mean_x} - {w} * {mean_y}", "The two means are swapped."),
    }
    guess = {"weights-swapped": ("{b} * {at} + {w}", "The slope and the intercept are swapped.")}
    return [
        mean("x"),
        mean("y"),
        Step("sxy", "$S_{xy}$", f"{products}{count} * {{mean_x}} * {{mean_y}}", sxy),
        Step("sxx", "$S_{xx}$", f"{squares}^2", sxx),
        Step("w", "Slope", "{sxy} / {sxx}", slope),
        Step("b", "Intercept", "{mean_y} - {w} * {mean_x}", intercept),
        Step("guess", "Prediction", "{w} * {at} + {b}", guess),
    ]


def fit_error(dice: Dice) -> Problem:
    _, data = line_table(dice, 3)
    x, y, at = data.X[:, 0].tolist(), data.y.tolist(), dice.whole(10, 12)
    known = {f"x{row}": x[row] for row in range(3)} | {f"y{row}": y[row] for row in range(3)}
    solution, parts = _planted(dice, line_steps(3), known | {"at": at})
    story = (
        f"A least-squares line predicts {data.target.name} ($y$) from "
        f"{data.features[0].name} ($x$), and is then used at $x = {at}$."
    )
    return _problem(story, table_pane(data), solution, parts)


def _problem(story: str, table: Pane, solution: str, parts: tuple[NumberQuestion, ...]) -> Problem:
    columns = [[table], [Pane("A solution", Prose(solution))]]
    return Problem(lambda _: PageSheet("Given", [Prose(story), Panes(columns, (3, 7))]), parts)
