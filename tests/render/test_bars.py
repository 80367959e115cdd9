import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.render.glyphs import Glyphs
from tutor.render.plots.bars import Bars, meter
from tutor.render.plots.box import BoxPlot
from tutor.render.text import Room, text_of, widest


def drawn(block, width=38):
    return [text_of(line).rstrip() for line in block.draw(Room(width, 10))]


def test_bars_are_in_proportion_and_only_zero_is_empty():
    rows = drawn(Bars("abcd", [8, 4, 0.001, 0], ["8", "4", "0", "0"]), width=24)
    assert [row.count("▆") for row in rows] == [20, 10, 1, 0]


def test_bars_can_be_measured_against_a_full_mark():
    assert drawn(Bars(["gain"], [0.5], ["50%"], full=1), width=19) == ["gain 50% ▆▆▆▆▆"]


@pytest.mark.parametrize(
    ("fraction", "done"), [(0, 0), (0.001, 1), (0.5, 5), (0.999, 9), (1, 10), (7, 10), (-1, 0)]
)
def test_a_meter_is_empty_or_full_only_at_the_ends(fraction, done):
    assert text_of(meter(fraction, 10)) == "━" * done + "─" * (10 - done)


def test_a_box_plot_puts_each_part_over_its_value():
    assert drawn(BoxPlot("size", [10, 15, 20, 25, 30], (0, 40), [50], ""), width=51) == [
        "fence                                 fence",
        "┆              ┌────┬────┐              ┆",
        "┆         ├────┤    ┃    ├────┤         ┆         ●",
        "┆              └────┴────┘              ┆",
        "┬─────────┬─────────┬─────────┬─────────┬─────────┬",
        "0         10        20        30        40       50",
        "                       size",
    ]


@given(st.lists(st.floats(), min_size=8, max_size=8), st.integers(1, 60), st.booleans())
def test_any_values_fit_any_width(values, width, ascii_only):
    blocks = [
        BoxPlot("a\x1b", sorted(values[:5]), tuple(values[5:7]), values[7:], ""),
        Bars(["a long name\n" * 3] * 8, values, ["−1.5"] * 8),
    ]
    for block in blocks:
        lines = block.draw(Room(width, 10, Glyphs(ascii_only)))
        text = "".join(map(text_of, lines))
        assert widest(lines) <= width and text.isprintable()
        assert text.isascii() or not ascii_only
