"""A typed line: an optional label, then expressions joined by equals signs."""

import re
from dataclasses import dataclass

from tutor.errors import InputError
from tutor.quiz.notation.grammar import parse
from tutor.quiz.notation.normalise import comma_readings, normalise
from tutor.quiz.notation.tree import Node
from tutor.quiz.notation.vocabulary import Vocabulary

_DERIVATIVE = re.compile(r"(?:frac\s*)?[({\s]*(?:∂|∇|partial|nabla|grad|d[^=+/]{0,12}[/}]\W*d)")
# A name, perhaps of several words, perhaps with arguments: gain, -log L(w, b), J'(w), R2_adj.
_NAME = re.compile(r"-?\s*[^\W\d](?:[\w\s*'^{}.:]|(?<=[a-z]{2})-(?=[a-z]{2})|\([^=]*\))*")


@dataclass(frozen=True)
class Chain:
    """`labelled` says that a name such as dJ/dw came before the first side."""

    sides: tuple[Node, ...]
    labelled: bool = False


def read(text: str, vocabulary: Vocabulary) -> list[Chain]:
    """The statements on a line. Several are separated by a semicolon, a comma or "and"."""
    text = comma_readings(normalise(text))[0]
    statements = re.split(r";|\band\b|,(?=[^(){}\[\]]*=)", text)
    chains = [_chain(statement, vocabulary) for statement in statements if statement.strip()]
    if not chains:
        raise InputError("Nothing is typed yet.")
    return chains


def expression(text: str, vocabulary: Vocabulary) -> Node:
    return parse(normalise(text), vocabulary)


def _chain(text: str, vocabulary: Vocabulary) -> Chain:
    first, *rest = (part.strip() for part in text.split("="))
    sides = tuple(parse(part, vocabulary) for part in rest)
    if rest and (not first or _DERIVATIVE.match(first)):
        return Chain(sides, labelled=True)
    try:
        return Chain((parse(first, vocabulary), *sides))
    except InputError:
        if rest and _NAME.fullmatch(first):
            return Chain(sides, labelled=True)
        raise
