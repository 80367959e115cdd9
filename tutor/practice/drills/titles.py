"""What each skill is called. Nothing heavy is imported, so any screen can afford a title."""

from tutor.course.catalogue import built_in

# In the order that the course teaches them, which is the order of the drill menu and of a paper.
TITLES = {
    "base-score": "The first guess",
    "residual": "A residual in boosting",
    "similarity": "The similarity score",
    "threshold": "Where a threshold goes",
    "gain": "The gain of a split",
    "best-split": "Choosing the split",
    "best-gain": "The highest gain",
    "prune": "Kept or pruned",
    "leaves-left": "Pruning a whole tree",
    "child-weight": "The least weight of a child",
    "leaf": "The value of a leaf",
    "prediction": "A prediction from trees",
    "mean-squared-error": "The loss after a round",
    "second-gain": "A gain in the second round",
    "second-leaf": "A leaf in the second round",
    "alpha-leaf": "A leaf under α",
    "logistic-score": "A score under the logistic loss",
    "logistic-gain": "A gain under the logistic loss",
    "logistic-leaf": "A leaf under the logistic loss",
    "logistic-weight": "A child's weight under the logistic loss",
    "boosting-error": "Find the error in a boosting round",
    "boosting-round": "A whole boosting round",
}


def skill_title(name: str) -> str:
    """Plain text, for a computed skill or for a lesson's own `lesson-id/question-id`."""
    lesson, _, question = name.rpartition("/")
    words = question.replace("-", " ")
    if source := built_in().sources.get(lesson) if lesson else None:
        return f"{source.header.title}: {words}"
    return TITLES.get(name, words.capitalize())
