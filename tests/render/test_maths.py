import random
from textwrap import dedent

import pytest

from tutor.render.glyphs import Glyphs
from tutor.render.maths.symbols import KNOWN, MACROS
from tutor.render.maths.typeset import displayed, faults, linear
from tutor.render.text import Room, text_of, widest

ASCII = Glyphs(ascii=True)
GAIN = r"\text{gain} = \frac{G_L^2}{H_L+\lambda} + \frac{G_R^2}{H_R+\lambda} = 50 + 20 = 70"


def one_row(latex, glyphs=None):
    return text_of(linear(latex, glyphs or Glyphs())).replace("\xa0", " ")


def picture(latex, width=76, **room):
    return dedent("\n".join(map(text_of, displayed(latex, Room(width, 20, **room)))))


def drawn(text):
    return dedent(text).strip("\n").rstrip()


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\frac{a}{b \cdot c}", "a/(b·c)"),
        (r"\frac{a+b}{c}", "(a + b)/c"),
        (r"\frac{(a+b)}{c}", "(a + b)/c"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\frac{-a}{b}", "−a/b"),
        (r"c-\frac{-a}{b}", "c − (−a)/b"),
        (r"\frac{1}{2n}", "1/(2n)"),
        (r"\frac{1}{n}\sum_i r_i^2", "(1/n)Σᵢ rᵢ²"),
        (r"\frac{\sum r}{n}", "(Σr)/n"),
        (r"\sum\frac{G^2}{H+\lambda}", "Σ G²/(H + λ)"),
        (r"\frac12\lambda w^2", "½λw²"),
        (r"2\frac13", "2 × 1/3"),
        (r"\log\frac{p}{1-p}", "log(p/(1 − p))"),
        (r"\frac{\log x}{\log(y)}", "(log x)/log(y)"),
        (r"\frac{\partial^2 J}{\partial w^2}", "∂²J/∂w²"),
        (r"\frac{a}{d x}", "a/(dx)"),
        (r"(X^\top X)^{-1}X^T y", "(XᵀX)⁻¹Xᵀy"),
        (r"G_L w + e^{-z} + w_j^*", "G_L w + e^(−z) + wⱼ*"),
        (r"w_{\text{min}} + w_{new}", "w_min + w_new"),
        (r"\hat{y}_i^{(t-1)} - \bar x + \hat{y_i}", "ŷᵢ⁽ᵗ⁻¹⁾ − x̄ + ŷᵢ"),
        (r"\overline{xy} \ne \bar x\bar y", "mean(xy) ≠ x̄ȳ"),
        (r"\sqrt{x}y + \sqrt{2\pi} + \sqrt[3]{x}", "√x·y + √(2π) + x^(1/3)"),
        (r"a=-b-(-c)\times-2", "a = −b − (−c) × −2"),
        (r"|-r|-\|w\|_1 + \lvert a \rvert", "|−r| − ‖w‖₁ + |a|"),
        (r"p(y|x)", "p(y | x)"),
        (r"2\log x+\operatorname{sign}(r)", "2 log x + sign(r)"),
        (r"x \text{ if } -a < 0", "x if −a < 0"),
        (r"\mathrm{MSE}\,\mathbf{w} + f'(x)", "MSE w + f′(x)"),
        (r"\text{R² of $x$, 5\%}", "R² of x, 5%"),
        (r"\frac{(−1.25)²}{1,250} \timesλ = ?", "(−1.25)²/1,250 × λ = ?"),
        (r"1.2e−9^2 + {−3}^2 + 10^−12", "(1.2e−9)² + (−3)² + 10⁻¹²"),
        (r"0.3\cdot5 + 12% + 1{,}000", "0.3 · 5 + 12% + 1,000"),
        (r"2\boxed{a+b} - \boxed{−3}", "2(a + b) − (−3)"),
        (r"\begin{bmatrix}1&2\\3&4\end{bmatrix}", "[1, 2; 3, 4]"),
        (r"\begin{cases}a&x<0\\b&\text{if }x>0\end{cases}", "{a, x < 0; b if x > 0}"),
        (r"\begin{aligned}a&=b\\&=c\\d&=e\end{aligned}", "a = b = c; d = e"),
        (r"\underbrace{a+b}_{\text{loss}}c", "[loss: a + b] c"),
    ],
)
def test_one_row(latex, expected):
    assert one_row(latex) == expected
    assert faults(latex, 76, display=False) == []
    assert one_row(latex, ASCII).isascii()


def test_a_long_inline_formula_breaks_only_after_its_outer_signs():
    pieces = text_of(linear(r"J = (a+b) - c \times d + \frac{e+f}{g}", Glyphs())).split(" ")
    expected = ["J =", "(a + b) −", "c × d +", "(e + f)/g"]
    assert [piece.replace("\xa0", " ") for piece in pieces] == expected
    assert " " not in text_of(linear(r"\lambda = 1", Glyphs()))


def test_a_boxed_part_is_highlighted_and_stays_a_factor():
    assert linear(r"\lambda\boxed{w}", ASCII) == [("lambda", "maths"), ("\xa0w", "changed")]


def test_fractions_stack_and_brackets_grow():
    assert picture(r"\frac12\left[\frac{G^2}{H+\frac{a}{b}}\right]^2 - \tfrac{1}{n}") == drawn("""
          ┌   G²    ┐²
        ½ │ ─────── │  − 1/n
          └ H + a/b ┘
    """)


