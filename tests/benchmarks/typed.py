"""From a typed character to the end of the frame that shows it."""

from contextlib import ExitStack
from statistics import median

from tests.benchmarks.bench import QUESTIONS, READY
from tests.benchmarks.figures import against, alone

LEAD = "9090"  # typed into the peers first, so that what follows is found nowhere else on screen
TEXTS = {
    "a number": "5^2/(2+1)+(-5)^2/(3+1)-0",
    "a formula": "2/n*(X'X*w-X'y)+0*X'X*w",
    "Harlequin": "12345678" * 3,
    "Posting": "12345678" * 3,
}


def characters(bench):
    with ExitStack() as stack:
        boxes = {}
        for pages, name in enumerate(("a number", "a formula")):
            terminal = stack.enter_context(bench.byhand("learn", QUESTIONS))
            terminal.shown(READY)
            for _ in range(2 * pages):  # past the solution, then past the page
                terminal.reply("pagedown")
            boxes[name] = terminal, "> "
        for name, launch in (("Harlequin", bench.harlequin), ("Posting", bench.posting)):
            terminal = stack.enter_context(launch())
            terminal.shown("Quit")
            terminal.listen(2)
            terminal.send(LEAD)
            terminal.shown(LEAD)
            boxes[name] = terminal, LEAD
        times = {name: [] for name in boxes}
        for at in range(bench.repeats(min(map(len, TEXTS.values())))):
            for name, (terminal, lead) in boxes.items():
                terminal.send(TEXTS[name][at])
                times[name].append(terminal.shown(lead + TEXTS[name][: at + 1], quiet=0.1))
    ms = {name: median(each) for name, each in times.items()}
    for name in "a number", "a formula":
        what = f"a character of {name}, with its echo"
        yield against(what, ms[name], "Posting", ms["Posting"], 0.5)
        yield against(what, ms[name], "Harlequin", ms["Harlequin"], 1)
        yield alone(f"the slowest character of {name}", max(times[name]))
