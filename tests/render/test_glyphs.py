import random

import pytest

from tutor.render.glyphs import GREEK, LOWERED, RAISED, Glyphs

fold = Glyphs(ascii=True).fold
DRAWING = "─│┌┐└┘├┤┬┴┼┄╭╮╰╯━█░▶▸●○◆◇■□▲▼△•·▁▄▘⠀⠁⣿"
OURS = DRAWING + "≈≤≥≠×÷½√∞∂∇‖→←⇒−–—‘’“”✓✗…ŷȳŵ±∈\xa0" + "".join([*GREEK, *RAISED, *LOWERED])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("λw", "lambda w"),
        ("2ηλ", "2 eta lambda"),
        ("(Σr)² / (n + λ)", "(sum r)^2 / (n + lambda)"),
        ("(XᵀX)⁻¹Xᵀy", "(X^T X)^-1 X^T y"),
        ("Σᵢ₌₁ⁿ xᵢⱼwⱼ²", "sum_(i=1)^n x_ij w_j^2"),
        ("x²ⁿ ŷ⁽ᵗ⁻¹⁾", "x^(2n) yhat^(t-1)"),
        ("ȳ − wx̄ + β̂₁ + a\u0302", "ybar - w xbar + betahat_1 + ahat"),
        ("1/√x·y + √(2π)", "1/sqrt(x)*y + sqrt(2 pi)"),
        ("a/½", "a/(1/2)"),
        ("∂J/∂λ ≈ ∇J ≤ ∞", "dJ/d lambda ~= grad J <= inf"),
        ("“γ 50” — it’s ✓", '"gamma 50" -- it\'s OK'),
    ],
)
def test_symbols_are_spelt_readably(text, expected):
    assert fold(text) == expected
    assert Glyphs().fold(text) == text


def test_drawing_characters_keep_their_width():
    assert [mark for mark in DRAWING if len(fold(mark)) != 1] == []
    assert len(set(fold("●○◆◇■□▲▼"))) == 8


@pytest.mark.parametrize("text", ["年龄", "café São Tomé", "fe\u0302te", "Αθήνα", "цена", "€5"])
def test_other_peoples_text_is_left_alone(text):
    assert fold(text) == text


def test_any_mixture_of_ours_folds_to_ascii_and_stays_there():
    rng = random.Random(0)
    for _ in range(2000):
        ours = "".join(rng.choices([*OURS, *"xw2 (", "x̄"], k=6))
        assert fold(ours).isascii(), ours
        mixed = "".join(rng.choices([*ours, *"é年ήab", "e\u0302"], k=8))
        assert fold(fold(mixed)) == fold(mixed), mixed