def test_limits_stack_only_when_it_costs_no_rows_or_they_have_no_glyphs():
    assert picture(r"\sum_{i=1}^n x_i") == "Σᵢ₌₁ⁿ xᵢ"
    assert picture(r"\frac1n\sum_{i=1}^n x_i") == " 1   n\n───  Σ  xᵢ\n n  i=1"
    assert picture(r"\min_w e^{-z}") == "     −z\nmin e\n w"


def test_matrices():
    latex = r"\begin{bmatrix}1&-20\\300&4\\5&6\end{bmatrix}\begin{pmatrix}a\\b\\c\end{pmatrix}"
    expected = drawn("""
        ┌   1  −20 ┐ ╭ a ╮
        │ 300    4 │ │ b │
        └   5    6 ┘ ╰ c ╯
    """)
    assert picture(latex) == picture(latex, plain=True) == expected


def test_aligned_cases_and_labels():
    latex = r"\begin{aligned}ab&=-c\\&=\frac{d}{e}\\f&=\frac{g}{h}\end{aligned}"
    assert picture(latex) == drawn("""
        ab = −c
              d
           = ───
              e

              g
         f = ───
              h
    """)
    assert picture(r"L=\begin{cases}r^2&r<1\\r&\text{otherwise}\end{cases}") == drawn("""
        L = ╭ r²   r < 1
            ╰ r    otherwise
    """)
    assert picture(r"\underbrace{a+b+c+d}_{\text{loss}}+e") == "a + b + c + d + e\n╰── loss ───╯"


def test_a_wide_formula_breaks_at_a_relation():
    assert picture(GAIN, 32) == drawn("""
                G_L²      G_R²
        gain = ─────── + ───────
               H_L + λ   H_R + λ
             = 50 + 20 = 70
    """)


def test_wide_aligned_rows_break_and_stay_in_line():
    latex = r"\begin{aligned}J &= 1000 + 2000 + 3000 + 4000 \\ &= 10000\end{aligned}"
    assert picture(latex, 26) == "J = 1000 + 2000 + 3000\n    + 4000\n  = 10000"


def test_plain_output_is_linear():
    assert picture(GAIN, plain=True) == "gain = G_L²/(H_L + λ) + G_R²/(H_R + λ) = 50 + 20 = 70"


def test_ascii_is_measured_after_it_is_spelt():
    expected = "    xbar\n------------\nlambda w + 1"
    assert picture(r"\frac{\bar x}{\lambda w+1}", glyphs=ASCII) == expected


@pytest.mark.parametrize("width", range(12, 60, 4))
def test_nothing_is_lost_at_any_width(width):
    text = picture(GAIN, width)
    assert [text.count(part) for part in ("G_L²", "H_R", "λ", "50", "70", "=")] == [
        1,
        1,
        2,
        1,
        1,
        3,
    ]
    assert widest(displayed(GAIN, Room(width, 20))) <= width


@pytest.mark.parametrize(
    ("latex", "said"),
    [
        (r"\lamda", r"did you mean \lambda?"),
        (r"\frac{a}{b", "a { has no }"),
        ("a}", "a } has no {"),
        (r"\frac{a}", r"\frac lacks an argument"),
        (r"\left(a", r"\left has no \right"),
        (r"\begin{bmatrx}1\end{bmatrx}", "did you mean bmatrix?"),
        (r"\begin{cases}1", r"needs \end{cases}"),
        (r"\frac{%s}{2}" % ("x" * 90), "too wide"),
        ("{" * 1900, "levels deep"),
        ("(" * 1900, "levels deep"),
        ("x" + "^2" * 900, "levels deep"),
        (r"\sqrt" * 300, "levels deep"),
        (r"\text" + "{" * 1900, "levels deep"),
        ("x+" * 100_000, "characters"),
    ],
    ids=lambda value: value[:20],
)
def test_faults_are_named_and_still_drawn(latex, said):
    assert any(said in fault for fault in faults(latex, 76, display=True))
    assert picture(latex).strip()
    assert "\\" not in picture(latex)


def test_every_macro_has_an_ascii_spelling():
    assert [name for name in MACROS if not one_row(f"\\{name} x", ASCII).isascii()] == []


def test_any_jumble_is_drawn_within_the_room():
    rng = random.Random(0)
    signs = [*"{}{}{}^_^_()[]|&'+-=,.1x²ᵢ%$ \x1b\\", r"\\", r"\frac", r"\boxed", r"\underbrace"]
    signs += [rf"\{end}{{{name}}}" for end in ("begin", "end") for name in ("bmatrix", "cases")]
    for _ in range(1500):
        picks = [
            rng.choice(signs) if rng.random() < 0.8 else f"\\{rng.choice(KNOWN)} " for _ in "x" * 14
        ]
        latex = "".join(picks[: rng.randrange(15)])
        room = Room(rng.randrange(12, 40), 9, Glyphs(ascii=rng.random() < 0.5), rng.random() < 0.2)
        lines = displayed(latex, room)
        assert widest(lines) <= room.width, latex
        assert "\x1b" not in "".join(map(text_of, [*lines, linear(latex, room.glyphs)]))
