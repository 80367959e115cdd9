"""Horizontal bars. Nothing here imports numpy, so the first screen can afford them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.render.text import Block, Line, Room, clip, fold, pad, printable, widest


def meter(fraction: float, width: int) -> Line:
    """A progress bar that looks empty only at 0 and full only at 1."""
    done = round(min(fraction, 1) * width) if fraction > 0 else 0
    if 0 < fraction < 1:
        done = min(max(done, 1), max(width - 1, 0))
    return [("━" * done, "accent"), ("─" * (width - done), "rule")]


@dataclass(frozen=True)
class Bars(Block):
    """One row per label, ending in its `shown` text. A full bar is `full`, or the largest value."""

    labels: Sequence[str]
    values: Sequence[float]
    shown: Sequence[str]
    full: float | None = None

    def draw(self, room: Room) -> list[Line]:
        labels = [fold([(printable(label), "")], room.glyphs) for label in self.labels]
        shown = [fold([(printable(text), "")], room.glyphs) for text in self.shown]
        spare = room.width - widest(shown) - 2
        margin = max(min(widest(labels), spare - min(spare // 3, 10)), 1)
        length = max(min(spare - margin, 40), 0)
        full = self.full or max(filter(math.isfinite, self.values), default=0)
        block = "#" if room.glyphs.ascii else "▆"  # not full height, so that bars stay apart
        lines = []
        for label, value, text in zip(labels, self.values, shown, strict=True):
            share = min(value / full, 1) if value > 0 and full > 0 else 0
            line: Line = [
                *pad(clip(label, margin, room.glyphs), margin),
                (" ", ""),
                *pad(text, widest(shown), "right"),
                (" ", ""),
                (block * max(round(share * length), share * length > 0), "series1"),
            ]
            lines.append(clip(line, room.width, room.glyphs))
        return lines
