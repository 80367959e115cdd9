"""A lesson file's text and front matter: all that is read to draw the course map."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tutor.course.model import Fault, Fields, Header, LessonError
from tutor.course.yaml_fields import read_fields
from tutor.errors import suggestion

MAX_BYTES = 200_000
SUFFIXES = (".md", ".yaml", ".yml")
_FRONT_MATTER = re.compile(r"(\s*---[ \t]*\n)(.*?\n)---[ \t]*(?:\n|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Source:
    """`body` is the Markdown from `body_line` on, or None for a lesson wholly in YAML."""

    path: Path
    header: Header
    fields: Fields
    body: str | None
    body_line: int


def read_source(path: Path) -> Source:
    text = _read(path)
    if path.suffix.lower() != ".md":
        fields = read_fields(text, path)
        return Source(path, _header(fields, path, "let", "pages"), fields, None, 0)
    found = _FRONT_MATTER.match(text)
    if not found:
        fix = "start the file with '---', a line such as 'title: My lesson', and '---' again"
        raise LessonError(Fault(path, 1, f"there is no front matter; {fix}"))
    fields = read_fields(found[2], path, found[1].count("\n") + 1)
    body_line = found[0].count("\n") + 1
    return Source(path, _header(fields, path, "let"), fields, text[found.end() :], body_line)


def slug(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:60]


def _read(path: Path) -> str:
    try:
        if not path.is_file():
            raise LessonError(Fault(path, 1, "this is not a file; check the path"))
        if path.stat().st_size > MAX_BYTES:
            limit = f"a lesson may be at most {MAX_BYTES // 1000} kB; split it"
            raise LessonError(Fault(path, 1, limit))
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LessonError(Fault(path, line, "this is not UTF-8 text; save it as UTF-8")) from None
    except OSError as error:
        raise LessonError(Fault(path, 1, f"cannot read it: {error.strerror}")) from None


def _header(fields: Fields, path: Path, *others: str) -> Header:
    known = (*Header.__struct_fields__, *others)
    faults = [
        Fault(path, fields.line_of(key), f"unknown field '{key}'; {suggestion(key, known)}")
        for key in fields
        if key not in known
    ]
    try:
        given = {"id": slug(path.stem) or "lesson", **fields.without(*others)}
        header = msgspec.convert(given, Header, strict=False)
    except msgspec.ValidationError as error:
        key = str(error).rpartition("`$.")[2].rstrip("`")
        faults.append(Fault(path, fields.line_of(key), f"front matter: {error}"))
    if faults:
        raise LessonError(*faults)
    return header
