"""Progress as files: an export to carry to another machine, and a report to hand in."""

import csv
import io
import json
import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

import msgspec

from tutor.errors import InputError
from tutor.progress.askings import Asking, askings
from tutor.progress.events import VERDICTS, Event
from tutor.progress.folder import write_atomically
from tutor.progress.replay import memories
from tutor.progress.store import FILE, Store
from tutor.render.text import printable

HEADER = {"format": "byhand progress", "version": 1}
MAX_MEGABYTES = 100
REPORT_COLUMNS = (
    "time", "course", "lesson", "question", "skill", "seed",
    "attempts", "hints", "verdict", "slips", "answer", "earlier answers",
)  # fmt: skip

_FIELDS = {field.name for field in fields(Event)}
_NUMBER = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")


def export_events(store: Store, path: Path) -> int:
    """Write the whole log as JSON lines, resets included. Gives the number of events."""
    events = store.history()
    _write(store, path, msgspec.json.Encoder().encode_lines([HEADER, *events]), len(events))
    return len(events)


def read_export(path: Path) -> list[Event]:
    """Every event of an export, which is refused whole if any line is bad."""
    lines = _read(path).splitlines()
    _check_header(path, lines[0] if lines else b"")
    events = []
    for number, line in enumerate(lines[1:], 2):
        try:
            events += [_event(line)] if line.strip() else []
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            cause = "not valid JSON" if isinstance(error, json.JSONDecodeError) else str(error)
            problem = f"line {number}: {printable(cause)[:120]}; nothing was added"
            raise _refusal(path, f"{problem}, so export it again") from None
    return events


def import_events(store: Store, events: Sequence[Event]) -> tuple[int, int]:
    """Gives (added, already known)."""
    added = store.merge(events)
    if not store.saved:
        raise InputError(f"the file was not imported. {store.notice}")
    memories(store)  # old answers mean a full replay: better here than on the home screen
    return added, len(events) - added


def hidden_since(store: Store, events: Sequence[Event]) -> tuple[int, list[Event]]:
    """How many of an export's events only resets that it lacks hide, and what would undo those."""
    ids = {event.id for event in events}
    hidden = [by for key, by in store.cleared().items() if key in ids and by.isdisjoint(ids)]
    return len(hidden), [Event("restore", question=reset) for reset in set[str]().union(*hidden)]


def write_report(store: Store, path: Path, course: str | None = None) -> int:
    """Write a CSV row for each asking of a question. Gives the number of rows."""
    rows = [_report_row(asking) for asking in askings(store.events(course, kind="answer"))]
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([REPORT_COLUMNS, *rows])
    _write(store, path, text.getvalue().encode("utf-8-sig"), len(rows))  # Excel needs the mark
    return len(rows)


def _report_row(asking: Asking) -> list[str | int]:
    tries = asking.tries
    last = tries[-1]
    cells: list[str | int] = [
        last.time.isoformat(timespec="seconds"),
        last.course,
        last.lesson,
        last.question,
        last.skill,
        "" if last.seed is None else last.seed,
        sum(event.verdict not in ("skipped", "partial") for event in tries),
        max(event.hints for event in tries),
        last.verdict,
        " ".join(dict.fromkeys(event.slip for event in tries if event.slip)),
        last.answer,
        "\n".join(event.answer for event in tries[:-1]),
    ]
    return [_inert(cell) if isinstance(cell, str) else cell for cell in cells]


def _inert(cell: str) -> str:
    """Text that a spreadsheet will not run as a formula, nor a terminal obey."""
    cell = "\n".join(map(printable, cell.split("\n")))
    start = unicodedata.normalize("NFKC", cell).lstrip()
    formula = start.startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(cell)
    return "'" + cell if formula else cell


def _check_header(path: Path, line: bytes) -> None:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != HEADER["format"]:
        raise _refusal(path, "not a progress export; give a file that `byhand progress` exported")
    if header.get("version") != HEADER["version"]:
        raise _refusal(path, "exported by a newer byhand; upgrade this one to import it")


def _event(line: bytes) -> Event:
    record = json.loads(line)
    event = msgspec.convert(record, Event)
    # A missing id would be made up afresh, and the event doubled at every import.
    if odd := _FIELDS.symmetric_difference(record):
        raise ValueError(f"the field '{min(odd)}' is missing or unknown")
    if not (event.id and event.id.isprintable()):
        raise ValueError("the id is empty or damaged")
    if event.time.tzinfo is None or not 1970 <= event.time.year < 3000:
        raise ValueError("the time is out of range or has no zone")
    if not 0 <= event.hints < 2**31:
        raise ValueError("the number of hints is out of range")
    if event.verdict and event.verdict not in VERDICTS:
        raise ValueError(f"unknown verdict '{event.verdict}'")
    return event


def _read(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 10**6
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise _refusal(path, f"cannot be read ({error.strerror}); check the path") from None
    if len(content) > limit:
        raise _refusal(path, f"larger than {MAX_MEGABYTES} MB; check that it is a progress export")
    return content


def _write(store: Store, path: Path, content: bytes, count: int) -> None:
    if not count and not store.saved:  # an unreadable log must not replace a good backup
        raise _refusal(path, f"not written, as no progress could be read. {store.notice}")
    try:
        target = Path(os.path.realpath(path))
        if target == (store.folder / FILE).resolve() or (path.exists() and not path.is_file()):
            raise _refusal(path, "cannot be replaced; give the name of an ordinary file")
        write_atomically(target, content)
    except OSError as error:
        raise _refusal(path, f"cannot be written ({error.strerror}); choose another path") from None


def _refusal(path: Path, reason: str) -> InputError:
    return InputError(f"{printable(str(path))}: {reason}")
