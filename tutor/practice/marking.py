"""Marking a whole problem at once, so that an early error is paid for only once."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tutor.practice.problem import Problem
from tutor.quiz.attempt import Outcome
from tutor.quiz.boosting.cuts import read_cut
from tutor.quiz.boosting.picking import SplitQuestion
from tutor.quiz.number import NumberQuestion
from tutor.quiz.question import Question, Verdict
from tutor.render.numbers import counted, number

Given = Mapping[Hashable, float]


@dataclass(frozen=True, kw_only=True)
class FollowedSplit(SplitQuestion):
    """The choice of a split, where the learner's own gains may point to another one."""

    given: Given = field(default_factory=dict)

    def mark(self, text: str) -> Verdict:
        verdict = super().mark(text)
        if verdict.right or (at := self._candidate(text)) is None or not self.given:
            return verdict
        gains = [self.node.candidate(each).gain for each in range(len(self.node.candidates))]
        theirs = [self.given.get(gain.key, gain.following(self.given)) for gain in gains]
        if theirs[at] < max(theirs):
            return verdict
        said = "That has the highest of your own gains, so the method is right."
        return Verdict("follows", verdict.read_as, said)

    def _candidate(self, text: str) -> int | None:
        if super().mark(text).kind == "unreadable":
            return None
        return self.node.candidates.find(read_cut(text, self.node.of.data))

    def carried(self, text: str) -> Given:
        """The sums that this split would give the two leaves."""
        if (at := self._candidate(text)) is None:
            return {}
        pairs = zip(self.node.best.sides, self.node.candidate(at).sides, strict=True)
        return {
            true.key: theirs.following(self.given)
            for right, chosen in pairs
            for true, theirs in ((right.total, chosen.total), (right.size, chosen.size))
        }


@dataclass(frozen=True)
class Marked:
    """A part that was left blank has no verdict."""

    question: Question
    answer: str
    verdict: Verdict | None

    @property
    def earned(self) -> bool:
        return self.verdict is not None and (self.verdict.right or self.verdict.kind == "follows")

    def own_working(self) -> str:
        """What the learner's earlier answers should have led to, if not to the right answer."""
        question = self.question
        if not isinstance(question, NumberQuestion) or (self.verdict and self.verdict.right):
            return ""
        answer, given = question.answer, question.given
        try:
            value = answer.following(given)
        except (ArithmeticError, ValueError):
            return ""
        if not math.isfinite(value) or (own := number(value, answer.decimals)) == str(answer):
            return ""
        if question.skill != "leaf":
            return f"Your own earlier answers lead to {own}. The right ones give:"
        total, size = (given.get(part.key, part.following(given)) for part in answer.parts)
        holds = f"{counted(round(size), 'row')} and Σr\xa0=\xa0{number(total)}"
        return f"Your own leaf has {holds}, so its value is {own}. XGBoost's is:"

    def outcome(self, hints: int = 0) -> Outcome:
        """With no second try, an unfinished answer is a wrong one."""
        if self.verdict is None:
            return Outcome(self.question, "", "skipped", "", hints)
        kind = "wrong" if self.verdict.kind in ("partial", "unreadable") else self.verdict.kind
        return Outcome(self.question, self.answer, kind, self.verdict.slip, hints)


def _final_verdict(question: Question, answer: str) -> Verdict:
    """It is too late to ask for more decimals."""
    verdict = question.mark(answer)
    coarse = verdict.kind == "unreadable" and verdict.value is not None
    if not (coarse and isinstance(question, NumberQuestion)):
        return verdict
    said = f"That is wrong at the precision asked, {counted(question.answer.decimals, 'decimal')}."
    return replace(verdict, kind="wrong", message=said)


def mark(problem: Problem, answers: Sequence[str]) -> list[Marked]:
    given: dict[Hashable, float] = {}
    marked = []
    for question, answer in zip(problem.parts, answers, strict=True):
        if isinstance(question, NumberQuestion | FollowedSplit):
            question = replace(question, given=dict(given))
        verdict = _final_verdict(question, answer) if answer else None
        marked.append(Marked(question, answer, verdict))
        # Once there is an error, right answers are carried too: as the learner rounded them.
        if verdict is None or verdict.kind == "convention" or (verdict.right and not given):
            continue
        if isinstance(question, FollowedSplit):
            given |= question.carried(answer)
        elif isinstance(question, NumberQuestion) and verdict.value is not None:
            given[question.answer.key] = verdict.value
    return marked
