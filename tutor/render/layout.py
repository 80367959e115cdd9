"""Arrangements of blocks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tutor.render.text import Block, Line, Room, Span, fold, width_of

MIN_GROWN = 6  # rows below which a plot or a list stops being readable


@dataclass(frozen=True)
class Stack(Block):
    """Blocks one above another. Those that grow share the rows that the others leave."""

    blocks: Sequence[Block]
    gap: int = 1

    def draw(self, room: Room) -> list[Line]:
        drawn = [None if block.grows else block.draw(room) for block in self.blocks]
        spare = room.height - sum(len(lines) for lines in drawn if lines)
        spare -= self.gap * (sum(lines != [] for lines in drawn) - 1)
        waiting = drawn.count(None)
        result: list[Line] = []
        for block, lines in zip(self.blocks, drawn, strict=True):
            if lines is None:
                lines = block.draw(room.sized(height=max(spare // waiting, MIN_GROWN)))
                spare, waiting = spare - len(lines), waiting - 1
            if result and lines:
                result += [[] for _ in range(self.gap)]
            result += lines
        return result


@dataclass(frozen=True)
class Hanging(Block):
    """A block with a sign in the margin of its first line."""

    sign: Span
    block: Block

    def draw(self, room: Room) -> list[Line]:
        sign = fold([self.sign, (" ", "")], room.glyphs)
        margin: Line = [(" " * width_of(sign), "")]
        lines = self.block.draw(room.sized(room.width - width_of(sign)))
        return [(margin if at else sign) + line for at, line in enumerate(lines)]


@dataclass(frozen=True)
class Tall(Block):
    """A block padded to at least this many rows."""

    block: Block
    rows: int

    def draw(self, room: Room) -> list[Line]:
        lines = self.block.draw(room)
        return lines + [[] for _ in range(self.rows - len(lines))]


@dataclass(frozen=True)
class Deferred(Block):
    """A block that is only built when it is drawn, and may depend on the room."""

    build: Callable[[Room], Block]

    def draw(self, room: Room) -> list[Line]:
        return self.build(room).draw(room)


class Growing(Deferred):
    """A deferred block that fits itself to the room's height."""

    grows = True
