"""The figures that the lessons' five-row table must give."""

import numpy as np
from pytest import approx

from engine.boosting.params import Params
from engine.boosting.run import Run
from engine.boosting.scores import similarity
from engine.boosting.steps import SplitPruned
from engine.boosting.tree import Cut
from tests.engine.boosting.oracle import SALARY

AGE, DEGREE = 0, 1
DEGREE_FIRST = {(1, ""): Cut(DEGREE, 0.5)}
PREDICTIONS = [71.5, 69.5, 68.5, 69.5, 71.5]


def salary(gamma=0, forced=None):
    return Run(*SALARY, Params(max_depth=2, gamma=gamma), forced)


def shown(figures):
    return approx(figures, abs=0.005)


def arithmetic(node):
    scores = [
        similarity(sums.G, sums.H, 1) for sums in (node.left.sums, node.right.sums, node.sums)
    ]
    return [*scores, node.split.gain]


def test_first_guess():
    run = salary()
    g, h = run.gradients(1)
    assert run.base_score == 70
    assert (-g).tolist() == [10, 5, -10, -10, 5]
    assert h.tolist() == [1] * 5


def test_root_candidates():
    candidates = salary().candidates(1, "")
    assert candidates.feature.tolist() == [AGE] * 4 + [DEGREE]
    assert candidates.threshold.tolist() == [24, 25.5, 27, 30, 0.5]
    assert candidates.gain == shown([70, 0, 58.33, 17.5, 14.58])
    assert candidates.best == 0


def test_greedy_tree():
    run = salary()
    tree = run.tree(1)
    assert (tree.split.cut, tree.right.split.cut) == (Cut(AGE, 24), Cut(DEGREE, 0.5))
    assert tree.right.split.gain == shown(63.33)
    assert [leaf.weight for leaf in tree.leaves()] == shown([-5, -1.67, 5])
    assert run.margins(1) == approx(PREDICTIONS)
    assert -run.gradients(2)[0] == approx([8.5, 5.5, -8.5, -9.5, 3.5])
    assert [run.loss(after) for after in range(4)] == shown([70, 55.45, 47.53, 38.64])


def test_degree_first_tree():
    tree = salary(forced=DEGREE_FIRST).tree(1)
    assert arithmetic(tree) == shown([8.33, 6.25, 0, 14.58])
    assert (tree.left.split.cut, tree.right.split.cut) == (Cut(AGE, 29), Cut(AGE, 24))
    assert arithmetic(tree.left) == shown([50, 12.5, 8.33, 54.17])
    assert arithmetic(tree.right) == shown([50, 75, 6.25, 118.75])


def test_gamma_50_prunes_nothing():
    run = salary(50, DEGREE_FIRST)
    assert run.tree(1) == run.grown(1)
    assert run.margins(1)[[1, 3]] == approx([70.75, 68.5])


def test_gamma_60_prunes_one_split_and_keeps_the_weak_root():
    run = salary(60, DEGREE_FIRST)
    pruned = [step for step in run.steps(1) if isinstance(step, SplitPruned)]
    assert pruned == [SplitPruned(1, "L", shown(54.17))]
    leaves = {leaf.path: leaf.weight for leaf in run.tree(1).leaves()}
    assert leaves == shown({"L": -1.67, "RL": -5, "RR": 5})
    assert run.margins(1) == approx(PREDICTIONS)


def test_trees_that_agree_on_the_table_differ_on_a_new_person():
    person = np.array([[23.0, 0]])
    assert salary().predict_margins(person, 1) == approx([68.5])
    assert salary(60, DEGREE_FIRST).predict_margins(person, 1) == approx([69.5])


def test_other_thresholds_between_the_same_ages():
    run = salary(forced=DEGREE_FIRST)
    assert [run.candidates(1, "R").find(Cut(AGE, age)) for age in (23.5, 24, 25)] == [0, 0, 0]
    assert run.candidates(1, "L").find(Cut(AGE, 24.5)) is None
