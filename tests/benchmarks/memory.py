"""The most memory that the running app has held."""

from tests.benchmarks.bench import READY
from tests.benchmarks.figures import alone
from tests.benchmarks.pages import read_through
from tutor.course.catalogue import built_in


def peaks(bench):
    sources = built_in().sources
    lesson = max(sources, key=lambda name: sources[name].path.stat().st_size)
    with bench.byhand("learn", lesson) as terminal:
        list(read_through(terminal, pause=0))
        yield alone(f"memory in the longest lesson ({lesson})", terminal.peak_megabytes(), "MB", 80)
    rounds = 10 if bench.quick else 100
    with bench.byhand("boost", bench.table(200_000), "--rounds", rounds) as terminal:
        terminal.shown(READY)
        terminal.reply("G")
        assert f"{rounds}/{rounds}" in terminal.text(), f"it stopped short:\n{terminal.text()}"
        what = f"memory at 200,000 × 10 after {rounds} rounds"
        yield alone(what, terminal.peak_megabytes(), "MB", 400)
