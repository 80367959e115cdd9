"""Everything on the home screen that is not a lesson. Each is imported only when it is opened."""

from functools import partial

from tutor.flow.menu import Item
from tutor.home.learner import Learner
from tutor.labs.catalogue import KINDS
from tutor.labs.kind import LabKind


def _lab(learner: Learner, kind: LabKind) -> object:
    from tutor.files.sources import open_sheet
    from tutor.labs.data.bench import Bench
    from tutor.quiz.journal import Journal

    sheet = open_sheet(kind.home)
    lab = kind.open(sheet, kind.at_home)
    lab.record = Journal(learner.store, learner.course.key).record
    return Bench(kind, sheet, kind.at_home, lab)


def _settings(learner: Learner) -> object:
    from tutor.home.display import Display

    return Display(learner)


def tools(learner: Learner) -> list[Item]:
    labs = [
        Item(kind.title, partial(_lab, learner, kind), group="Labs", name=name, about=kind.about)
        for name, kind in KINDS.items()
    ]
    display = "Colours, plot markers and ASCII-only text, for your terminal and font."
    return [
        *labs,
        Item("Display", partial(_settings, learner), group="You", name="display", about=display),
    ]
