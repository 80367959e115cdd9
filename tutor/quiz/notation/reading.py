"""A typed line: an optional label, then expressions joined by equals signs."""

import re
from dataclasses import dataclass

from tutor.errors import InputError
from tutor.quiz.notation.echo import latex, latex_name, plain
from tutor.quiz.notation.grammar import parse
from tutor.quiz.notation.normalise import comma_readings, normalise
from tutor.quiz.notation.tree import Node
from tutor.quiz.notation.vocabulary import Vocabulary

MAX_LINKS = 10
_DERIVATIVE = re.compile(r"(?:frac\s*)?[({\s]*(?:∂|∇|partial|nabla|grad|d[^=+/]{0,12}[/}]\W*d)")
_QUOTIENT = re.compile(r"(?:∂|partial|d)\s*([A-Za-z]*)\S*?\s*[/}]\W*(?:∂|partial|d)\s*([A-Za-z]+)")
_OBJECTIVE = re.compile(r"-?\s*(?:(?:log|ln)\s*)?\(?(N?LL|[LJ])\)?(?:\([^()]*\))?")
# A name, perhaps of several words, perhaps with arguments: gain, -log L(w, b), J'(w), R^2_adj.
_NAME = re.compile(r"-?\s*[^\W\d](?:[\w\s*'^{}.:]|(?<=[A-Za-z])-(?=[a-z]{4}))*(?:\(.*\)[\s}]*)?")
_LABEL_PARTS = re.compile(r"[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)?|\^\d|[-/(),|'∂∇]")
_LABEL_SIGNS = {
    "∂": r"\partial", "partial": r"\partial", "∇": r"\nabla", "nabla": r"\nabla",
    "grad": r"\nabla", "log": r"\log", "ln": r"\ln",
}  # fmt: skip


@dataclass(frozen=True)
class Chain:
    """`label` is a name such as dJ/dw that came before the first side. It has no value."""

    sides: tuple[Node, ...]
    label: str = ""

    def names(self) -> list[str]:
        return Node("add", self.sides).names()

    def derivative(self) -> tuple[str, str] | None:
        """("J", "w") if the label is dJ/dw. Second derivatives are not recognised."""
        found = _QUOTIENT.search(self.label)
        return (found[1], found[2]) if found and "2" not in self.label else None

    def plain(self) -> str:
        return " = ".join([self.label] * bool(self.label) + [plain(side) for side in self.sides])

    def latex(self) -> str:
        sides = [latex(side) for side in self.sides]
        return " = ".join(filter(None, [_label_latex(self.label), *sides]))


def read(text: str, vocabulary: Vocabulary) -> list[Chain]:
    """The statements on a line. Several are separated by a semicolon, a comma or "and"."""
    text = comma_readings(normalise(text))[0]
    if text.count("=") + text.count(";") > MAX_LINKS:
        raise InputError(f"That chains over {MAX_LINKS} steps; put some on a line of their own.")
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
    objective = _OBJECTIVE.fullmatch(first)
    if objective and any(name.name == objective[1] for name in vocabulary.names):
        objective = None
    if rest and (not first or objective or _DERIVATIVE.match(first)):
        return Chain(sides, first)
    try:
        return Chain((parse(first, vocabulary), *sides))
    except InputError:
        if rest and _NAME.fullmatch(first):
            return Chain(sides, first)
        raise


def _label_latex(label: str) -> str:
    """Only letters and a few signs survive, so that nothing typed is taken as LaTeX."""
    if _DERIVATIVE.match(label):
        label = re.sub(r"\}\s*\{", "/", label.removeprefix("frac"))
        label = re.sub(r"\bd\^?2", "∂^2 ", label)
        label = re.sub(r"\bd(?!elta)", "∂", label)
    parts = _LABEL_PARTS.findall(label[:60])
    return " ".join(_LABEL_SIGNS.get(p) or (latex_name(p) if p[0].isalpha() else p) for p in parts)
