"""The commands for looking things up."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from tutor.cli.terminal import full_screen, learner_for, present, show, warn
from tutor.course.catalogue import built_in
from tutor.errors import InputError
from tutor.flow.view import Activity
from tutor.lookup.cards import Card, Found, name_of
from tutor.lookup.entries import sheet_markdown
from tutor.lookup.index import Index, find_formulas, find_terms
from tutor.lookup.screen import LookUp
from tutor.render.layout import Stack
from tutor.render.prose import Prose
from tutor.render.text import Block, Text

MAX_SHOWN = 5  # of each kind of result


def formulas(args: Namespace) -> None:
    if args.export is not None:
        _export(Path(args.export))
        show(args, [Text([(f"Wrote the formula sheet to {args.export}.", "")])])
    elif full_screen(args):
        _browse(args, "")
    else:
        show(args, [Prose(sheet_markdown())])


def search(args: Namespace) -> int:
    typed = " ".join(args.words).strip()
    if full_screen(args) or not typed:
        _browse(args, typed)
    elif results := list(_results(typed)):
        show(args, results)
    else:
        warn(f"nothing matches '{typed[:60]}'; try fewer or shorter words")
        return 1
    return 0


def _export(path: Path) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(sheet_markdown())
    except FileExistsError:
        raise InputError(f"'{path}' already exists; give another name, or delete it") from None
    except OSError as error:
        raise InputError(f"cannot write '{path}' ({error.strerror}); choose another path") from None


def _browse(args: Namespace, typed: str) -> None:
    learner = learner_for(args)

    def open_page(lesson: str, page: str) -> Activity:
        from tutor.home.lessons import open_lesson

        return open_lesson(learner, lesson, page=page)

    present(args, learner, LookUp(learner.course, open_page, typed))


def _results(typed: str) -> Iterator[Block]:
    index = Index(built_in())
    kinds: dict[str, Sequence[Found]] = {
        "Glossary": find_terms(typed),
        "Formulas": find_formulas(typed),
        "Lessons": index.find_pages(typed),
    }
    for kind, found in kinds.items():
        if found:
            count = f" (the best {MAX_SHOWN} of {len(found)})" * (len(found) > MAX_SHOWN)
            yield Text([(f"== {kind}{count}", "")])
        for each in found[:MAX_SHOWN]:
            heading = Text([(f"{name_of(each)} (byhand learn {each.lesson})", "")])
            yield Stack([heading, Card(each, typed)], gap=0)
