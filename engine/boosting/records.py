"""Turning a tree's arrays into the steps and nodes that a learner reads."""

from collections.abc import Iterator, Mapping, Sequence

from engine.boosting.growth import Growth
from engine.boosting.steps import (
    ForceDropped,
    LeavesSet,
    NodeClosed,
    Reason,
    RoundEnded,
    RoundStarted,
    SplitChosen,
    SplitPruned,
    Step,
)
from engine.boosting.tree import Node, Split, Sums


def tell(round: int, growth: Growth, loss: float) -> Iterator[Step]:
    """A round's steps, in the order that a person would take them."""
    cuts, forced = growth.cuts(), growth.forced
    left, right = (side.tolist() for side in growth.children())
    sums = list(map(Sums, growth.G.tolist(), growth.H.tolist(), growth.count.tolist()))
    gains, weights = growth.gain.tolist(), growth.weight.tolist()

    yield RoundStarted(round)
    visited, splits = [("", 0)], {}
    for path, node in visited:  # which grows as it is read: level by level, left before right
        if path in forced and node not in growth.taken:
            yield ForceDropped(round, path, forced[path])
        if node in cuts:
            splits[path] = Split(cuts[node], sums[left[node]], sums[right[node]], gains[node])
            visited += (path + "L", left[node]), (path + "R", right[node])
            yield SplitChosen(round, path, sums[node], splits[path], node in growth.taken)
        else:
            yield NodeClosed(round, path, sums[node], _why_closed(growth, path, node))
    for path in sorted(forced.keys() - dict(visited), key=lambda path: (len(path), path)):
        yield ForceDropped(round, path, forced[path])

    grown = _join(visited, sums, weights, splits)
    is_pruned = growth.pruned.tolist()
    pruned = sorted((path for path, node in visited if is_pruned[node]), key=len, reverse=True)
    for path in pruned:
        yield SplitPruned(round, path, splits.pop(path).gain)
    yield LeavesSet(round, grown, _join(visited, sums, weights, splits) if pruned else grown)
    yield RoundEnded(round, loss)


def _why_closed(growth: Growth, path: str, node: int) -> Reason:
    if len(path) == growth.max_depth:
        return "depth"
    if not growth.stuck[node]:
        return "no_gain"
    return "min_child_weight" if growth.varied[node] else "alike"


def _join(
    visited: Sequence[tuple[str, int]],
    sums: Sequence[Sums],
    weights: Sequence[float],
    splits: Mapping[str, Split],
) -> Node:
    """Build from the bottom up, so that each node's children are ready for it."""
    built: dict[str, Node] = {}
    for path, node in reversed(visited):
        if split := splits.get(path):
            left, right = built[path + "L"], built[path + "R"]
            built[path] = Node(path, sums[node], weights[node], split, left, right)
        else:
            built[path] = Node(path, sums[node], weights[node])
    return built[""]
