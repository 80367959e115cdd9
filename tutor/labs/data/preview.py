"""A table as it was read, where cells are mended and the target and features are chosen."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from tutor.errors import InputError
from tutor.files.encode import Model, default_target, encode, find_column
from tutor.files.paths import typed_path, write_new
from tutor.files.sheet import Sheet
from tutor.files.wording import listed
from tutor.flow.pages import Asking
from tutor.flow.view import Activity, Leave, Notice, Offer, Panel, View
from tutor.labs.data.grid import Grid
from tutor.render.layout import Stack
from tutor.render.numbers import counted
from tutor.render.panes import Pane, Panes
from tutor.render.text import Span, Text

QUICK_CELLS = 200_000  # past this, the notes wait until the table is used


@dataclass(frozen=True, eq=False)
class Choice:
    """With no `target` it is the last column; with no `features`, every other usable one."""

    sheet: Sheet
    target: str | None = None
    features: tuple[str, ...] | None = None
    unsaved: bool = False  # pasted, typed or edited, and in no file

    @property
    def goal(self) -> int:
        return find_column(self.sheet, self.target) if self.target else default_target(self.sheet)

    @property
    def included(self) -> list[int]:
        if self.features is not None:
            return [find_column(self.sheet, name) for name in self.features]
        readings = enumerate(self.sheet.readings)
        return [at for at, reading in readings if not reading.left_out and at != self.goal]

    def options(self) -> dict[str, object]:
        given = {"target": self.target, "features": self.features}
        return {name: value for name, value in given.items() if value is not None}


class Preview(Activity):
    """`use` is the action that takes the table to the lab; `another` opens a different one."""

    def __init__(
        self,
        choice: Choice,
        model: Model,
        use: Callable[[Choice], object],
        another: Callable[[], Activity],
    ) -> None:
        self.model, self.use, self.another = model, use, another
        self.history: list[Choice] = []
        self.saved: Sheet | None = None
        self._remarks: tuple[Choice, Span] | None = None
        self._tried: Choice | None = None
        self.used = choice  # what the lab has
        self.show(choice)

    def show(self, choice: Choice) -> None:
        """Another table, opened at a cell that needs mending if it has one."""
        self.history.append(choice)
        readings = enumerate(choice.sheet.readings)
        faulty = ((each.row, column) for column, each in readings if each.row is not None)
        self.row, self.column = next(faulty, (0, 0))

    @property
    def choice(self) -> Choice:
        return self.history[-1]

    def _change(self, **changes: object) -> None:
        unsaved = self.choice.unsaved or "sheet" in changes
        self.history.append(replace(self.choice, unsaved=unsaved, **changes))  # type: ignore[arg-type]
        self._move(0, 0)

    def _move(self, down: int, right: int) -> None:
        sheet = self.choice.sheet
        self.row = min(max(self.row + down, 0), sheet.rows - 1)
        self.column = min(max(self.column + right, 0), len(sheet.headers) - 1)

    def _edit(self) -> Activity:
        sheet, row, column = self.choice.sheet, self.row, self.column

        def put(text: str) -> None:
            self._change(sheet=sheet.with_cell(row, column, text))

        prompt = f"{sheet.headers[column]} in row {row + 1} (empty means missing):"
        return Asking(prompt, put, sheet.cell(row, column)[:500], optional=True)

    def _add(self) -> Activity:
        sheet = self.choice.sheet

        def append(text: str) -> None:
            cells = re.split(
                r"[;|]" if re.search("[;|]", text) else "," if "," in text else " +", text
            )
            if len(cells) != len(sheet.headers):
                raise InputError(
                    f"That is {counted(len(cells), 'cell')}, not {len(sheet.headers)}."
                )
            longer = sheet.with_row_added()
            for column, cell in enumerate(cells):
                longer = longer.with_cell(sheet.rows, column, cell)
            self.row, self.column = sheet.rows, 0
            self._change(sheet=longer)

        return Asking(f"The new row's {listed(sheet.headers)}, parted by commas:", append)

    def _drop(self) -> None:
        if self.choice.sheet.rows == 1:
            raise InputError("A table needs at least one row.")
        self._change(sheet=self.choice.sheet.without_row(self.row))

    def _set_target(self) -> None:
        choice, name = self.choice, self.choice.sheet.headers[self.column]
        others = [choice.sheet.headers[at] for at in choice.included if at != self.column]
        self._change(target=name, features=None if choice.features is None else tuple(others))

    def _toggle(self) -> None:
        choice = self.choice
        if self.column == choice.goal:
            raise InputError("This is the target. Make another column the target first.")
        included = sorted(set(choice.included) ^ {self.column})
        self._change(features=tuple(choice.sheet.headers[at] for at in included))

    def _undo(self) -> None:
        self.history.pop()
        self._move(0, 0)

    def _ask_where(self) -> Activity:
        return Asking("Save a copy as which new file?", self._save, "table.csv")

    def _save(self, name: str) -> Notice:
        write_new(typed_path(name), self.choice.sheet.to_csv())
        self.saved = self.choice.sheet
        return Notice(f"Saved {name}.")

    def _outlook(self) -> Span:
        """What using the table would do: the notes on it, or the fault that stops it."""
        choice = self.choice
        if self._remarks is None or self._remarks[0] is not choice:
            remark: Span = "", ""
            try:
                if choice.sheet.rows * len(choice.sheet.headers) <= QUICK_CELLS:
                    data = encode(
                        choice.sheet,
                        target=choice.target,
                        features=choice.features,
                        model=self.model,
                    )
                    remark = " ".join(data.notes), "dim"
            except InputError as error:
                remark = f"✗ {_in_keys(str(error))}", "warn"
            self._remarks = choice, remark
        return self._remarks[1]

    def _leave(self) -> object:
        """Edits are never thrown away: usable ones are applied, and the rest wait here."""
        refused, self._tried = self._tried is self.choice, self.choice
        if self._outlook()[1] == "warn" or (refused and self.choice is not self.used):
            return Leave.NOW, Notice(
                "The lab keeps its table until yours is mended. Press d for it."
            )
        return self.use(self.choice)

    def view(self) -> View:
        choice, sheet = self.choice, self.choice.sheet
        reading = sheet.readings[self.column]
        gaps = f", with {counted(reading.gaps, 'gap')}" if reading.gaps else ""
        about: list[Span] = [
            (sheet.headers[self.column], "bold"),
            (f" {reading.reason}{gaps}.", ""),
        ]
        lines = [Text([self._outlook()])]
        if reading.row is None:  # otherwise the outlook is this column's fault
            lines.insert(0, Text(about))
        grid = Grid(sheet, choice.goal, frozenset(choice.included), self.row, self.column)
        body = Panes([[Pane(sheet.name, grid, counted(sheet.rows, "row"))]])
        offers = [
            Offer("left", lambda: self._move(0, -1), quiet=True),
            Offer("right", lambda: self._move(0, 1)),
            Offer("up", lambda: self._move(-1, 0), quiet=True),
            Offer("down", lambda: self._move(1, 0)),
            Offer("next", lambda: self.use(self.choice), "use"),
            Offer("edit", self._edit),
            Offer("save", self._ask_where),
            Offer("target", self._set_target),
            Offer("toggle", self._toggle, "in/out"),
            *([Offer("undo", self._undo)] if len(self.history) > 1 else []),
            Offer("add", self._add, "add row"),
            Offer("drop", self._drop, "drop row"),
            Offer("open", lambda: (Leave.NOW, self.another()), "other table"),
            Offer("skip", lambda: self._move(15, 0), quiet=True),
            Offer("back", lambda: self._move(-15, 0), quiet=True),
            Offer("start", lambda: self._move(-sheet.rows, 0), quiet=True),
            Offer("end", lambda: self._move(sheet.rows, 0), quiet=True),
            Offer("leave", self._leave, quiet=True),
        ]
        return View("Data", body, offers, panel=Panel(Stack(lines, gap=0), pinned=True))


def _in_keys(message: str) -> str:
    """Errors name command-line flags; on this screen the fix is a key."""
    return message.replace("--target", "the t key").replace("--features", "the space bar")
