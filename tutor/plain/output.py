"""Blocks as plain paragraphs."""

import shutil
from collections.abc import Iterable
from itertools import groupby

from tutor.render.glyphs import Glyphs
from tutor.render.text import Block, Room, text_of

FIGURE_ROWS = 16


def paragraphs(block: Block | None, glyphs: Glyphs) -> list[str]:
    if block is None:
        return []
    width = min(max(shutil.get_terminal_size().columns, 40), 100) - 1
    lines = block.draw(Room(width, FIGURE_ROWS, glyphs, plain=True))
    texts = [glyphs.fold(text_of(line)).rstrip() for line in lines]
    return ["\n".join(run) for filled, run in groupby(texts, key=bool) if filled]


def print_blocks(blocks: Iterable[Block], glyphs: Glyphs) -> None:
    for block in blocks:
        for paragraph in paragraphs(block, glyphs):
            print(paragraph, end="\n\n")
