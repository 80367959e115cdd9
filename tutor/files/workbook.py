"""A table from an xlsx workbook."""

import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from tutor.errors import InputError
from tutor.files import limits
from tutor.files.delimited import Record
from tutor.files.numerals import is_numeral
from tutor.files.outline import find_table
from tutor.files.sheet import SEPARATOR, Sheet
from tutor.files.wording import listed, quoted

_FILLED_CELL = re.compile(rb" r=[\"']([A-Za-z]{1,9})(\d{1,12})[\"'][^<>/]*>")
_SHARED_CELL = re.compile(rb" t=[\"']s[\"'][^<>]*>\s*<[\w:]*v>(\d{1,12})<")
_MEASURING = 0.25  # the share of the time spent before the rows are read
# zipfile raises RuntimeError for a password or a compression method that it lacks.
_DAMAGE = (CalamineError, BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def read_workbook(name: str, data: bytes, marks: str, progress: limits.Progress) -> Sheet:
    """The first visible sheet that holds a table."""
    for done in _measure(data):
        progress(done * _MEASURING)
    page, others = _first_table(data)
    sheet = find_table(name, _records(page, marks[0], progress), ",", marks)
    notes = [f"Read the sheet {quoted(page.name)}, not {listed(others)}."] if others else []
    return replace(sheet, notes=(*notes, *sheet.notes))


def _damaged() -> InputError:
    return InputError("it is damaged, locked or not xlsx; save it again as xlsx or CSV")


def _measure(data: bytes) -> Iterator[float]:
    """Refuse what would swell past the limits, and yield the share that has been checked.

    Calamine fills the whole grid up to the farthest cell and copies a shared string into every
    cell that uses it. When that exhausts the memory, it aborts the process.
    """
    try:
        archive = ZipFile(io.BytesIO(data))
        archive.getinfo("xl/workbook.xml")
        members = archive.infolist()
        total = sum(member.file_size for member in members)
        _check_inflated(total)
        shared = b"".join(archive.read(m) for m in members if "sharedStrings" in m.filename)
        lengths = [len(text) for text in shared.split(b"si>")[1::2]]
        copied = done = 0
        for member in members:
            with archive.open(member) as part:
                rows = columns = 0
                rest = b""
                while chunk := part.read(2**20):
                    xml, rest = rest + chunk, chunk[-200:]
                    cells = _FILLED_CELL.findall(xml)
                    rows = max([rows, *map(int, {row for _, row in cells})])
                    columns = max([columns, *map(_column_number, {each for each, _ in cells})])
                    limits.check_shape(rows - 1, columns)
                    used = map(int, _SHARED_CELL.findall(xml))
                    copied += sum(lengths[index] for index in used if index < len(lengths))
                    _check_inflated(copied)
                    done += len(chunk)
                    yield done / total
    except _DAMAGE:
        raise _damaged() from None


def _check_inflated(size: int) -> None:
    if size > limits.MAX_INFLATED:
        raise InputError(
            f"it unpacks to over the limit of {limits.MAX_INFLATED >> 20} MB; save the table as CSV"
        )


def _column_number(letters: bytes) -> int:
    return sum((code - 64) * int(26**power) for power, code in enumerate(letters.upper()[::-1]))


def _first_table(data: bytes) -> tuple[CalamineSheet, list[str]]:
    """The sheet, and the names of the others."""
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for title in titles:
            page = book.get_sheet_by_name(title, load_merged_cells=False)
            top = (
                islice(_records(page, ".", limits.unwatched), limits.MARGIN)
                if page.width > 1
                else ()
            )
            if sum(any(map(is_numeral, cells)) for _, cells in top) > (len(titles) > 1):
                return page, [other for other in titles if other != title]
    except _DAMAGE:
        raise _damaged() from None
    raise InputError("no sheet holds a table; it needs two columns or more, with rows of numbers")


def _records(page: CalamineSheet, mark: str, progress: limits.Progress) -> Iterator[Record]:
    for line, row in enumerate(page.iter_rows(), 1):
        if line % 1000 == 0:
            progress(_MEASURING + (1 - _MEASURING) * min(line / page.height, 1))
        cells = [_text(value, mark) for value in row]
        if any(cells):
            yield line, cells


def _text(value: object, mark: str) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", mark)
    return str(value).replace(SEPARATOR, "").strip()
