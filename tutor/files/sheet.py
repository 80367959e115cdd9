"""A table as its owner wrote it: cells of text, and how each column reads."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tutor.files.numerals import is_gap, is_numeral, undressed
from tutor.files.readings import Reading, read_column
from tutor.files.wording import place, quoted

SEPARATOR = "\0"


@dataclass(frozen=True, eq=False)
class Cells:
    """One column, packed in one string: a string for each cell takes eight times the memory.

    Each cell ends with SEPARATOR. `marks` are the decimal marks that it may be read with.
    """

    header: str
    packed: str = field(repr=False)
    marks: str = ".,"

    def texts(self) -> list[str]:
        return self.packed.split(SEPARATOR)[:-1]

    def text(self, row: int) -> str:
        return self.packed[self._starts[row] : self._starts[row + 1] - 1]

    def spliced(self, start: int, stop: int, texts: Sequence[str]) -> "Cells":
        before, after = self.packed[: self._starts[start]], self.packed[self._starts[stop] :]
        return replace(self, packed=before + pack(texts) + after)

    @cached_property
    def options(self) -> dict[str, Reading]:
        return read_column(self.header, self.texts(), self.marks)

    @cached_property
    def _starts(self) -> NDArray[np.intp]:
        return np.cumsum([0, *(len(text) + 1 for text in self.texts())])


def pack(texts: Sequence[str]) -> str:
    return "".join(text.replace(SEPARATOR, "").strip() + SEPARATOR for text in texts)


@dataclass(frozen=True, eq=False)
class Sheet:
    """Rows and columns count from 0. An edit gives a new sheet, and reads only what changed.

    `lines` holds each row's line in the file, or 0. `notes` say what was skipped around the
    table. `delimiter` is what parted the cells, which is a clue to the decimal mark.
    """

    name: str
    columns: tuple[Cells, ...]
    lines: NDArray[np.intp] = field(repr=False)
    notes: tuple[str, ...] = ()
    delimiter: str = ","
    train_rows: int | None = None

    @property
    def headers(self) -> tuple[str, ...]:
        return tuple(column.header for column in self.columns)

    @property
    def rows(self) -> int:
        return len(self.lines)

    def cell(self, row: int, column: int) -> str:
        return self.columns[column].text(row)

    def where(self, row: int, column: int) -> str:
        return f"{place(row, self.lines[row])}, column {quoted(self.columns[column].header)}"

    @cached_property
    def readings(self) -> tuple[Reading, ...]:
        shown = {next(iter(c.options)) for c in self.columns if len(c.options) == 1} - {""}
        if self.delimiter == ",":  # programs that write decimal commas part cells some other way
            shown.add(".")
        return tuple(self._settled(column, shown) for column in self.columns)

    def _settled(self, column: Cells, shown: set[str]) -> Reading:
        """Choose between 1,234 as a thousand and as a fraction, by the marks shown elsewhere."""
        options = column.options
        if len(options) == 1:
            return next(iter(options.values()))
        point, comma = options["."], options[","]
        row = int(np.argmax(np.abs(point.values - comma.values) > 0))
        cell = column.text(row)
        points_only = "," not in column.packed
        if len(shown) == 1:
            mark = next(iter(shown))
        elif undressed(cell)[1] in ("$", "£", "¥") or (
            points_only and self.delimiter != ";" and not shown
        ):
            mark = "."
        else:
            cause = (
                f"{quoted(cell)} could be {point.values[row]:g} or {comma.values[row]:g}; "
                "pass --decimal . for the first or --decimal , for the second"
            )
            return replace(point, kind="faulty", reason=cause, row=row)
        chosen = options[mark]
        if chosen.kind != "number" or (mark == "." and points_only):
            return chosen
        example = f" ({quoted(cell)} is {chosen.values[row]:g})"
        return replace(chosen, reason=chosen.reason + example)

    def with_cell(self, row: int, column: int, text: str) -> "Sheet":
        columns = list(self.columns)
        columns[column] = columns[column].spliced(row, row + 1, [text])
        return replace(self, columns=tuple(columns))

    def with_row_added(self) -> "Sheet":
        columns = tuple(replace(c, packed=c.packed + SEPARATOR) for c in self.columns)
        return replace(self, columns=columns, lines=np.append(self.lines, 0))

    def without_row(self, row: int) -> "Sheet":
        train = self.train_rows
        return replace(
            self,
            columns=tuple(column.spliced(row, row + 1, []) for column in self.columns),
            lines=np.delete(self.lines, row),
            train_rows=train - 1 if train and row < train else train,
        )

    def to_csv(self) -> str:
        """With commas between cells and decimal points, so that its numbers read back the same."""
        columns = []
        for column, reading in zip(self.columns, self.readings, strict=True):
            texts = column.texts()
            if reading.mark == ",":
                texts = [t if is_gap(t) else t.replace(".", "").replace(",", ".") for t in texts]
            columns.append(map(_inert, [column.header, *texts]))
        out = io.StringIO()
        csv.writer(out, lineterminator="\n").writerows(zip(*columns, strict=True))
        return out.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    risky = len(text) > 1 and text[0] in "=+-@" and not is_gap(text)
    return "'" + text if risky and (text[0] == "=" or not is_numeral(text)) else text
