"""Finds the table among a file's rows: its header, and the titles, totals and notes around it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

import numpy as np

from tutor.errors import InputError
from tutor.files import limits
from tutor.files.delimited import Record
from tutor.files.numerals import is_gap, is_numeral, read_numerals
from tutor.files.sheet import SEPARATOR, Cells, Sheet
from tutor.files.wording import listed, place, quoted
from tutor.render.numbers import counted

_EDGE = 40  # rows at each end in which titles and notes are looked for
_CHUNK = 1000
_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|[合总小]计|σ)\b.{0,20}")
_MEAN = re.compile(r"(?:mean|average|avg|平均值?):?")


def find_table(name: str, records: Iterator[Record], delimiter: str, marks: str) -> Sheet:
    head = list(islice(records, _EDGE))
    if not head:
        raise InputError("it is empty; a table needs a row of names, then rows of values")
    limits.check_shape(0, max(len(cells) for _, cells in head))
    widths = Counter(len(cells) for _, cells in head if len(cells) > 1)
    width = widths.most_common(1)[0][0] if widths else 1
    numeric = _numeric_columns(head, width)
    start, header = _find_header(head, width, numeric)
    titles = head[: start - bool(header)]
    notes = [f"Skipped {_lines(titles)} above the table."] if titles else []
    if header and len(header) == width - 1 and _is_numbered(head[start:]):
        header = ["", *header]  # R and pandas print no name above their row numbers
    body = _Body(header, max(width, len(header)), delimiter)
    rows = head[start:]
    while chunk := list(islice(records, _CHUNK)):
        rows += chunk
        body.add(rows[:-_EDGE])
        rows = rows[-_EDGE:]
    end = len(rows)
    while end > 1 and _is_footer(rows[end - 1][1], rows[: end - 1], body, numeric):
        end -= 1
    body.add(rows[:end])
    if not body.lines:
        raise InputError("it has a header but no rows; add rows of values below it")
    if body.skipped:
        notes.append(f"Skipped {_lines(body.skipped)} inside the table: a comment or the header.")
    if rows[end:]:
        notes.append(f"Skipped {_lines(rows[end:])} below the table: a total or a note.")
    titled = zip(chain(header, [""] * body.width), map("".join, body.packs), strict=False)
    kept = [(title, packed) for title, packed in titled if title or packed.strip(SEPARATOR)]
    names = _names([title for title, _ in kept], notes)
    columns = tuple(Cells(n, packed, marks) for n, (_, packed) in zip(names, kept, strict=True))
    return Sheet(name, columns, np.array(body.lines), tuple(notes), delimiter)


class _Body:
    """Gathers rows into packed columns, a chunk at a time, and refuses ragged ones."""

    def __init__(self, header: list[str], width: int, delimiter: str) -> None:
        self.header, self.width, self.delimiter = header, width, delimiter
        self.named = _extent(header) or width
        # Cells past the header's last are most often one cell split in two.
        self.room = len(header) or width
        self.packs: list[list[str]] = [[] for _ in range(width)]
        self.lines: list[int] = []
        self.skipped: list[Record] = []

    def add(self, records: Sequence[Record]) -> None:
        rows = []
        for line, cells in records:
            if cells == self.header or _is_comment(cells):
                self.skipped.append((line, cells))
                continue
            rows.append(cells if len(cells) == self.room == self.width else self._fit(line, cells))
            self.lines.append(line)
        limits.check_shape(len(self.lines), self.width)
        for pack, column in zip(self.packs, zip(*rows, strict=True), strict=False):
            pack.append(SEPARATOR.join(column) + SEPARATOR)

    def _fit(self, line: int, cells: list[str]) -> list[str]:
        if _extent(cells) > self.room:
            count, fix = _extent(cells), f"put quotes round a cell that holds {self.delimiter!r}"
        elif len(cells) < self.named and self.delimiter != "\t":  # editors trim trailing tabs
            count, fix = len(cells), "write NA where a value is missing"
        else:
            return (cells + [""] * self.width)[: self.width]
        raise InputError(
            f"{place(len(self.lines), line)} has {counted(count, 'cell')}, "
            f"but the table has {counted(self.named, 'column')}; {fix}"
        )


def _extent(cells: list[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell), default=0)


def _is_word(cell: str) -> bool:
    return not is_gap(cell) and not is_numeral(cell)


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ") and not any(map(is_numeral, cells[1:]))


def _is_numbered(records: Sequence[Record]) -> bool:
    firsts = [cells[0] for _, cells in records]
    return any(firsts == [str(row + start) for row in range(len(firsts))] for start in (0, 1))


def _numeric_columns(head: Sequence[Record], width: int) -> list[int]:
    rows = [cells for _, cells in head if len(cells) >= width and sum(map(bool, cells)) > 1]
    columns = [[cell for cell in cells if not is_gap(cell)] for cells in zip(*rows, strict=False)]
    # A third is enough: in a tiny table the header and titles are much of the column.
    return [
        i for i, cells in enumerate(columns) if 3 * sum(map(is_numeral, cells)) >= len(cells) > 0
    ]


def _find_header(head: Sequence[Record], width: int, numeric: list[int]) -> tuple[int, list[str]]:
    """Where the rows of values start, and the header just before that, if there is one."""

    def holds_values(cells: list[str]) -> bool:
        expected = [cells[index] for index in numeric if index < len(cells)]
        alone = width > 1 and _extent(cells) == 1
        return not alone and any(map(is_numeral, expected)) and not any(map(_is_word, expected))

    def likeness(index: int) -> tuple[bool, bool, int, bool]:
        line, cells = head[index]
        words = sum(map(_is_word, cells))
        after_blank = index > 0 and line > head[index - 1][0] + 1
        spaced_out = index + 1 < len(head) and head[index + 1][0] > line + 1
        wide = _extent(cells) > 1 and len(cells) <= width + 1
        return wide, not _is_comment(cells), min(words, width), after_blank and not spaced_out

    first = next((i for i, (_, cells) in enumerate(head) if holds_values(cells)), len(head))
    if first == 0:
        return 0, []
    best = max(range(first), key=likeness)
    if width > 1 and _extent(head[best][1]) == 1:
        return first, []
    return best + 1, head[best][1]


def _is_footer(cells: list[str], above: Sequence[Record], body: _Body, numeric: list[int]) -> bool:
    filled = [cell for cell in cells if cell]
    if body.named > 1 and not any(map(is_numeral, cells)):
        labelled = filled[0].endswith(":") or ": " in filled[0] or filled[0][0] in "*#"
        if numeric and (labelled or (len(filled) == 1 and _is_word(cells[0]))):
            return True
    column, label = cells.index(filled[0]), filled[0].casefold()
    if any(row[column : column + 1] == filled[:1] for _, row in above):
        return False  # a category that happens to be called "total" or "average"
    if _MEAN.fullmatch(label):
        return column in numeric or all(_is_mean(cells, above, index) for index in numeric)
    return bool(_TOTAL.fullmatch(label))


def _is_mean(cells: list[str], above: Sequence[Record], column: int) -> bool:
    rows = [row for _, row in above if not _TOTAL.fullmatch(row[0].casefold())] + [cells]
    texts = [text for row in rows for text in row[column : column + 1] if not is_gap(text)]
    numerals = read_numerals(texts, ".,") if texts[1:] else None
    if numerals is None or not any(cells[column : column + 1]) or len(above) >= _EDGE - 2:
        return True
    return any(abs(v[:-1].mean() - v[-1]) <= 0.02 * abs(v[-1]) for v in numerals.values.values())


def _lines(records: Sequence[Record]) -> str:
    first = quoted(next(cell for cell in records[0][1] if cell))
    return f"line{'s' * (len(records) > 1)} {listed([line for line, _ in records])} ({first})"


def _names(titles: Sequence[str], notes: list[str]) -> list[str]:
    """A name of its own for every column."""
    if not any(titles):
        names = [f"x{index}" for index in range(1, len(titles))] + ["y"]
        notes.append(f"There is no header row, so the columns are named {listed(names)}.")
        return names
    names = []
    for index, title in enumerate(titles, 1):
        name = wanted = " ".join(title.split()) or f"column {index}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{wanted}_{copy}"
        if copy > 1 or not title:
            cause = "repeats a name" if title else "has no name"
            notes.append(f"Column {index} {cause}, so it is called {quoted(name)}.")
        names.append(name)
    return names
