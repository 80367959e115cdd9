"""Rectangles of text that line up on a baseline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tutor.render.glyphs import Glyphs
from tutor.render.text import Align, Line, pad, widest

# Top, middle and bottom. Box-drawing characters, because every terminal font has them.
_TALL = {
    "(": "╭│╰", ")": "╮│╯", "[": "┌│└", "]": "┐│┘", "{": "╭┤╰", "}": "╮├╯", "|": "│││", "‖": "║║║",
}  # fmt: skip
_TALL_ASCII = {"(": "/|\\", ")": "\\|/", "{": "/{\\", "}": "\\}/", "[": "[[[", "]": "]]]"}


@dataclass(frozen=True)
class Box:
    """`base` is the row that neighbours sit on. Brackets grow to fit a box that is `solid`."""

    lines: Sequence[Line]
    base: int = 0
    solid: bool = False

    @cached_property
    def width(self) -> int:
        return widest(self.lines)

    @property
    def depth(self) -> int:
        return len(self.lines) - 1 - self.base


def blank(width: int) -> Box:
    return Box([[(" " * width, "")]])


def beside(*boxes: Box) -> Box:
    base = max((box.base for box in boxes), default=0)
    lines: list[Line] = [[] for _ in range(base + 1 + max((b.depth for b in boxes), default=0))]
    for box in boxes:
        for at, line in enumerate(lines, start=box.base - base):
            line += pad(box.lines[at] if 0 <= at < len(box.lines) else [], box.width)
    return Box(lines, base, any(box.solid for box in boxes))


def padded(box: Box, width: int, align: Align) -> Box:
    return Box([pad(pad(line, box.width), width, align) for line in box.lines], box.base, box.solid)


def centred(lines: Sequence[Line], base: int, *, solid: bool = False) -> Box:
    width = widest(lines)
    return Box([pad(line, width, "centre") for line in lines], base, solid)


def piled(boxes: Sequence[Box]) -> Box:
    """One under another, parted where a denominator would rest on a numerator."""
    lines: list[Line] = []
    for at, box in enumerate(boxes):
        if at and boxes[at - 1].depth and box.base:
            lines.append([])
        lines += box.lines
    return Box(lines, boxes[0].base if len(boxes) == 1 else (len(lines) - 1) // 2, len(lines) > 1)


def tall(delimiter: str, inside: Box, glyphs: Glyphs) -> Box:
    """A bracket as tall as a box."""
    pieces = (_TALL_ASCII if glyphs.ascii else _TALL).get(delimiter)
    if pieces is None and delimiter not in _TALL:
        return Box([[(glyphs.fold(delimiter), "maths")]])
    top, middle, bottom = list(pieces or [glyphs.fold(delimiter)] * 3)
    side = glyphs.fold("│") if delimiter in "{}" else middle
    between = [middle if at == inside.base else side for at in range(1, len(inside.lines) - 1)]
    return Box([[(piece, "maths")] for piece in (top, *between, bottom)], inside.base, solid=True)
