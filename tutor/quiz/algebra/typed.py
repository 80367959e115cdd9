"""A learner's text as statements, which may use the names of other lines."""

import re
from dataclasses import replace

from tutor.errors import InputError
from tutor.quiz.algebra.progress import Progress
from tutor.quiz.notation.normalise import MAX_LENGTH
from tutor.quiz.notation.reading import Chain, read
from tutor.quiz.notation.tree import Node
from tutor.quiz.notation.vocabulary import Name, Vocabulary, vocabulary
from tutor.render.prose import escape

_CONSTANT = r"(?:[Cc]onst(?:ants?)?\b\.?|C\b)"
_ADDED = re.compile(rf"[-+]\s*{_CONSTANT}\s*(?=$|[-+=≈;.])")
_LEADING = re.compile(rf"(^|[=≈])\s*{_CONSTANT}\s*[*×·]?(?=\s*[^\s=^/])")


def statements(progress: Progress, text: str) -> list[Chain]:
    """Where constants may be dropped, ∝ is as good as =, and "const" stands for nothing."""
    plan = progress.plan
    if (plan.made_by("drop constants") or plan.made_by("take logs")) and len(text) <= MAX_LENGTH:
        text = re.sub(r"∝|\\?propto", "=", text)
        if plan.made_by("drop constants") and "C" not in plan.space.symbols:
            text = _LEADING.sub(r"\1 ", _ADDED.sub(" ", text))
    return read(text, plan.space.vocabulary, wider(progress))


def echo(progress: Progress, text: str) -> str:
    if not text.strip():
        return ""
    try:
        chains = statements(progress, text.strip().splitlines()[-1])
    except InputError as error:
        return escape(str(error))
    return "read as " + ", ".join(f"${chain.latex()}$" for chain in chains)


def named(progress: Progress) -> dict[str, Node]:
    """What each label stands for. One that several lines share is the last that was reached."""
    found: dict[str, Node] = {}
    for line in progress.plan.lines:
        for label in line.chain.labels if not line.equation else ():
            usable = label.isascii() and label.isalpha()
            if usable and (label not in found or line.at in progress.passed):
                found[label] = line.tree
    found |= progress.defined
    return {name: tree for name, tree in found.items() if name not in progress.plan.space.symbols}


def wider(progress: Progress) -> Vocabulary:
    indices = {name: min(tree.free(), default="") for name, tree in named(progress).items()}
    extra = (Name(name, index, bool(index)) for name, index in indices.items())
    return vocabulary(*progress.plan.space.vocabulary.names, *extra)


def written_out(progress: Progress, chain: Chain) -> Chain:
    trees = named(progress)
    return replace(chain, sides=tuple(side.substituted(trees) for side in chain.sides))
