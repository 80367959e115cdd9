"""An update's arithmetic as LaTeX, for hints, solutions and the lab alike."""

from collections.abc import Iterable

from tutor.quiz.descent.update import Update
from tutor.quiz.facts import Fact, Mask
from tutor.render.numbers import bracketed, significant

SHOWN = Mask()


def figure(fact: Fact, mask: Mask = SHOWN) -> str:
    """A run's numbers span hundreds of powers of ten, so the extremes get an exponent."""
    value = float(fact)
    if mask.hides(fact) or 1e-4 <= abs(value) < 1e7:
        return mask.show(fact)
    return significant(value, 3)


def symbol(column: int) -> str:
    return "w" if column else "b"


def partial(column: int) -> str:
    return rf"\partial J/\partial {symbol(column)}"


def listed(facts: Iterable[Fact]) -> str:
    return ", ".join(map(str, facts))


def gradient_formula(column: int) -> str:
    return rf"{partial(column)} = (2/n) \sum e" + r" \cdot x" * bool(column)


def gradient_terms(of: Update, column: int) -> str:
    """Row by row."""
    errors = [bracketed(str(error)) for error in of.errors]
    if column:
        xs = (bracketed(str(of.x(row, column))) for row in of.batch.tolist())
        errors = [rf"{error} \cdot {x}" for error, x in zip(errors, xs, strict=True)]
    return rf"(2/{len(errors)}) \times ({' + '.join(errors)})"


def gradient_numbers(of: Update, column: int, mask: Mask = SHOWN) -> str:
    return rf"2/{len(of.batch)} \times {bracketed(figure(of.total(column), mask))}"


def update_numbers(of: Update, column: int, mask: Mask = SHOWN) -> str:
    before, slope = figure(of.before(column), mask), figure(of.gradient(column), mask)
    return rf"{before} - {figure(of.of.rate, mask)} \times {bracketed(slope)}"
