"""A progress bar. It imports no numpy, so the first screen can afford it."""

from tutor.render.text import Line


def meter(fraction: float, width: int) -> Line:
    """A progress bar that looks empty only at 0 and full only at 1."""
    done = round(min(fraction, 1) * width) if fraction > 0 else 0
    if 0 < fraction < 1:
        done = min(max(done, 1), max(width - 1, 0))
    return [("━" * done, "accent"), ("─" * (width - done), "rule")]
