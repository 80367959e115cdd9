"""YAML as lessons use it: every scalar is text, every key has a line, and nothing expands.

Each option's type is known later, from the function that takes it. That keeps `no` a word and
`1e-3` a number, which YAML's own guesses get wrong.
"""

from pathlib import Path

import yaml

from tutor.course.model import Fault, Fields, LessonError

MAX_DEPTH = 16
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE = "if the text holds ': ' or ' #', or starts with a symbol, put it in plain 'single quotes'"


def read_fields(text: str, path: Path, first_line: int = 1) -> Fields:
    def fault(line: int, message: str) -> LessonError:
        return LessonError(Fault(path, line, message))

    documents: list[object] = []
    open_: list[Fields | list[object]] = [documents]
    key: str | None = None
    try:
        for event in yaml.parse(text, _LOADER):
            line = first_line + (event.start_mark.line if event.start_mark else 0)
            if isinstance(event, yaml.AliasEvent):
                raise fault(line, f"YAML aliases (*name) are not allowed; {_QUOTE}")
            if isinstance(event, yaml.CollectionEndEvent):
                open_.pop()
            if not isinstance(event, yaml.NodeEvent):
                continue
            value: str | Fields | list[object]
            if isinstance(event, yaml.ScalarEvent):
                value = event.value
            else:
                value = Fields(line) if isinstance(event, yaml.MappingStartEvent) else []
            parent = open_[-1]
            if isinstance(parent, list):
                parent.append(value)
            elif key is not None:
                block_text = getattr(event, "style", "") in ("|", ">")
                parent[key], parent.value_lines[key], key = value, line + block_text, None
            elif not isinstance(value, str):
                raise fault(line, "a value that starts with {{ must be in 'single quotes'")
            elif value in parent:
                raise fault(line, f"'{value}' is given twice; remove one")
            else:
                key, parent.lines[value] = value, line
            if not isinstance(value, str):
                open_.append(value)
            if len(open_) > MAX_DEPTH:
                raise fault(line, f"this is nested more than {MAX_DEPTH} deep; flatten it")
    except yaml.YAMLError as error:
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", None)
        line = first_line + (mark.line if mark else 0)
        problem = problem or "it holds a control character"
        raise fault(line, f"bad YAML: {problem}; indent with spaces, and {_QUOTE}") from None
    if len(documents) != 1 or not isinstance(documents[0], Fields):
        raise fault(first_line, "expected lines of the form 'name: value'")
    return documents[0]
