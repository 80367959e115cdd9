"""The commands that open a lab: on screen, as a worked solution, or as JSON."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable

from tutor.cli.terminal import (
    full_screen,
    learner_for,
    present,
    print_json,
    progress_bar,
    show,
    warn,
)
from tutor.errors import InputError
from tutor.files.sheet import Sheet
from tutor.files.sources import open_sheet
from tutor.flow.view import Activity
from tutor.labs.catalogue import KINDS
from tutor.labs.lab import Lab
from tutor.quiz.journal import Journal
from tutor.quiz.registry import OptionError
from tutor.render.text import Text


def lab(args: Namespace) -> None:
    kind = KINDS[args.command]
    given = {name: getattr(args, name) for name in ("target", *(flag.name for flag in kind.flags))}
    given["features"] = feature_list(args)
    options = {name: value for name, value in given.items() if value is not None}
    if args.data is None:
        sheet, options = open_sheet(kind.home), {**kind.at_home, **options}
    else:
        sheet = read_table(args)
    try:
        opened = kind.open(sheet, options)
    except OptionError as error:
        reason = str(error).removeprefix(f"{error.option}: ")
        raise InputError(f"--{error.option.replace('_', '-')}: {reason}") from None

    def on_bench() -> Activity:
        from tutor.labs.data.bench import Bench

        return Bench(kind, sheet, options, opened)

    run_lab(args, opened, on_bench)


def feature_list(args: Namespace) -> list[str] | None:
    if args.features is None:
        return None
    return [name.strip() for name in args.features.replace("，", ",").split(",") if name.strip()]


def read_table(args: Namespace) -> Sheet:
    with progress_bar("Reading the table") as report:
        return open_sheet(args.data, encoding=args.encoding, decimal=args.decimal, progress=report)


def run_lab(args: Namespace, lab: Lab, activity: Callable[[], Activity] | None = None) -> None:
    if args.data == "-" and not (args.plain or args.json) and sys.stdout.isatty():
        # The table has used up standard input, but the terminal is still there to give keys.
        os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR), sys.stdin.fileno())
    interactive = full_screen(args) and not args.json
    with progress_bar("Working") as report:
        lab.prepare(report, whole=not interactive)
    if args.json:
        for note in lab.notes():
            warn(note)
        print_json(lab.result())
    elif not interactive:
        show(args, [Text(" ".join(lab.notes()))])
        show(args, lab.worked())
    else:
        learner = learner_for(args)
        lab.record = Journal(learner.store, learner.course.key).record
        notice = " ".join(lab.notes()) if args.data else ""
        present(args, learner, activity() if activity else lab, notice=notice)
