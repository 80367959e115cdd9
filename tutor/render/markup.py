"""The dialect of Markdown that lessons are written in. Imported when text first needs it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin

_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    # Without text_join an escaped dollar stays apart from a stray one.
    .disable(["autolink", "link", "image", "reference", "code", "lheading", "text_join"])
    .use(dollarmath_plugin, allow_labels=False, double_inline=True)
)
_TABLE_ROW = re.compile(r"^ *\|.*", re.MULTILINE)
_MATHS = re.compile(r"\\.|`[^`]*`|(\$(?:\\.|[^$\\])+\$)")


def _hide_bars(found: re.Match[str]) -> str:
    return found[1].replace(r"\|", "‖").replace("|", r"\vert ") if found[1] else found[0]


@lru_cache(maxsize=256)
def blocks(markdown: str) -> Sequence[SyntaxTreeNode]:
    # A table would cut a cell at the bars of |r|, and turn those of a norm into single ones.
    markdown = _TABLE_ROW.sub(lambda row: _MATHS.sub(_hide_bars, row[0]), markdown)
    return SyntaxTreeNode(_PARSER.parse(markdown)).children


def words(markdown: str) -> Sequence[SyntaxTreeNode]:
    """The text read as the inside of one paragraph."""
    return SyntaxTreeNode(_PARSER.parseInline(markdown)).children
