"""A table from a spreadsheet's workbook."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from tutor.errors import InputError
from tutor.files import limits
from tutor.files.delimited import Record
from tutor.files.outline import find_table
from tutor.files.sheet import SEPARATOR, Sheet
from tutor.files.wording import listed, quoted


def read_workbook(name: str, data: bytes, marks: str, progress: limits.Progress) -> Sheet:
    """The first visible sheet that holds a table."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        titles = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        for title in titles:
            page = book.get_sheet_by_name(title)
            if page.height > 1 and page.width > 1:
                break
        else:
            raise InputError("no sheet holds a table; it needs two columns and a row of values")
    except (CalamineError, zipfile.BadZipFile, zlib.error):
        raise InputError(
            "it is damaged, locked or not xlsx; save it again as xlsx or CSV"
        ) from None
    sheet = find_table(name, _records(page, marks[0], progress), ",", marks)
    if others := [other for other in titles if other != title]:
        note = f"Read the sheet {quoted(title)}, not {listed(others)}."
        return replace(sheet, notes=(note, *sheet.notes))
    return sheet


def _records(page: CalamineSheet, mark: str, progress: limits.Progress) -> Iterator[Record]:
    for line, row in enumerate(page.iter_rows(), 1):
        if line % 1000 == 0:
            progress(min(line / page.height, 1))
        cells = [_text(value, mark) for value in row]
        if any(cells):
            yield line, cells


def _text(value: object, mark: str) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", mark)
    return str(value).replace(SEPARATOR, "").strip()
