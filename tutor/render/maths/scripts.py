"""Sub- and superscripts in Unicode's own small characters."""

import re

from tutor.render.glyphs import LOWERED, RAISED
from tutor.render.maths.nodes import Fenced, Items, Symbol

# Indices only: fonts hold the other small letters less often, and they are hard to tell apart.
_INDEX = set("0123456789+−=()ijkmnptT")
_RAISE = {plain: small for small, plain in RAISED.items() if plain in _INDEX}
_LOWER = {plain: small for small, plain in LOWERED.items() if plain in _INDEX}
_ALREADY_HIGH = {"*": "*", "′": "′", "†": "†", "∘": "°"}
_WORD = re.compile("[a-z]{3}")


def raised(items: Items) -> str | None:
    return _small(items, _RAISE | _ALREADY_HIGH)


def lowered(items: Items) -> str | None:
    return _small(items, _LOWER)


def _small(items: Items, table: dict[str, str]) -> str | None:
    text = _flat(items)
    if text is None or _WORD.search(text) or not set(text) <= table.keys():
        return None
    return "".join(table[character] for character in text)


def _flat(items: Items) -> str | None:
    text = ""
    for node in items:
        match node:
            case Symbol(own, role) if role != "word" and not (own + text[-1:]).isdigit():
                text += own
            case Symbol(own, "number") if not text[-1:].isdigit():
                text += own
            case Fenced(left, inner, right) if (flat := _flat(inner)) is not None:
                text += left + flat + right
            case _:
                return None
    return text
