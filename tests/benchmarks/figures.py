"""One row of the table, and whether it meets its target."""

HEADING = "| what | ours | peer | ratio | target | |\n|---|--:|--:|--:|---|---|"


def against(what, ours, name, theirs, at_most=None):
    """A time as a multiple of a peer's."""
    ratio = ours / theirs
    target = ("", None) if at_most is None else (f"≤ {at_most}×", ratio <= at_most)
    return _row(what, _amount(ours), f"{name} {_amount(theirs)}", f"{ratio:.2f}×", *target)


def faster(what, ours, name, theirs, at_least):
    """How many times as fast as a peer."""
    ratio, peer = theirs / ours, f"{name} {_amount(theirs)}"
    target = f"≥ {at_least}×"
    return _row(what, _amount(ours), peer, f"{ratio:.2f}× as fast", target, ratio >= at_least)


def alone(what, ours, unit="ms", at_most=None):
    target = ("", None) if at_most is None else (f"≤ {at_most} {unit}", ours <= at_most)
    return _row(what, _amount(ours, unit), "", "", *target)


def _amount(value, unit="ms"):
    return f"{value:,.{1 if 0 < value < 100 else 0}f} {unit}"


def _row(*cells):
    *texts, met = cells
    verdict = {None: "", True: "met", False: "**missed**"}[met]
    return f"| {' | '.join(texts)} | {verdict} |"
