"""A lab together with its table, so that the table can be changed under it."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.files.sheet import Sheet
from tutor.flow.view import Activity, Leave, Notice, Offer, View
from tutor.flow.waiting import Report, patiently
from tutor.labs.data.preview import Choice, Preview
from tutor.labs.data.sources import TYPED, pasted, source_menu
from tutor.labs.kind import LabKind
from tutor.labs.lab import Lab


class Bench(Activity):
    def __init__(
        self, kind: LabKind, sheet: Sheet, options: Mapping[str, object], lab: Lab
    ) -> None:
        self.kind, self.lab = kind, lab
        self.options = {name: options[name] for name in options.keys() - {"target", "features"}}
        target, features = options.get("target"), options.get("features")
        names = tuple(features) if isinstance(features, list) else None
        self.choice = Choice(sheet, None if target is None else str(target), names)
        # Edits that do not yet make a usable table are kept for the next visit.
        self._preview: Preview | None = None
        self._warned: Sheet | None = None

    def view(self) -> View:
        view = self.lab.view()
        offers = [Offer("data", self._edit), Offer("open", self.another, "other data", quiet=True)]
        if self._at_risk():
            offers.append(Offer("leave", self._warn))
        return replace(
            view,
            offers=[*view.offers, *offers],
            paste=None if view.panel and view.panel.entry else self._pasted,
        )

    def _at_risk(self) -> bool:
        choice = self._preview.choice if self._preview else self.choice
        return choice.unsaved and choice.sheet not in (
            self._warned,
            self._preview and self._preview.saved,
        )

    def _warn(self) -> Notice:
        self._warned = self._edit().choice.sheet
        return Notice(
            "Your table is in no file. Press d and then w to save it, or leave again to lose it."
        )

    def _edit(self) -> Preview:
        self._preview = self._preview or self._previewing(self.choice, same_table=True)
        return self._preview

    def another(self) -> Activity:
        return source_menu(self._fresh)

    def _pasted(self, text: str) -> object:
        return pasted(text, self._fresh)

    def _fresh(self, sheet: Sheet) -> Preview:
        return self._previewing(Choice(sheet, unsaved=sheet.name == TYPED), same_table=False)

    def _previewing(self, choice: Choice, same_table: bool) -> Preview:
        def use(chosen: Choice) -> object:
            return Leave.NOW if chosen is self.choice else self._rebuild(chosen, same_table)

        self._preview = Preview(choice, self.kind.model, use, self.another)
        return self._preview

    def _rebuild(self, choice: Choice, same_table: bool) -> object:
        """An edited table keeps the settings and the place; another starts from the defaults."""
        old = self.lab
        same_table = same_table and choice.target == self.choice.target
        options = {**self.options, **old.settings()} if same_table else {}

        def work(report: Report) -> Lab:
            lab = self.kind.open(choice.sheet, {**options, **choice.options()})
            lab.prepare(report, whole=False)
            return lab

        def arrive(lab: Lab) -> object:
            lab.record, lab.chosen_view = old.record, old.chosen_view
            self._warned = self._preview.saved if self._preview else None
            self.lab, self.choice, self.options, self._preview = lab, choice, options, None
            return Leave.NOW, Notice(" ".join(lab.notes())), lab.follow(old) if same_table else None

        return patiently("Redoing the work", work, arrive)
