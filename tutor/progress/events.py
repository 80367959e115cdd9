"""The one kind of record that progress is made of."""

import os
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

Kind = Literal["answer", "page", "finished", "reset", "restore", "exam"]

BUILT_IN = "byhand"  # the course that ships with the tutor
RIGHT = ("correct", "convention")
MISSED = ("slip", "wrong")
SELF_RATINGS = ("again", "hard", "good", "easy")
VERDICTS = (*RIGHT, *MISSED, "partial", "follows", "skipped", *SELF_RATINGS)


@dataclass(frozen=True, slots=True)
class Event:
    """Something a learner did.

    An answer given in practice has no `lesson`. A reset clears its lesson or, with none, its whole
    course. A restore undoes the reset whose id is its `question`. An exam event carries the state
    of an exam in `answer`.
    """

    kind: Kind
    course: str = ""
    lesson: str = ""
    question: str = ""
    skill: str = ""
    seed: int | None = None
    answer: str = ""
    verdict: str = ""
    slip: str = ""
    hints: int = 0
    page: str = ""
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    time: datetime = field(default_factory=lambda: datetime.now(UTC))
