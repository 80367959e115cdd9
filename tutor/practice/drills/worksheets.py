"""The long forms: a whole calculation, each step of it asked by the skill that it needs."""

from dataclasses import replace

import numpy as np

from tutor.practice.drills.boosting import example
from tutor.practice.drills.dice import Dice, require
from tutor.practice.drills.linear import best_line
from tutor.practice.drills.stories import table_pane
from tutor.practice.marking import FollowedSplit
from tutor.practice.problem import Problem, setting
from tutor.quiz.boosting.nodes import Node
from tutor.quiz.boosting.rows import Row
from tutor.quiz.fit.parts import Point
from tutor.quiz.number import NumberQuestion
from tutor.quiz.question import Question
from tutor.quiz.registry import SKILLS


def step(skill: str, of: object, prompt: str = "", **options: object) -> Question:
    question = SKILLS.find(skill)(of, **options)
    return replace(question, skill=skill, prompt=prompt or question.prompt)


def boosting_round(dice: Dice) -> Problem:
    made = example(dice, 5, distinct=3)
    of, X = made.of, made.of.data.X
    root = Node(of, 1, "")
    # A row that goes left whatever the split, so that it names a leaf without giving one away.
    lowest = [at for at in range(len(X)) if (X[at] == X.min(axis=0)).all()]
    require(lowest and root.split and len(root.candidates) == 3)
    require(root.candidates.leading.sum() == 1)
    row = Row(of, 1, lowest[0])
    parts = {"first guess": step("base-score", of)}
    parts |= {f"r{at + 1}": step("residual", Row(of, 1, at)) for at in range(len(X))}
    for split in map(root.candidate, range(3)):
        parts[f"gain of {split.label}"] = step("gain", split)
    parts["split"] = FollowedSplit(**vars(step("best-split", root)))
    # Left and right, or yes and no, would depend on which way round the learner put the split.
    asked = f"What is the value of the leaf that holds {row.name}?"
    parts[f"{row.name}'s leaf"] = step("leaf", root.child("L"), asked)
    parts["other leaf"] = step("leaf", root.child("R"), "What is the value of the other leaf?")
    parts["prediction"] = step("prediction", row)
    left_over = step("residual", replace(row, round=2))
    assert isinstance(left_over, NumberQuestion)
    parts["new residual"] = replace(left_over, answer=row.new_residual)
    text = made.told("Work one whole round, with a tree of one split.", settings="ηλ")
    shown = setting(text, lambda _: [table_pane(of.data)])
    return Problem(shown, tuple(parts.values()), tuple(parts))


def whole_fit(dice: Dice) -> Problem:
    """Three skills' own prompts quote the fitted line, so here they are worded without it."""
    fit, shown = best_line(dice)
    sums, x = fit.sums, dice.whole(1, 9)
    require(x not in sums.x and fit.residuals.any())
    new = Point(fit, f"x = {x}", np.array([float(x)]))
    parts = {
        "mean x": step("mean", sums, axis="x"),
        "mean y": step("mean", sums, axis="y"),
        "Sxx": step("sxx", sums),
        "Sxy": step("sxy", sums),
        "w": step("slope", sums),
        "b": step("intercept", sums),
        "prediction": step("predict", new, f"What does your line predict at $x = {x}$?"),
        "Σr²": step("sum-of-squares", fit, "What is your line's sum of squared residuals?"),
        "R²": step("r-squared", fit, "What is its R²?"),
    }
    return Problem(shown, tuple(parts.values()), tuple(parts))
