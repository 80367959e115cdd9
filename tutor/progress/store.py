"""The log of events. It is only ever added to, and no fault in its file raises."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from tutor.progress.database import Database
from tutor.progress.events import Event, Kind
from tutor.progress.folder import home_folder
from tutor.progress.schema import COLUMNS, Row, from_micros, from_row, to_row

FILE = "progress.sqlite"

_CLEARS = """r.kind = 'reset' AND r.course = e.course
    AND (r.lesson = '' OR r.lesson = e.lesson) AND r.time >= e.time
    AND r.id NOT IN (SELECT question FROM {log} WHERE kind = 'restore')"""
_WORK = "e.kind NOT IN ('reset', 'restore')"
# Only the last test decides. Those before it are cheap, and spare most rows its search.
_LIVE = """WITH live AS (
    SELECT * FROM {log} AS e WHERE {work} AND (
        e.time > (SELECT ifnull(max(time), -1) FROM {log} WHERE kind = 'reset')
        OR e.lesson NOT IN (SELECT lesson FROM {log} WHERE kind = 'reset' AND lesson > '')
        AND e.time > (SELECT ifnull(max(time), -1) FROM {log} WHERE kind = 'reset' AND lesson = '')
        OR NOT EXISTS (SELECT 1 FROM {log} AS r WHERE {clears})
    )
) """.format(log="{log}", work=_WORK, clears=_CLEARS)
_LAST_RESET = """SELECT max(time) FROM {log}
    WHERE kind = 'reset' AND course = :course AND lesson IN ('', :lesson)"""
_LAST_CLEARED = "SELECT max(time) FROM {log} WHERE course = :course AND :lesson IN ('', lesson)"
_LAST_OF_KIND = "SELECT max(time) FROM {log} WHERE kind = :kind AND course = :course"
# What each kind of event must come after, whatever the clock says.
_FOLLOWS = {
    "reset": [_LAST_CLEARED],
    "page": [_LAST_RESET, _LAST_OF_KIND],
    "exam": [_LAST_RESET, _LAST_OF_KIND],
}


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = Database(folder / FILE)

    @classmethod
    def open(cls) -> "Store":
        return cls(home_folder())

    @property
    def notice(self) -> str:
        """A sentence for the screen if progress is not being saved or was set aside, else ''."""
        return self._database.notice

    @property
    def saved(self) -> bool:
        """False while progress is kept in memory alone."""
        return self._database.saved

    def append(self, event: Event) -> None:
        """Commit an event. If the clock has gone back, its time moves just enough to count."""
        where = {"kind": event.kind, "course": event.course, "lesson": event.lesson}
        for query in _FOLLOWS.get(event.kind, [_LAST_RESET]):
            [earliest] = self._database.select(query, where, _just_after)
            event = replace(event, time=max(event.time, earliest))
        self._database.insert([to_row(event)])

    def merge(self, events: Iterable[Event]) -> int:
        """Commit another log's events, all or none, at their own times. Gives how many were new."""
        known = self.ids()
        new = {event.id: to_row(event) for event in events if event.id not in known}
        self._database.insert(new.values())
        return len(new)

    def events(
        self, course: str | None = None, *, kind: Kind | None = None, lesson: str | None = None
    ) -> list[Event]:
        """The events that no reset has cleared, oldest first."""
        filters = {"course": course, "kind": kind, "lesson": lesson}
        tests = [f"{name} = :{name}" for name, value in filters.items() if value is not None]
        return self.read(f"FROM live WHERE {' AND '.join(tests) or 1}", **filters)

    def cleared(self) -> dict[str, set[str]]:
        """By the id of each event that is hidden, the ids of the resets that hide it."""
        query = f"SELECT e.id, r.id FROM {{log}} AS r, {{log}} AS e WHERE {_WORK} AND {_CLEARS}"
        found: dict[str, set[str]] = {}
        for event, reset in self.select(query):
            found.setdefault(event, set()).add(reset)
        return found

    def ids(self) -> set[str]:
        return {key for (key,) in self.select("SELECT id FROM {log}")}

    def history(self) -> list[Event]:
        """Every event, oldest first, including resets and what they cleared."""
        return self.read("FROM {log}")

    def read(self, source: str, **values: object) -> list[Event]:
        """The events that a FROM clause picks, oldest first. See `select`."""
        query = f"{_LIVE} SELECT {COLUMNS} {source} ORDER BY time, id"
        return self._database.select(query, values, from_row)

    def select(self, query: str, **values: object) -> list[Row]:
        """Run a SELECT over `live`, the events that still count, or `{log}`, all of them."""
        return self._database.select(_LIVE + query, values, tuple)

    def close(self) -> None:
        self._database.close()


def _just_after(row: Row) -> datetime:
    return from_micros(0 if row[0] is None else row[0] + 1)
