"""Everything on the home screen that is not a lesson. Each is imported only when it is opened."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from tutor.flow.menu import Item
from tutor.flow.view import Activity
from tutor.home.learner import Learner
from tutor.labs.catalogue import KINDS
from tutor.labs.kind import LabKind


def _later(target: str, *arguments: object) -> Callable[[], object]:
    module, _, name = target.partition(":")
    return lambda: getattr(import_module(f"tutor.{module}"), name)(*arguments)


def _lab(learner: Learner, kind: LabKind, own_table: bool = False) -> object:
    from tutor.files.sources import open_sheet
    from tutor.labs.data.bench import Bench
    from tutor.quiz.journal import Journal

    sheet = open_sheet(kind.home)
    lab = kind.open(sheet, kind.at_home)
    lab.record = Journal(learner.store, learner.course.key).record
    bench = Bench(kind, sheet, kind.at_home, lab)
    return (bench, bench.another()) if own_table else bench


def _own_table(learner: Learner) -> Activity:
    from tutor.flow.menu import Menu

    items = [
        Item(kind.title, partial(_lab, learner, kind, True), name=name, about=kind.about)
        for name, kind in KINDS.items()
    ]
    return Menu("Your own table", "Which lab shall it go in?", items)


def look_up(learner: Learner, typed: str = "") -> Activity:
    from tutor.lookup.screen import LookUp

    return LookUp(learner.course, learner.open_page, typed)


def tools(learner: Learner, due: int) -> list[Item]:
    store, page = learner.store, learner.open_page
    dashboard = _later("practice.dashboard.screen:Dashboard", store, learner.course)

    def item(group: str, name: str, label: str, run: Callable[[], object], about: str) -> Item:
        note = f"{due} due" if name == "review" and due else ""
        return Item(label, run, note, group=group, name=name, about=about)

    return [
        *(item("Labs", n, k.title, partial(_lab, learner, k), k.about) for n, k in KINDS.items()),
        item("Labs", "data", "Your own table", partial(_own_table, learner),
             "Paste, type or open a homework table, and see it worked in any lab."),
        item("Practice", "review", "Review", _later("practice.entry:review", store, page),
             "Today's practice: the skills that you are about to forget, on fresh numbers."),
        item("Practice", "drill", "Drills", _later("practice.entry:drill_menu", store, page),
             "Any one skill, derivation or whole worked problem, as often as you like."),
        item("Practice", "exam", "Exam", _later("practice.entry:exam_setup", store),
             "A paper on the topics that you choose, with no hints, marked at the end."),
        item("Practice", "code", "Write it in numpy", _later("practice.code.menu:code_menu", store),
             "Code each algorithm in your own editor, and have it tested as you save."),
        item("More", "lookup", "Formulas and glossary", partial(look_up, learner),
             "The formula sheet, the glossary and a search of every lesson. / opens it anywhere."),
        item("More", "progress", "Progress", dashboard,
             "Mastery by skill and your commonest slips. Export, merge or reset your history."),
        item("More", "display", "Display", _later("home.display:Display", learner),
             "Colours, plot markers and ASCII-only text, for your terminal and font."),
    ]  # fmt: skip
