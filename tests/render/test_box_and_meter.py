import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.render.glyphs import Glyphs
from tutor.render.plots.box import BoxPlot
from tutor.render.plots.meter import meter
from tutor.render.text import Room, text_of, widest


def drawn(block, width=38):
    return [text_of(line).rstrip() for line in block.draw(Room(width, 10))]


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
    box = BoxPlot("a\x1b", sorted(values[:5]), tuple(values[5:7]), values[7:], "")
    lines = box.draw(Room(width, 10, Glyphs(ascii_only)))
    text = "".join(map(text_of, lines))
    assert widest(lines) <= width and text.isprintable()
    assert text.isascii() or not ascii_only
