"""An exam in progress: sealed, perhaps timed, and stored at every answer."""

import hashlib
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import ceil

import msgspec

from tutor.flow.view import Activity, Leave, Offer, Tick, View
from tutor.practice.drills.authored import Questions
from tutor.practice.exam.paper import Paper
from tutor.practice.exam.results import Results
from tutor.practice.exam.script import Script
from tutor.practice.exam.sitting import Sitting
from tutor.progress.events import BUILT_IN, Event
from tutor.progress.store import Store
from tutor.render.text import Line

HURRY = 60  # seconds left at which the clock changes colour


@dataclass(frozen=True)
class Saved:
    """`used` counts only the seconds spent in the exam, so a dropped connection costs none."""

    paper: Paper
    answers: tuple[str, ...] = ()
    at: int = 0
    used: float = 0
    id: str = field(default_factory=lambda: os.urandom(12).hex())
    handed_in: bool = False


def unfinished(store: Store) -> Saved | None:
    saved = _latest(store, "%")
    return None if saved and saved.handed_in else saved


def last_handed_in(store: Store) -> Saved | None:
    return _latest(store, '%"handed_in":true}')


def _latest(store: Store, pattern: str) -> Saved | None:
    query = """SELECT answer, max(time) FROM live
        WHERE kind = 'exam' AND course = :course AND answer LIKE :pattern"""
    state = store.select(query, course=BUILT_IN, pattern=pattern)[0][0]
    try:
        return msgspec.json.decode(state, type=Saved) if state else None
    except (msgspec.DecodeError, UnicodeError):
        return None


class Exam(Activity):
    sealed = True

    def __init__(
        self, store: Store, saved: Saved, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.store, self.saved, self.clock = store, saved, clock
        self.course = saved.paper.course()
        self.script = Script(saved.paper.problems(Questions(self.course)))
        self.sitting = Sitting(self.script, lambda _: self._hand_in(), changed=self._save)
        if len(saved.answers) == len(self.script.slots):
            self.script.answers = list(saved.answers)
            self.sitting.go(max(saved.at, 0))
        self._began = clock() - saved.used

    @property
    def left(self) -> float | None:
        minutes = self.saved.paper.minutes
        return minutes * 60 - (self.clock() - self._began) if minutes else None

    @property
    def over(self) -> bool:
        return self.left is not None and self.left <= 0

    def _save(self, handed_in: bool = False) -> None:
        answers, used = tuple(self.script.answers), round(self.clock() - self._began, 1)
        state = replace(
            self.saved, answers=answers, at=self.sitting.at, used=used, handed_in=handed_in
        )
        self.store.append(Event("exam", BUILT_IN, answer=msgspec.json.encode(state).decode()))

    def close(self) -> None:
        self.sitting.keep_typed()
        self._save()

    def _pause(self) -> Leave:
        self.close()
        return Leave.NOW

    def _hand_in(self) -> object:
        """Each answer's id comes from the exam's, so handing in again after a crash adds none."""
        self.sitting.keep_typed()
        events = [
            Event(
                "answer", self.course.key, "", each.question.id, each.question.skill, problem.seed,
                each.answer, each.verdict, each.slip,
                id=hashlib.sha256(f"{self.saved.id} {at}".encode()).hexdigest()[:24],
            )
            for at, (problem, each) in enumerate(self.script.outcomes(self.saved.paper.names))
        ]  # fmt: skip
        self.store.merge(events)
        self._save(handed_in=True)
        return Leave.NOW, self.results()

    def results(self) -> Results:
        remark = f"The paper's seed was {self.saved.paper.seed}."
        if self.over:
            remark = f"Time ran out. {remark}"
        return Results(self.script, lambda: Leave.NOW, remark)

    def _in_time(self, action: Callable[..., object]) -> Callable[..., object]:
        """Line-by-line mode cannot tick while it waits for a line, so every action looks too."""
        return lambda *typed: self._hand_in() if self.over else action(*typed)

    def view(self) -> View:
        view, left = self.sitting.view(), self.left
        offers = [replace(offer, run=self._in_time(offer.run)) for offer in view.offers]
        view = replace(view, title="Exam", offers=[*offers, Offer("leave", self._pause, "pause")])
        if left is None:
            return view
        if view.panel and (entry := view.panel.entry) and (changed := entry.changed):
            entry = replace(
                entry,
                submit=self._in_time(entry.submit),
                changed=lambda text: None if self.over else changed(text),
            )
            view = replace(view, panel=replace(view.panel, entry=entry))
        minutes, seconds = divmod(max(ceil(left), 0), 60)
        clock: Line = [(f"  {minutes}:{seconds:02} left", "warn" if left <= HURRY else "bold")]
        tick = Tick(1, self._in_time(lambda: None))
        return replace(view, status=[*(view.status or []), *clock], tick=tick)
