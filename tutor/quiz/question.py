"""What every kind of question has in common. All prose here is Markdown with $maths$."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tutor.quiz.facts import Fact

if TYPE_CHECKING:
    from tutor.quiz.attempt import Attempt, Recorder

# `partial` is a derivation that holds so far. `follows` is right given an earlier wrong answer.
Kind = Literal["correct", "convention", "slip", "wrong", "unreadable", "partial", "follows"]


@dataclass(frozen=True)
class Verdict:
    """`read_as` is plain text. `value` is the number given, kept for follow-through marks."""

    kind: Kind
    read_as: str = ""
    message: str = ""
    slip: str = ""
    value: float | None = None

    @property
    def right(self) -> bool:
        return self.kind in ("correct", "convention")


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    """`hints` climb from the idea to the formula with numbers; the worked `solution` comes last.

    `hides` are the facts to keep off the screen until this is answered. `explain` is an author's
    remark, shown afterwards.
    """

    prompt: str
    hints: tuple[str, ...] = ()
    solution: str = ""
    explain: str = ""
    hides: tuple[Fact, ...] = ()
    id: str = ""
    skill: str = ""

    @abstractmethod
    def mark(self, text: str) -> Verdict:
        """Judge any text at all, without raising."""

    @abstractmethod
    def echo(self, text: str) -> str:
        """How half-typed text is being read, or why it cannot be yet. It never marks."""

    @abstractmethod
    def model_answer(self) -> str:
        """The right answer, as a learner would type it."""

    def worked(self) -> str:
        """The solution as it is shown, which may be slower to make than `solution`."""
        return self.solution

    def slip_answers(self) -> dict[str, str]:
        """For each slip that this question recognises, an answer that commits it."""
        return {}

    def asked(self) -> str:
        """The prompt, with what the learner needs to answer: precision, options or symbols."""
        return self.prompt

    def begin(self, record: "Recorder") -> "Attempt":
        """A fresh go at this question, whose outcomes go to `record`."""
        from tutor.quiz.attempt import Attempt

        return Attempt(self, record)

    def verify(self) -> list[str]:
        """The author's mistakes that only this kind of question can find."""
        return []
