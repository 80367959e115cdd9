"""The command line. Each command names the function that runs it, as module:function."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from tutor.errors import InputError
from tutor.labs.catalogue import KINDS
from tutor.labs.kind import LabKind


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(prog="byhand", description="Learn linear regression and XGBoost by hand.")
    parser.set_defaults(run="learn:home", plain=False, ascii=False, theme=None, marker=None)
    parser.add_argument(
        "--version",
        action="store_const",
        const="learn:version",
        dest="run",
        help="print the version",
    )
    _display_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run)
        _display_options(sub)
        return sub

    learn = command("learn", "learn:learn", "Take one lesson, or anyone's lesson file or folder.")
    learn.add_argument("lesson", metavar="LESSON", help="a lesson's id, or a path")
    command("lessons", "learn:lessons", "List the lessons, with your progress.")
    for name, kind in KINDS.items():
        _lab_options(command(name, "labs:lab", kind.about), kind)
    check = command("check", "author:check", "Check a lesson or a course for faults.")
    check.add_argument("path", nargs="?", metavar="PATH", help="default: the built-in course")
    check.add_argument("--facts", action="store_true", help="list all that a lesson may name")
    grade = command("grade", "author:grade", "Mark one answer, and store nothing.")
    grade.add_argument("question", metavar="QUESTION", help="lesson-id/question-id")
    grade.add_argument("answer", metavar="ANSWER", help="newlines separate a derivation's lines")
    grade.add_argument("--json", action="store_true", help="print the verdict as JSON")
    grade.add_argument("--from", dest="path", metavar="PATH", help="your own lesson or folder")
    return parser.parse_args(_shielded(list(argv)))


def _display_options(parser: argparse.ArgumentParser) -> None:
    """Accepted before or after the command."""
    group, unset = parser.add_argument_group("display"), argparse.SUPPRESS
    group.add_argument(
        "--plain", action="store_true", default=unset, help="line by line, with no full screen"
    )
    group.add_argument("--ascii", action="store_true", default=unset, help="use ASCII only")
    group.add_argument(
        "--theme", choices=("terminal", "dark", "light"), default=unset, help="colours"
    )
    group.add_argument(
        "--marker",
        choices=("braille", "blocks", "dots"),
        default=unset,
        help="how plots draw curves",
    )


def _lab_options(parser: argparse.ArgumentParser, kind: LabKind) -> None:
    parser.add_argument(
        "data",
        nargs="?",
        metavar="DATA",
        help=f"a built-in table, a file, or - (default: {kind.home})",
    )
    parser.add_argument("--target", metavar="COL", help="the column to predict (the last)")
    parser.add_argument("--features", metavar="A,B", help="the columns to predict it from")
    for flag in kind.flags:
        names = [flag.name] * (flag.sets == "true") + list(flag.spellings)
        usual, *others = dict.fromkeys(
            f"--{n}" for name in names for n in (name.replace("_", "-"), name)
        )
        for spellings, about in ([usual], flag.help), (others, argparse.SUPPRESS):
            if spellings and flag.value:
                parser.add_argument(*spellings, dest=flag.name, metavar=flag.value, help=about)
            elif spellings:
                parser.add_argument(
                    *spellings, dest=flag.name, action="store_const", const=flag.sets, help=about
                )
    parser.add_argument("--encoding", metavar="NAME", help="the file's encoding, if it is misread")
    parser.add_argument(
        "--decimal", metavar="MARK", help="the file's decimal mark, if it is unclear"
    )
    parser.add_argument("--json", action="store_true", help="print the model as JSON")


def _shielded(argv: list[str]) -> list[str]:
    """An answer such as -G/(H+λ) would be taken for an option, so move it behind a `--`."""
    if "grade" not in argv or any(not word.startswith("-") for word in argv[: argv.index("grade")]):
        return argv
    start = argv.index("grade") + 1
    flags, rest = argv[:start], iter(argv[start:])
    words: list[str] = []
    for word in rest:
        if word in ("--from", "--theme", "--marker"):
            flags += [word, next(rest, "")]
        elif (
            word in ("--json", "--plain", "--ascii", "--help")
            or word.startswith("--from=")
            or (word == "-h" and not words)
        ):
            flags.append(word)
        elif word != "--":
            words.append(word)
    return [*flags, "--", *words]
