"""Which characters a terminal can show, and what stands in for the rest."""

from dataclasses import dataclass
from typing import Literal

Marker = Literal["braille", "blocks", "dots"]

_ASCII = str.maketrans({"−": "-", "…": "...", "λ": "lambda"})


@dataclass(frozen=True)
class Glyphs:
    ascii: bool = False
    marker: Marker = "braille"

    def fold(self, text: str) -> str:
        """Spell our symbols in ASCII if need be. Do it before measuring: λ becomes lambda.

        Line and marker characters map to one character each, so they may be folded afterwards.
        """
        return text.translate(_ASCII) if self.ascii else text
