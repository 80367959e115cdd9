"""Every drill by name: one for each computed skill, then the variants and the long forms."""

from collections.abc import Collection
from functools import cache

from tutor.practice.drills import boosting, linear, patterns, planted, worksheets
from tutor.practice.drills.recipe import Drill, asking
from tutor.practice.drills.titles import TITLES
from tutor.practice.problem import Problem
from tutor.quiz.registry import SKILLS, parameters, subject_kinds

# By the name of the folder that holds their lessons.
PARTS = {"linear": "Linear regression", "xgboost": "XGBoost"}
MAX_SEEDS = 20  # to try, for a question that can catch a given slip

_LONG_FORMS = (
    ("residual-pattern", "linear", patterns.residual_plot),
    ("loss-pattern", "linear", patterns.loss_curve),
    ("fit-error", "linear", planted.fit_error),
    ("whole-fit", "linear", worksheets.whole_fit),
    ("boosting-error", "xgboost", planted.boosting_error),
    ("boosting-round", "xgboost", worksheets.boosting_round),
)
WORKSHEETS = ("whole-fit", "boosting-round")


def computed_skills() -> list[str]:
    """The others are worded by a lesson's author, and have no numbers to draw again."""
    return [name for name, skill in SKILLS.all().items() if "prompt" not in parameters(skill)]


@cache
def drills() -> dict[str, Drill]:
    found = [Drill(name, name, part, draw) for name, part, draw in _LONG_FORMS]
    for name in computed_skills():
        kind = subject_kinds(parameters(SKILLS.find(name))["of"][0])[0].kind
        for part, topic in ("linear", linear), ("xgboost", boosting):
            if drawer := topic.SPECIAL.get(name) or topic.KINDS.get(kind):
                found.append(Drill(name, name, part, asking(name, drawer)))
    for name, (skill, slip, drawer) in boosting.VARIANTS.items():
        found.append(Drill(name, skill, "xgboost", asking(skill, drawer), slip))
    order = {name: at for at, name in enumerate(TITLES)}
    found.sort(key=lambda drill: (drill.part, order.get(drill.name, len(order))))
    return {drill.name: drill for drill in found}


def drill_for(skill: str, slips: Collection[str]) -> Drill:
    """The skill's drill, or its variant in which one of these slips can be made."""
    variants = (d for d in drills().values() if d.skill == skill and d.exposes in slips)
    return next(variants, drills()[skill])


def exposing(skill: str, slip: str, seed: int) -> Problem:
    """The first problem from this seed on that can catch the slip; failing that, the last tried."""
    drill = drill_for(skill, [slip])
    for problem in map(drill.problem, range(seed, seed + MAX_SEEDS)):
        if any(slip in part.slip_answers() for part in problem.parts):
            break
    return problem
