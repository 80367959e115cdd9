"""The dialect of Markdown that lessons are written in. Imported when text first needs it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_EMPHASIS = 8  # levels; the parser limits every other kind of nesting itself


def _opens_display(state: StateBlock, line: int, _end: int, probing: bool) -> bool:
    """End a paragraph at `$$`, lest a row of the formula that starts with + be read as a list."""
    start = state.bMarks[line] + state.tShift[line]
    if not (probing and state.src.startswith("$$", start)):
        return False
    return state.src.count("$$", state.bMarks[state.line], start) % 2 == 0


_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    # Without text_join an escaped dollar stays apart from a stray one.
    .disable(["autolink", "link", "image", "reference", "code", "lheading", "text_join"])
    .use(dollarmath_plugin, allow_labels=False, double_inline=True)
)
_PARSER.block.ruler.before("math_block", "opens_display", _opens_display, {"alt": ["paragraph"]})
_TABLE_ROW = re.compile(r"^ *\|.*", re.MULTILINE)
_MATHS = re.compile(r"\\.|`[^`]*`|(\$(?:\\.|[^$\\])+\$)")


def _hide_bars(found: re.Match[str]) -> str:
    return found[1].replace(r"\|", "‖").replace("|", r"\vert ") if found[1] else found[0]


@lru_cache(maxsize=256)
def blocks(markdown: str) -> Sequence[SyntaxTreeNode]:
    # A table would cut a cell at the bars of |r|, and turn those of a norm into single ones.
    markdown = _TABLE_ROW.sub(lambda row: _MATHS.sub(_hide_bars, row[0]), markdown)
    return _tree(_PARSER.parse(markdown))


def words(markdown: str) -> Sequence[SyntaxTreeNode]:
    """The text read as the inside of one paragraph."""
    return _tree(_PARSER.parseInline(markdown))


def _tree(tokens: Sequence[Token]) -> Sequence[SyntaxTreeNode]:
    for token in tokens:
        if token.children:
            token.children = [t for t in token.children if not t.nesting or t.level < MAX_EMPHASIS]
    return SyntaxTreeNode(tokens).children
