"""Which authored stage, if any, a learner's expression belongs to."""

from dataclasses import dataclass

import numpy as np

from tutor.quiz.algebra.compare import ROUGH, same, scaling
from tutor.quiz.algebra.plan import Line, Plan
from tutor.quiz.algebra.progress import Progress
from tutor.quiz.algebra.script import SAME_VALUE
from tutor.quiz.notation.reading import Chain
from tutor.quiz.notation.tree import Node
from tutor.quiz.notation.values import Array


@dataclass(frozen=True)
class Match:
    """`lines` have the expression's value, or, if not `exact`, differ from it by constants."""

    lines: list[Line]
    exact: bool = True


def match(progress: Progress, tree: Node, values: list[Array], label: str) -> Match | None:
    plan = progress.plan
    lines = [line for line in progress.open_lines() if not line.equation]
    lines = [line for line in lines if not _mislabelled(plan, line, label)]
    stages = {s for s in {line.stage for line in lines} if same(values, plan.lines[s].values)}
    if stages:
        return Match([line for line in lines if line.stage in stages])
    return _up_to_constants(plan, lines, tree)


def label_of(chain: Chain) -> str:
    """What a line says that it is, in a form that other spellings of the label share."""
    if derivative := chain.derivative():
        return f"d/d{derivative[1]}"
    head = chain.sides[0]
    named = not chain.label and len(chain.sides) > 1 and head.kind == "symbol"
    return head.text if named else chain.label.removesuffix("_i")


def _mislabelled(plan: Plan, line: Line, label: str) -> bool:
    """dJ/db = (the slope in w) is wrong. Labels that name no other goal are the learner's own."""
    own = {label_of(other.chain) for other in plan.lines if other.stage == line.stage} - {""}
    rivals = {label_of(goal.chain) for goal in plan.goals if not goal.equation} - own
    if label.startswith("d/d") and not any(name.startswith("d/d") for name in own):
        return False
    is_goal = any(goal.stage == line.stage for goal in plan.goals)
    return bool(own) and is_goal and label in rivals - {""}


def _up_to_constants(plan: Plan, lines: list[Line], tree: Node) -> Match | None:
    """Where the author drops constants, a learner may drop others, or negate first."""
    for drop in (line for line in plan.lines if line.step.move.name == "drop constants"):
        variables, source = drop.step.move.names, plan.source(drop)
        whole = scaling(plan.space, tree, source.tree, variables)
        if whole is None or not (np.abs(whole[0]) > 1e-9).all():
            continue
        authored = scaling(plan.space, drop.tree, source.tree, variables)
        rescales = authored is not None and not np.allclose(authored[0], 1)
        if not rescales and not np.allclose(np.abs(whole[0]), 1):
            continue
        near = [line for line in lines if _only_resigned(plan, line, drop)]
        found = [(line, scaling(plan.space, tree, line.tree, variables)) for line in near]
        alike = [(line, pair[1]) for line, pair in found if pair and (pair[0] > 0).all()]
        if multiples := [line for line, exact in alike if exact and line.at >= drop.at]:
            return Match(multiples)
        # A miscopied constant is not a dropped one: something must have gone, or nothing.
        bare = scaling(plan.space, tree, drop.tree, variables)
        if whole[1] or (bare and bare[1]) or _atoms(tree) < _atoms(source.tree):
            negates = any(line.step.move.name == "negate" for line in near)
            if alike or (near and negates):
                return Match([line for line, _ in alike][:1] or near[:1], exact=False)
    return None


def _only_resigned(plan: Plan, line: Line, drop: Line) -> bool:
    """Whether the line is joined to the drop by nothing but rewriting, negating and dropping."""
    first, last = sorted((line, drop), key=lambda one: one.at)
    while last.at > first.at and last.step.move.name in (*SAME_VALUE, "negate", "drop constants"):
        last = plan.source(last)
    return last is first


def _atoms(tree: Node) -> set[str]:
    return {node.text for node in tree.walk() if node.kind in ("symbol", "constant")}


def is_side_derivative(plan: Plan, chain: Chain, values: list[Array]) -> bool:
    """A link for the chain rule, such as dp/dz = p(1 - p), or dl/dp of the opening line."""
    top, variable = chain.derivative() or ("", "")
    space = plan.space
    if variable not in space.symbols or plan.lines[0].equation:
        return False
    known = top in space.symbols
    tree = Node("symbol", (), top, space.symbols[top].index) if known else plan.lines[0].tree
    return same(values[:1], [space.gradient(tree, space.samples[0], variable)], 10 * ROUGH)
