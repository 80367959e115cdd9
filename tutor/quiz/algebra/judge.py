"""The verdict on one line of a learner's working."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

from tutor.errors import InputError
from tutor.quiz.algebra.compare import same
from tutor.quiz.algebra.explain import difference, imbalance
from tutor.quiz.algebra.form import lacking
from tutor.quiz.algebra.matching import is_side_derivative, label_of, match
from tutor.quiz.algebra.plan import Line, Plan
from tutor.quiz.algebra.progress import Progress
from tutor.quiz.algebra.script import SAME_VALUE
from tutor.quiz.notation.echo import latex_name
from tutor.quiz.notation.evaluate import evaluate
from tutor.quiz.notation.reading import Chain, read
from tutor.quiz.notation.tree import Node
from tutor.quiz.notation.values import Array, ShapeError
from tutor.quiz.question import Kind, Verdict
from tutor.render.prose import escape

# The moves that people join with = or ≈ although they change the value.
_CHAINED = ("expand to second order", "drop constants", "substitute")
_PLUS_CONSTANT = re.compile(r"[-+]\s*(?:const(?:ants?)?\.?|C)\s*$")


@dataclass(frozen=True)
class Judged:
    """`move` names what an accepted line did, and `latex` is the line typeset."""

    verdict: Verdict
    progress: Progress
    move: str = ""
    latex: str = ""

    @property
    def accepted(self) -> bool:
        return self.verdict.right or self.verdict.kind == "partial"


def statements(plan: Plan, text: str) -> list[Chain]:
    drops = any(step.move.name == "drop constants" for step in plan.script.steps)
    if drops and "C" not in plan.space.symbols and len(text) < 1000:
        text = _PLUS_CONSTANT.sub("", text)
    return read(text, plan.space.vocabulary)


def judge(progress: Progress, text: str) -> Judged:
    try:
        chains = statements(progress.plan, text)
    except InputError as error:
        return _said(progress, "unreadable", escape(str(error)))
    return judge_chains(progress, chains)


def judge_chains(progress: Progress, chains: list[Chain]) -> Judged:
    """A line of several statements stands or falls whole."""
    judged = _said(progress, "partial", "")
    for chain in chains:
        judged = _statement(judged.progress, chain)
        if not judged.accepted:
            judged = replace(judged, progress=progress)
            break
    verdict = replace(judged.verdict, read_as="; ".join(chain.plain() for chain in chains))
    latex = r",\quad ".join(chain.latex() for chain in chains)
    return replace(judged, verdict=verdict, latex=latex)


def _said(progress: Progress, kind: Kind, message: str, slip: str = "", move: str = "") -> Judged:
    return Judged(Verdict(kind, message=message, slip=slip), progress, move)


def _statement(progress: Progress, chain: Chain) -> Judged:
    try:
        values = [progress.plan.space.values(side) for side in chain.sides]
        return (
            _as_expression(progress, chain, values)
            or _as_equation(progress, chain)
            or _as_variant(progress, chain, values)
            or _as_aside(progress, chain, values)
            or _said(progress, "wrong", _fault(progress, chain, values))
        )
    except ShapeError as error:
        return _as_square(progress, chain) or _said(progress, "unreadable", escape(str(error)))
    except InputError as error:
        return _said(progress, "unreadable", escape(str(error)))


def _named(plan: Plan, chain: Chain) -> bool:
    """Whether the first side is a symbol used as a label, as in g = p - y or w = w - ..."""
    if chain.label or len(chain.sides) < 2 or chain.sides[0].kind != "symbol":
        return False
    name = label_of(chain)
    labels = (label_of(line.chain) for line in plan.lines if not line.equation)
    return name not in plan.unknowns or name in labels


def _as_expression(progress: Progress, chain: Chain, values: list[list[Array]]) -> Judged | None:
    plan, found = progress.plan, None
    for at in range(_named(plan, chain), len(values)):
        if found and same(values[at], values[at - 1]):
            continue
        later = match(progress, chain.sides[at], values[at], label_of(chain))
        if not later:
            return None
        head = plan.lines[later.lines[0].stage]
        if found and (head.step.move.name not in _CHAINED or head.at < found.lines[0].at):
            return None
        found = later
    assert found
    if not found.exact:
        moved = progress.reaching(found.lines[0], finished=False)
        return _said(moved, "partial", "That holds, up to constants.", move="drop constants")
    return _arrive(progress, found.lines, Chain(chain.sides[-1:]))


def _as_equation(progress: Progress, chain: Chain) -> Judged | None:
    plan, solution = progress.plan, progress.plan.solution
    lines = [line for line in plan.lines if line.equation]
    readings = [chain] if len(chain.sides) > 1 else []
    if set(chain.names()).isdisjoint(plan.unknowns) or not readings:
        # A solution needs no "w =" in front.
        heads = [Node("symbol", text=name) for name in plan.solved_goals.values()]
        readings = [Chain((head, *chain.sides)) for head in heads if not chain.derivative()]
    for reading in readings if solution else ():
        assert solution
        with suppress(InputError):  # sides of unlike shapes: `_fault` says so
            if not solution.broken(reading) and solution.determined(reading):
                return _arrive(progress, lines, reading)
    return None


def _arrive(progress: Progress, lines: list[Line], chain: Chain) -> Judged:
    """Accept a line that has the value of these authored ones."""
    plan = progress.plan
    lacks = {goal: lacking(plan, goal, chain) for goal in progress.unmet if goal in lines}
    met = next((goal for goal, lack in lacks.items() if not lack), None)
    line = met or progress.nearest(lines, chain)
    moved = progress.reaching(line, finished=line is met)
    move = _move(progress, line)
    if not moved.unmet:
        return _said(moved, "correct", "", move=move)
    if met:
        return _said(moved, "partial", "That is one result; now the next.", move=move)
    advice = lacks.get(moved.next) or (lacks.get(line, "") if not line.equation else "")
    return _said(moved, "partial", f"That holds. {advice}".strip(), move=move)


def _move(progress: Progress, line: Line) -> str:
    """The last change of value between the learner's previous line and this one."""
    current, head = progress.current, progress.plan.lines[line.stage]
    if current and (current.stage == line.stage or (current.equation and line.equation)):
        fresh = line.at not in progress.passed
        return line.step.move.name if fresh or line.step.move.name in SAME_VALUE else "rewrite"
    return (line if line.equation else head).step.move.name


