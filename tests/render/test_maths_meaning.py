"""A formula drawn on one row means what its LaTeX meant: sympy reads the row back."""

import cmath
import random
import re

import pytest
from sympy import Symbol
from sympy.parsing import sympy_parser

from tutor.render.glyphs import Glyphs
from tutor.render.maths.typeset import faults, linear
from tutor.render.text import text_of

VALUES = {"u": 1.3, "v": 0.7, "w": 2.1, "eta": 0.45, "G_L": 1.7, "x_i": 0.9, "xbar": 1.15}
LEAVES = {
    "u": 1.3, "v": 0.7, "w": 2.1, r"\eta ": 0.45, "G_L": 1.7, "x_i": 0.9, r"\bar{x}": 1.15,
    "{2}": 2, "{3}": 3, "{1.5}": 1.5, "{1.2e−1}": 0.12, r"\frac{1}{2}": 0.5,
}  # fmt: skip
SUM, SIGNED, TERM, FACTOR = range(4)
READING = (
    *sympy_parser.standard_transformations,
    sympy_parser.implicit_multiplication,
    sympy_parser.convert_xor,
)


def formula(rng, depth, least=SUM):
    """LaTeX with only the brackets that its two-dimensional form needs, and its value."""
    if depth == 0:
        return rng.choice(list(LEAVES.items()))
    shape, levels, value, level = rng.choice([
        ("%s + %s", (SUM, SIGNED), lambda a, b: a + b, SUM),
        ("%s - %s", (SUM, TERM), lambda a, b: a - b, SUM),
        ("-%s", (TERM,), lambda a: -a, SIGNED),
        ("%s %s", (TERM, FACTOR), lambda a, b: a * b, TERM),
        (r"%s \cdot %s", (TERM, FACTOR), lambda a, b: a * b, TERM),
        (r"%s \times %s", (TERM, FACTOR), lambda a, b: a * b, TERM),
        (r"\frac{%s}{%s}", (SUM, SUM), lambda a, b: a / b, FACTOR),
        (r"\tfrac{%s}{%s}", (SUM, SUM), lambda a, b: a / b, FACTOR),
        (r"%s \div \frac{%s}{%s}", (TERM, SUM, SUM), lambda a, b, c: a * c / b, SIGNED),
        ("{%s}^2", (SUM,), lambda a: a**2, FACTOR),
        ("{%s}^{-1}", (SUM,), lambda a: 1 / a, FACTOR),
        ("w^{%s}", (SUM,), lambda a: 2.1**a, FACTOR),
        (r"\sqrt{%s}", (SUM,), lambda a: float(a) ** 0.5, FACTOR),
        (r"\log(%s)", (SUM,), cmath.log, FACTOR),
        (r"\boxed{%s}", (SUM,), lambda a: a, FACTOR),
    ])  # fmt: skip
    parts = [formula(rng, rng.randrange(depth), part) for part in levels]
    result = complex(value(*(number for _, number in parts)))
    if result.imag or not 1e-4 < abs(result) < 1e4:
        raise ArithmeticError
    latex = shape % tuple(text for text, _ in parts)
    return latex if level >= least else rf"\left({latex}\right)", result.real


def read_back(text):
    spaced = re.sub("([uvw])", r" \1 ", text)
    names = {name: Symbol(name) for name in VALUES}
    read = sympy_parser.parse_expr(spaced, names, READING, evaluate=False)
    return complex(read.evalf(subs={names[name]: value for name, value in VALUES.items()}))


@pytest.mark.parametrize("seed", range(4))
def test_the_linear_form_keeps_the_value(seed):
    rng, checked = random.Random(seed), 0
    while checked < 100:
        try:
            latex, value = formula(rng, 4)
        except ArithmeticError:
            continue
        checked += 1
        assert not faults(latex, 500, display=False)
        text = text_of(linear(latex, Glyphs(ascii=True))).replace("\xa0", " ")
        assert read_back(text) == pytest.approx(value), (latex, text)
        # People disagree about 1/2n, so it must never appear, whatever sympy makes of it.
        drawn = text_of(linear(latex, Glyphs())).replace("\xa0", " ")
        assert not re.search(r"/([uvwη]|[\d.]+)[uvwηxG(√·]", drawn), (latex, drawn)
