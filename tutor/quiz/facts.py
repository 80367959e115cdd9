"""Computed values that know what they are and what they were computed from.

That one piece of knowledge gives masking (hide a fact and whatever follows from it), tolerance for
rounded working, and follow-through marks.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field

from tutor.render.numbers import fixed, number, rounded

HIDDEN = "?"


@dataclass(frozen=True)
class Fact:
    """`what` names the quantity, such as ("score", round, rows), however it was reached.

    `rule`, applied to the values of `parts`, gives `value`. Parts without a rule only say that
    this fact would give them away.
    """

    what: Hashable
    value: float | str
    decimals: int = field(default=2, compare=False)
    parts: tuple["Fact", ...] = field(default=(), compare=False, repr=False)
    rule: Callable[..., float] | None = field(default=None, compare=False, repr=False)

    @property
    def key(self) -> Hashable:
        """The value is in the key, so the same score under another λ is another fact."""
        return self.what, self.value if isinstance(self.value, str) else f"{self.value + 0:.9g}"

    def __float__(self) -> float:
        return float(self.value)

    def __str__(self) -> str:
        return self.value if isinstance(self.value, str) else number(self.value, self.decimals)

    def from_rounded(self) -> tuple[float, ...]:
        """The values reached by working from the numbers as a screen shows them."""
        if self.rule is None:
            return ()
        shown = [float(rounded(float(part), part.decimals)) for part in self.parts]
        reworked = [
            float(rounded(part.from_rounded()[-1], part.decimals)) if part.rule else value
            for part, value in zip(self.parts, shown, strict=True)
        ]
        return self.rule(*shown), self.rule(*reworked)

    def following(self, given: Mapping[Hashable, float]) -> float:
        """The value that follows if the learner's own earlier answers stand in for the parts."""
        if self.rule is None:
            return float(self)
        return self.rule(*(given.get(part.key, part.following(given)) for part in self.parts))


@dataclass(frozen=True)
class Mask:
    """The keys of the facts that the learner has yet to give."""

    keys: frozenset[Hashable] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.keys)

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(self.keys | other.keys)

    def hides(self, *facts: Fact) -> bool:
        return bool(self.keys) and any(f.key in self.keys or self.hides(*f.parts) for f in facts)

    def show(self, fact: Fact) -> str:
        return HIDDEN if self.hides(fact) else str(fact)

    def column(self, fact: Fact) -> str:
        """Like `show`, but padded with zeros so that a column's points line up."""
        if self.hides(fact) or isinstance(fact.value, str):
            return self.show(fact)
        return fixed(fact.value, fact.decimals)
