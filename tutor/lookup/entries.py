"""The formula sheet and the glossary, as written in lessons/reference."""

from functools import cache
from pathlib import Path

import msgspec

import lessons
from tutor.course.yaml_fields import read_fields


class Topic(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    lesson: str  # the id of the lesson that teaches it
    page: str = ""  # the id of a page in it, where a search by name would pick a poor one
    also: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.also


class Formula(Topic, frozen=True):
    latex: str
    note: str

    @property
    def markdown(self) -> str:
        return f"$$\n{self.latex}\n$$\n\n{self.note}"


class Term(Topic, frozen=True):
    meaning: str
    chinese: tuple[str, ...]


class Group(msgspec.Struct, frozen=True):
    title: str
    formulas: tuple[Formula, ...]


def _read(name: str, key: str) -> object:
    path = Path(lessons.__file__).parent / "_reference" / name
    return read_fields(path.read_text(encoding="utf-8"), path)[key]


@cache
def sheet() -> list[Group]:
    return msgspec.convert(_read("formulas.yaml", "groups"), list[Group])


@cache
def glossary() -> list[Term]:
    terms = msgspec.convert(_read("glossary.yaml", "terms"), list[Term])
    return sorted(terms, key=lambda term: term.name.casefold())


def sheet_markdown() -> str:
    """The whole sheet, with LaTeX maths."""
    parts = ["# Formula sheet: linear regression and XGBoost"]
    for group in sheet():
        parts.append(f"## {group.title}")
        parts += [f"### {formula.name}\n\n{formula.markdown}" for formula in group.formulas]
    return "\n\n".join(parts) + "\n"
