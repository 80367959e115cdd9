"""Every exercise, in teaching order: its wording from lessons/reference, joined to its maths."""

from functools import cache
from pathlib import Path

import msgspec

import lessons
from tutor.course.yaml_fields import read_fields
from tutor.errors import InputError, suggestion
from tutor.practice.code import boosting, linear
from tutor.practice.code.exercise import Exercise, Wording

_MATHS = {
    "best-line": linear.BEST_LINE,
    "normal-equation": linear.NORMAL_EQUATION,
    "gradient-step": linear.GRADIENT_STEP,
    "descend": linear.DESCEND,
    "standardise": linear.STANDARDISE,
    "r-squared": linear.R_SQUARED,
    "vif": linear.VIF,
    "ridge": linear.RIDGE,
    "gain": boosting.GAIN,
    "best-split": boosting.BEST_SPLIT,
    "boost": boosting.BOOST,
    "logistic-leaf": boosting.LOGISTIC_LEAF,
}


@cache
def exercises() -> dict[str, Exercise]:
    path = Path(lessons.__file__).parent / "_reference" / "exercises.yaml"
    fields = read_fields(path.read_text(encoding="utf-8"), path)
    wordings = msgspec.convert(fields, dict[str, Wording])
    return {name: Exercise(name, wordings[name], maths) for name, maths in _MATHS.items()}


def exercise_named(name: str) -> Exercise:
    """By its id, or by the name of its file."""
    key = name.casefold().removesuffix(".py").replace("_", "-")
    if key not in exercises():
        raise InputError(f"there is no exercise '{name}'; {suggestion(key, exercises())}")
    return exercises()[key]
