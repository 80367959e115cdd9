"""The only importer of plotext, which turns layers of marks into characters.

plotext can hang on a point far outside its limits, so it is only ever given the unit square.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from threading import Lock
from typing import Any, NamedTuple

from tutor.render.text import Span, Style

_FIGURE_IN_USE = Lock()  # plotext has one global figure


class Layer(NamedTuple):
    x: tuple[float, ...]
    y: tuple[float, ...]
    marker: str
    style: Style


@cache
def _figure() -> Any:
    import plotext

    plotext.limit_size(False, False)
    plotext.frame(False)
    plotext.xticks([])
    plotext.yticks([])
    return plotext.active()


@lru_cache(maxsize=32)
def render(layers: tuple[Layer, ...], width: int, height: int) -> Sequence[Sequence[Span]]:
    """Rows from the top. A later layer takes over any cell that it touches."""
    styles: list[Style] = list(dict.fromkeys(layer.style for layer in layers))
    with _FIGURE_IN_USE:
        figure = _figure()
        figure.clear_data()
        figure.plot_size(width, height)
        figure.xlim(0, 1)
        figure.ylim(0, 1)
        for x, y, marker, style in layers:
            figure.scatter(list(x), list(y), marker=marker, color=styles.index(style))
        # The matrix is read directly: build() would encode it as ANSI, only for us to parse it.
        figure.monitor.build_plot()
        marks, colours = figure.monitor.matrix.marker, figure.monitor.matrix.fullground
    named = dict(enumerate(styles))
    return [_spans(marks[row], colours[row], named) for row in reversed(range(height))]


def _spans(marks: list[str], colours: list[Any], styles: dict[int, Style]) -> list[Span]:
    runs = groupby(zip(marks, colours, strict=True), key=lambda cell: cell[1])
    return [("".join(mark for mark, _ in run), styles.get(colour, "")) for colour, run in runs]
