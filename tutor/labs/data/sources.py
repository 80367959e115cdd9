"""The ways to bring in a table: pasted or typed, from a file, or one of the built-in ones."""

import re
from collections.abc import Callable
from functools import partial

from tutor.errors import InputError
from tutor.files.sheet import Sheet
from tutor.files.sources import builtin_tables, open_sheet, sheet_from_text
from tutor.flow.menu import Item, Menu
from tutor.flow.pages import Asking
from tutor.flow.view import Activity, Entry, Leave, Offer, Panel, View, moves
from tutor.flow.waiting import patiently
from tutor.render.layout import Stack
from tutor.render.panes import Pane, Panes
from tutor.render.table import Listing, Row
from tutor.render.text import Text

Then = Callable[[Sheet], object]
TYPED = "your table"
_HOW = (
    "Paste a table from a spreadsheet, a web page or your notes; or type it, a row to a line, with "
    "the column names first and the target last. Part the cells with spaces, commas or |."
)


def pasted(text: str, then: Then) -> object:
    lines = re.sub(r"\r\n?", "\n", text)  # a terminal sends each line break as a carriage return
    return patiently("Reading the table", lambda _: sheet_from_text(lines, TYPED), then)


def source_menu(then: Then) -> Activity:
    def instead(sheet: Sheet) -> object:
        return Leave.NOW, then(sheet)

    def read(source: str) -> object:
        if source == "-":
            raise InputError("Standard input is the keyboard here. Paste the table instead.")
        name = source.strip("'\"")  # as a file manager writes a dropped file's path
        return patiently(
            "Reading the table", lambda report: open_sheet(name, progress=report), instead
        )

    def ask_for_file() -> Activity:
        return Asking("Which file? It may be CSV, TSV or xlsx.", read)

    items = [
        Item("Paste or type a table", lambda: Typing(instead), name="paste", group="Your own"),
        Item("Open a file", ask_for_file, name="file", group="Your own"),
        *(
            Item(name, partial(read, name), group="Built in", name=name, about=table.credit)
            for name, table in builtin_tables().items()
        ),
    ]
    return Menu("Data", "Choose a table", items)


class Typing(Activity):
    def __init__(self, then: Then) -> None:
        self.then = then
        self.lines: list[str] = []

    def _read(self, text: str) -> object:
        return pasted(text, lambda sheet: (Leave.NOW, *moves(self.then(sheet))))

    def _add(self, line: str) -> object:
        if line:
            self.lines.append(line)
        return self._read("\n".join(self.lines)) if self.lines and not line else None

    def _paste(self, text: str) -> object:
        self.lines += [line for line in re.split(r"\r\n?|\n", text) if line.strip()]
        return self._add("") if len(self.lines) > 1 else None

    def view(self) -> View:
        lines = self.lines
        so_far = Listing(
            [],
            len(lines),
            lambda at: Row([lines[at].expandtabs(4)[:200]]),
            len(lines) - 1,
            ["left"],
        )
        body = Panes(
            [[Pane("Your table", Stack([Text(_HOW), *([so_far] if lines else [])]), grows=True)]]
        )
        prompt = f"Row {len(lines)}, or an empty line to finish:" if lines else "The column names:"
        panel = Panel(Text(prompt), Entry(self, self._add, label="add", optional=True))
        offers = [Offer("undo", lines.pop, "remove row")] if lines else []
        return View("Data", body, offers, panel=panel, paste=self._paste)
