import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.render.numbers import fixed, number, significant


@pytest.mark.parametrize(
    ("value", "decimals", "shown"),
    [
        (0.3 * 0.75, 2, "0.23"),
        (6.25, 1, "6.3"),
        (-6.25, 1, "−6.3"),
        (-0.001, 2, "0"),
        (70.0, 2, "70"),
        (100.0, 0, "100"),
        (236549527573.54, 2, "236549527573.54"),
        (1e300, 2, "1e300"),
        (-4.024e-8, 10, "−4.02e−8"),
        (1e-20, 10, "0"),
    ],
)
def test_numbers_round_as_people_do(value, decimals, shown):
    assert number(value, decimals) == shown


def test_columns_keep_their_zeros_but_never_a_minus_on_zero():
    assert [fixed(70), fixed(-1e-9)] == ["70.00", "0.00"]


@given(st.floats(allow_nan=False, min_value=-1e307, max_value=1e307, allow_subnormal=False))
def test_four_significant_digits_stay_close_at_any_scale(value):
    assert float(significant(value).replace("−", "-")) == pytest.approx(value, rel=6e-4, abs=0)
