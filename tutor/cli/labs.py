"""The commands that open a lab: on screen, as a worked solution, or as JSON."""

import os
import sys
from argparse import Namespace

from tutor.cli.terminal import full_screen, learner_for, present, print_json, show, warn
from tutor.errors import InputError
from tutor.files.sources import open_sheet
from tutor.labs.catalogue import KINDS
from tutor.quiz.journal import Journal
from tutor.quiz.registry import OptionError
from tutor.render.text import Text


def lab(args: Namespace) -> None:
    kind = KINDS[args.command]
    given = {name: getattr(args, name) for name in ("target", *(flag.name for flag in kind.flags))}
    options: dict[str, object] = {name: value for name, value in given.items() if value is not None}
    if args.features is not None:
        options["features"] = [name.strip() for name in args.features.split(",") if name.strip()]
    sheet = None
    if args.data is not None:
        sheet = open_sheet(args.data, encoding=args.encoding, decimal=args.decimal)
    try:
        opened = kind.open(sheet, options)
        if args.json:
            for note in opened.notes():
                warn(note)
            print_json(opened.result())
            return
        if args.data == "-" and not args.plain and sys.stdout.isatty():
            _take_keys_from_terminal()
        if not full_screen(args):
            show(args, [Text([(" ".join(opened.notes()), "")])])
            show(args, opened.worked())
            return
    except OptionError as error:
        reason = str(error).removeprefix(f"{error.option}: ")
        raise InputError(f"--{error.option.replace('_', '-')}: {reason}") from None
    except OverflowError:
        raise InputError("the numbers overflow with these settings; use a smaller step") from None
    learner = learner_for(args)
    opened.record = Journal(learner.store, learner.course.key).record
    present(args, learner, opened, notice=" ".join(opened.notes()) if sheet else "")


def _take_keys_from_terminal() -> None:
    """The table has used up standard input, but the terminal is still there."""
    os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR), sys.stdin.fileno())
