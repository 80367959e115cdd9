"""An authored line with one piece blanked, for the learner to supply."""

from dataclasses import dataclass, replace

from tutor.quiz.algebra.equations import solved
from tutor.quiz.algebra.plan import Line, Plan
from tutor.quiz.notation.echo import plain
from tutor.quiz.notation.reading import Chain
from tutor.quiz.notation.tree import Node

_BLANK = Node("constant", text=r"\boxed{?}")
_JOINTS = ("group", "over", "at", "negate")


@dataclass(frozen=True)
class Gap:
    line: Line
    piece: Node

    def shown(self) -> str:
        return self._with(_BLANK).latex()

    def filled(self, piece: Node) -> Chain:
        simple = piece.kind in ("symbol", "number", "call", "power", "group")
        return self._with(piece if simple else Node("group", (piece,)))

    def _with(self, new: Node) -> Chain:
        def swap(node: Node) -> Node:
            return new if node is self.piece else replace(node, args=tuple(map(swap, node.args)))

        return replace(self.line.chain, sides=tuple(map(swap, self.line.chain.sides)))


def gap(plan: Plan, line: Line) -> Gap:
    """The piece is less than the whole, made by the move, and as near half as there is."""
    source = plan.source(line)
    old = {plain(n) for side in source.chain.sides for n in side.walk() if source is not line}
    found = solved(line.chain, plan.unknowns) if line.equation else None
    sides = (found[1],) if found else line.chain.sides if line.equation else (line.tree,)
    half = sum(side.size() for side in sides) / 2

    def merit(node: Node) -> tuple[bool, bool, bool, float]:
        size = node.size()
        return size > 0, size < 2 * half, plain(node) not in old, -abs(size - half)

    return Gap(line, max((n for s in sides for n in s.walk() if n.kind not in _JOINTS), key=merit))
