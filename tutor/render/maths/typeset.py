"""Formulas as lines of styled text."""

from pylatexenc.latex2text import LatexNodes2Text

from tutor.render.glyphs import Glyphs
from tutor.render.text import Line, Room, printable, wrap


def linear(latex: str, glyphs: Glyphs) -> Line:
    text = " ".join(LatexNodes2Text().latex_to_text(latex).split())
    return [(glyphs.fold(printable(text)), "maths")]


def displayed(latex: str, room: Room) -> list[Line]:
    return wrap([("    ", ""), *linear(latex, room.glyphs)], room.width)


def faults(latex: str, width: int, *, display: bool) -> list[str]:
    return ["unbalanced braces"] * (latex.count("{") != latex.count("}"))
