"""Tells a table's values from what people write around them: titles, headers, totals and notes."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from tutor.files.delimited import Record
from tutor.files.numerals import is_gap, is_numeral, read_numerals

_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|[合总小]计|σ)\b.{0,20}")
_MEAN = re.compile(r"(?:mean|average|avg|平均值?):?")
_NOTE = re.compile(r"[*#]|[^\d:]+(?::$|: |：)")
_YEAR = re.compile(r"(?:19|20)\d\d")


def extent(cells: list[str]) -> int:
    """How many cells there are up to the last filled one."""
    return max((index + 1 for index, cell in enumerate(cells) if cell), default=0)


def is_word(cell: str) -> bool:
    return not is_gap(cell) and not is_numeral(cell)


def is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ") and not any(map(is_numeral, cells[1:]))


def numeric_columns(head: Sequence[Record], width: int) -> list[int]:
    rows = [cells for _, cells in head if len(cells) >= width and sum(map(bool, cells)) > 1]
    columns = [[cell for cell in cells if not is_gap(cell)] for cells in zip(*rows, strict=False)]
    # A third is enough: in a tiny table the header and titles are much of the column.
    return [
        i for i, cells in enumerate(columns) if 3 * sum(map(is_numeral, cells)) >= len(cells) > 0
    ]


def find_header(head: Sequence[Record], width: int, numeric: list[int]) -> tuple[int, list[str]]:
    """Where the rows of values start, and the header just before that, if there is one."""

    def under_numbers(cells: list[str]) -> list[str]:
        return [cells[index] for index in numeric if index < len(cells)]

    def holds_values(cells: list[str]) -> bool:
        expected = under_numbers(cells)
        alone = width > 1 and extent(cells) == 1
        return not alone and any(map(is_numeral, expected)) and not any(map(is_word, expected))

    def likeness(index: int) -> tuple[int, ...]:
        line, cells = head[index]
        wide = extent(cells) > 1 and len(cells) <= width + 1
        after_blank = index > 0 and line > head[index - 1][0] + 1
        before_blank = index + 1 < len(head) and head[index + 1][0] > line + 1
        # Of two rows alike the later is the header, unless one stray word could explain it.
        later = index if sum(map(is_word, under_numbers(cells))) > 1 else 0
        words = min(sum(map(is_word, cells)), width)
        return wide, not is_comment(cells), words, after_blank and not before_blank, later

    first = next((i for i, (_, cells) in enumerate(head) if holds_values(cells)), len(head))
    best = max(range(first), key=likeness, default=None)
    if best is not None and (width == 1 or extent(head[best][1]) > 1):
        return best + 1, head[best][1]
    if first < len(head) and _are_years(under_numbers(head[first][1])):
        return first + 1, head[first][1]
    return first, []


def _are_years(cells: list[str]) -> bool:
    if len(cells) < 2 or not all(map(_YEAR.fullmatch, cells)):
        return False
    return bool((np.diff([int(cell) for cell in cells]) == 1).all())


def is_sideways(records: Sequence[Record]) -> bool:
    """Whether each line is a name and then its values, as textbooks print small tables."""
    rows = [cells[: extent(cells)] for _, cells in records]
    return (
        len({cells[0] for cells in rows}) == len(rows) > 1
        and len({len(cells) for cells in rows}) == 1
        and len(rows[0]) > len(rows) + 1
        and all(is_word(cells[0]) and not any(map(is_word, cells[1:])) for cells in rows)
    )


def is_footer(
    cells: list[str], width: int, numeric: list[int], above: Callable[[int], list[str]]
) -> bool:
    """Whether the last row is a note or a summary. `above` gives a column's earlier cells."""
    label = next(cell for cell in cells if cell)
    column = cells.index(label)
    numbers = [i for i in numeric if i < len(cells) and is_numeral(cells[i])]
    if not numeric or width == 1:
        return False
    if is_word(label) and extent(cells) == 1:
        return True
    if _NOTE.match(label) and is_word(label) and (not numbers or len(cells) != width):
        return True
    if _TOTAL.fullmatch(label.casefold()):
        return label not in above(column)  # or else it is a category
    if _MEAN.fullmatch(label.casefold()):
        means = (_summarises(cells[i], above(i), np.mean, 0.02) for i in numbers)
        return column in numeric or (label not in above(column) and all(means))
    # A total with no label. One sum could be chance, unless its row also lacks a name.
    unlabelled = column > 0 and not any(map(is_word, cells)) and len(numbers) > (0 in numeric)
    return unlabelled and all(_summarises(cells[i], above(i), np.sum, 1e-9) for i in numbers)


def _summarises(
    cell: str, above: list[str], summary: Callable[..., float], tolerance: float
) -> bool:
    texts = [text for text in above if not is_gap(text)]
    numerals = read_numerals([*texts, cell], ".,") if len(texts) > 2 else None
    with np.errstate(all="ignore"):
        return numerals is not None and any(
            # Above a mean there may be a total, which is no part of it.
            values[-1] and np.isclose(summary(values[:end]), values[-1], tolerance, 0)
            for values in numerals.values.values()
            for end in ((-1, -2) if summary is np.mean else (-1,))
        )
