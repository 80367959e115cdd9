"""Builds a sheet from a file's rows, with a note of each line that is not part of the table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest

import numpy as np

from tutor.errors import InputError
from tutor.files import limits, margins
from tutor.files.delimited import Record
from tutor.files.numerals import is_numeral
from tutor.files.sheet import SEPARATOR, Cells, Sheet, pack
from tutor.files.wording import listed, place, quoted
from tutor.render.numbers import counted

_CHUNK = 1000


def find_table(name: str, records: Iterator[Record], delimiter: str, marks: str) -> Sheet:
    head = list(islice(records, limits.MARGIN))
    if not head:
        raise InputError("it is empty; a table needs a row of names, then rows of values")
    limits.check_shape(0, max(len(cells) for _, cells in head))
    widths = Counter(len(cells) for _, cells in head if len(cells) > 1)
    width = widths.most_common(1)[0][0] if widths else 1
    numeric = margins.numeric_columns(head, width)
    start, header = margins.find_header(head, width, numeric)
    titles, rows = head[: start - bool(header)], head[start:]
    notes = [f"Skipped {_lines(titles)} above the table."] if titles else []
    if not header and len(head) < limits.MARGIN and margins.is_sideways(rows):
        notes.append("The table runs sideways, so each line is read as a column.")
        lying = [Cells(c[0], pack(c[1 : margins.extent(c)]), marks) for _, c in rows]
        lines = np.zeros(len(lying[0].texts()), np.intp)
        return Sheet(name, tuple(lying), lines, tuple(notes), delimiter)
    if any(map(is_numeral, header)):
        notes.append(f"Line {head[start - 1][0]} is taken as the header, though it holds numbers.")
    if delimiter.isspace() and len(header) == width - 1 > 0 and _is_numbered(rows):
        header = ["", *header]  # R and pandas print no name above their row numbers
    body = _Body(header, max(width, len(header)), delimiter)
    notes += body.read(rows, records, numeric)
    titled = zip_longest(header, map("".join, body.packs), fillvalue="")
    kept = [(title, packed) for title, packed in titled if title or packed.strip(SEPARATOR)]
    names = _names([title for title, _ in kept], notes)
    columns = tuple(Cells(n, packed, marks) for n, (_, packed) in zip(names, kept, strict=True))
    return Sheet(name, columns, np.array(body.lines), tuple(notes), delimiter)


class _Body:
    """Gathers rows into packed columns, a chunk at a time, and refuses ragged ones."""

    def __init__(self, header: list[str], width: int, delimiter: str) -> None:
        self.header, self.width, self.delimiter = header, width, delimiter
        self.named = margins.extent(header) or width
        # Cells past the header's last are most often one cell split in two.
        self.room = len(header) or width
        self.packs: list[list[str]] = [[] for _ in range(width)]
        self.lines: list[int] = []
        self.skipped: list[Record] = []

    def read(self, rows: list[Record], rest: Iterator[Record], numeric: list[int]) -> list[str]:
        """Take in every row but the footers, and return notes of what was skipped."""
        while chunk := list(islice(rest, _CHUNK)):
            rows = rows + chunk
            self._add(rows[: -limits.MARGIN])
            rows = rows[-limits.MARGIN :]
        end = len(rows)
        while end > 1 and margins.is_footer(
            rows[end - 1][1], self.named, numeric, partial(self._column, rows[: end - 1])
        ):
            end -= 1
        self._add(rows[:end])
        if not self.lines:
            raise InputError("it has a header but no rows; add rows of values below it")
        places = [
            (self.skipped, "inside the table: a comment or the header again"),
            (rows[end:], "below the table: a total or a note"),
        ]
        return [f"Skipped {_lines(records)} {where}." for records, where in places if records]

    def _column(self, waiting: Sequence[Record], index: int) -> list[str]:
        added = "".join(self.packs[index]).split(SEPARATOR) if index < self.width else []
        return added + [cells[index] for _, cells in waiting if index < len(cells)]

    def _add(self, records: Sequence[Record]) -> None:
        rows = []
        for line, cells in records:
            if cells == self.header or margins.is_comment(cells):
                self.skipped.append((line, cells))
                continue
            rows.append(cells if len(cells) == self.room == self.width else self._fit(line, cells))
            self.lines.append(line)
        limits.check_shape(len(self.lines), self.width)
        for packs, column in zip(self.packs, zip(*rows, strict=True), strict=False):
            packs.append(SEPARATOR.join(column) + SEPARATOR)

    def _fit(self, line: int, cells: list[str]) -> list[str]:
        if (count := margins.extent(cells)) > self.room:
            fix = f"put quotes round a cell that holds {self.delimiter!r}, or name the extra column"
        elif len(cells) < self.named and self.delimiter != "\t":  # editors trim trailing tabs
            count, fix = len(cells), "write NA where a value is missing"
        else:
            return (cells + [""] * self.width)[: self.width]
        raise InputError(
            f"{place(len(self.lines), line)} has {counted(count, 'cell')}, "
            f"but the table has {counted(self.named, 'column')}; {fix}"
        )


def _is_numbered(records: Sequence[Record]) -> bool:
    firsts = [cells[0] for _, cells in records]
    return any(firsts == [str(row + start) for row in range(len(firsts))] for start in (0, 1))


def _lines(records: Sequence[Record]) -> str:
    first = quoted(next(cell for cell in records[0][1] if cell))
    return f"line{'s' * (len(records) > 1)} {listed([line for line, _ in records])} ({first})"


def _names(titles: Sequence[str], notes: list[str]) -> list[str]:
    """A name of its own for every column."""
    if not any(titles):
        made = [f"x{index}" for index in range(1, len(titles))] + ["y"]
        notes.append(f"There is no header row, so the columns are named {listed(made)}.")
        return made
    names: dict[str, None] = {}
    for index, title in enumerate(titles, 1):
        name = wanted = " ".join(title.split()) or f"column {index}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{wanted}_{copy}"
        if copy > 1 or not title:
            cause = "repeats a name" if title else "has no name"
            notes.append(f"Column {index} {cause}, so it is called {quoted(name)}.")
        names[name] = None
    return list(names)
