"""What the fit lab's panes show, and leave out."""

import re

import numpy as np
import pytest

from tutor.files.sources import open_sheet
from tutor.labs.fit import staged
from tutor.labs.fit.command import FIT
from tutor.labs.fit.knobs import remade
from tutor.quiz.facts import Mask
from tutor.render.panes import Panes
from tutor.render.text import Room, text_of

pytestmark = pytest.mark.filterwarnings("error")


def fitted(table, **options):
    return FIT.open(open_sheet(table), options).of


def drawn(of, pane, width=60, plain=False, **options):
    block = Panes([[staged.fit(of, **options).pane(pane, Mask())]])
    return "\n".join(map(text_of, block.draw(Room(width, 16, plain=plain))))


def test_a_lesson_chooses_the_numbers():
    of, numbers = fitted("houses"), ("sst", "r2", "se")
    scores = drawn(of, "scores", numbers=numbers).splitlines()[1:]
    assert [line.split()[0] for line in scores if line.strip()] == ["SST", "R²"]
    heading = drawn(of, "coefficients", numbers=numbers).splitlines()[1]
    assert heading.split() == ["weight", "±", "se"]


@pytest.mark.parametrize("width", range(30, 56))
def test_columns_of_numbers_give_way_to_names(width):
    text = drawn(fitted("longley"), "coefficients", width)
    assert all(name in text for name in ("intercept", "armed_forces", "−3482259"))
    assert "…" not in text


def test_vifs_under_ridge_say_that_they_ignore_it():
    assert "VIF ignores λ" in drawn(fitted("houses", ridge=100), "coefficients")
    assert "ignores" not in drawn(fitted("houses"), "coefficients")


def test_the_noise_plot_looks_ahead_to_the_scores_that_come():
    of = remade(fitted("houses", features=["area"]), test=0.5)
    said = " ".join(drawn(of, "noise", plain=True).split()).replace("−", "-")
    last = float(re.search(r"test R² goes from \S+ to (-?\d+\.\d+)", said)[1])
    assert "Over 15 noise columns" in said
    assert last == pytest.approx(float(remade(of, noise=15).test_r2), rel=0.01)


def test_the_noise_plot_ends_where_the_fit_is_exact():
    of = remade(fitted("houses", features=["area"]), test=0.5, noise=100)
    assert "Over 18 noise columns" in drawn(of, "noise", plain=True)


def test_a_crowd_is_not_drawn_like_its_line():
    text = drawn(fitted("engel"), "fit")
    assert "•" in text
    assert re.search("[⠁-⣿]", text)


def test_residuals_against_a_flag_give_each_group_its_mean():
    of = remade(fitted("sales"), drop=("promotion",))
    X, y = of.design.whole.X, of.design.whole.y
    others = np.column_stack([np.ones(len(y)), X[:, :3]])
    left = y - others @ np.linalg.lstsq(others, y)[0]
    text = drawn(of, "by-feature", 80, plain=True, feature="promotion").replace("−", "-")
    means = [float(mean) for mean in re.findall(r"(-?[\d.]+) at [01]", text)]
    assert means == pytest.approx([left[X[:, 3] == at].mean() for at in (0, 1)], rel=0.05)
