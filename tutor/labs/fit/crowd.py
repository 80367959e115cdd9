"""A dense scatter that shares its plot with a line."""

from tutor.render.glyphs import Glyphs
from tutor.render.plots.canvas import pen_for
from tutor.render.plots.series import Points


class Crowd(Points):
    """Many points, in a mark that no line is drawn with. They go beneath the line."""

    def sample(self, glyphs: Glyphs) -> str:
        return "•" if pen_for(glyphs).fine else "."