def _as_variant(progress: Progress, chain: Chain, values: list[list[Array]]) -> Judged | None:
    plan, last = progress.plan, progress.plan.goals[-1]
    sides = values[chain.sides[0].kind == "symbol" and len(values) > 1 :]
    for known in plan.conventions:
        if not known.square and all(same(side, known.values) for side in sides):
            head = last.chain.sides[:1] if last.at in plan.solved_goals else ()
            lack = lacking(plan, last, Chain((*head, chain.sides[-1])))
            moved = progress.reaching(last, finished=not lack)
            kind: Kind = "partial" if moved.unmet else "convention"
            message = f"{known.variant.message} {lack}".strip()
            return _said(moved, kind, message, known.variant.id, last.step.move.name)
    for known in plan.slips:
        if not known.square and any(same(side, known.values) for side in sides):
            return _said(progress, "slip", known.variant.message, known.variant.id)
    return None


def _as_square(progress: Progress, chain: Chain) -> Judged | None:
    """A slip such as X⁻¹y is named for what it is, rather than refused for its shapes."""
    for known in (slip for slip in progress.plan.slips if slip.square):
        with suppress(InputError):
            if same([evaluate(chain.sides[-1], progress.plan.space.square)], known.values):
                return _said(progress, "slip", known.variant.message, known.variant.id)
    return None


def _as_aside(progress: Progress, chain: Chain, values: list[list[Array]]) -> Judged | None:
    """A true remark on the way, such as (Xw)' = w'X'. It neither helps nor harms."""
    plan, current = progress.plan, progress.current
    if len(plan.lines) - plan.script.given == 1:
        return None
    if chain.label and plan.solution and chain.sides == (Node("number", text="0"),):
        return _said(progress, "partial", "Now write that out in full.", move="set to zero")
    equal = all(same(*pair) for pair in pairwise(values))
    solving = current and current.equation and set(chain.names()) & set(plan.unknowns)
    identity = len(set(chain.sides)) > 1 and all(side.names() for side in chain.sides)
    identity = identity and not solving and not chain.label
    if equal and (identity or is_side_derivative(plan, chain, values[-1])):
        return _said(progress, "partial", "That is true; now use it.", move="aside")
    return None


def _fault(progress: Progress, chain: Chain, values: list[list[Array]]) -> str:
    plan, solution, label = progress.plan, progress.plan.solution, label_of(chain)
    start = _named(plan, chain)
    sides, values = chain.sides[start:], values[start:]
    if solution and len(sides) > 1 and set(chain.names()) & set(plan.unknowns):
        balanced = [same(*pair) for pair in pairwise(values)]
        expressions = any(match(progress, *pair, label) for pair in zip(sides, values, strict=True))
        if not expressions or not all(side.names() for side in sides) or all(balanced):
            return imbalance(plan, chain)
    if len(sides) > 1 and not any(side.names() for side in sides):
        return "That has no symbols in it, so it says nothing about them."
    for (left, right), pair in zip(pairwise(sides), pairwise(values), strict=True):
        if not same(*pair) and match(progress, left, pair[0], label):
            return difference(plan, right, left, "the side before it")
    wrong = next(
        (s for s, value in zip(sides, values, strict=True) if not match(progress, s, value, label)),
        sides[-1],
    )
    return _against_nearest(progress, Chain((wrong,)), label)


def _against_nearest(progress: Progress, chain: Chain, label: str) -> str:
    plan, current = progress.plan, progress.current
    lines = [line for line in progress.open_lines() if not line.equation]
    lines = [line for line in lines if label and label_of(line.chain) == label] or lines
    lines += [plan.lines[at] for at in plan.solved_goals]
    solving = current and current.equation and all(line.equation for line in lines)
    if not lines or (solving and not progress.next.step.goal):
        return f"Write an equation in ${latex_name(plan.unknowns[0])}$, with two sides."
    line = progress.nearest(lines, chain)
    if line.equation:
        unknown = Node("symbol", text=plan.solved_goals[line.at])
        return imbalance(plan, Chain((unknown, chain.sides[0])))
    rewriting = current and current.stage == line.stage and len(plan.lines) > 2
    whose = "the line before" if rewriting else "the right line"
    return difference(plan, chain.sides[0], line.tree, whose)
