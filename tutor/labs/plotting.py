"""What the labs' plots have in common."""

from collections.abc import Sequence

from tutor.files.dataset import Column
from tutor.render.plots.plot import Plot
from tutor.render.plots.series import Series


def along(column: Column, y_label: str, series: Sequence[Series], summary: str) -> Plot:
    """A plot with a feature along the bottom, in words if it is a yes/no one."""
    if column.levels:
        ticks = {float(at): word for at, word in enumerate(column.levels)}
        return Plot(column.name, y_label, series, summary, x_range=(-0.5, 1.5), x_ticks=ticks)
    return Plot(column.name, y_label, series, summary)
