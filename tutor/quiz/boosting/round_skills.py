"""The skills around a tree: the first guess, residuals, leaves, predictions and the loss."""

from dataclasses import replace

import numpy as np

from engine.boosting.objectives import PseudoHuber
from engine.boosting.scores import leaf_weight
from tutor.errors import InputError
from tutor.quiz.boosting import formulas as tex
from tutor.quiz.boosting.model import Boosting
from tutor.quiz.boosting.nodes import Node
from tutor.quiz.boosting.rounds import Round
from tutor.quiz.boosting.rows import Row
from tutor.quiz.boosting.slips import old_sum
from tutor.quiz.facts import equals
from tutor.quiz.number import Alternative, NumberQuestion
from tutor.quiz.question import Question
from tutor.quiz.registry import SKILLS
from tutor.render.numbers import bracketed
from tutor.render.prose import escape

_REVERSED = "The sign is reversed. A residual is the truth minus the prediction."


def starts_from_mean(of: Boosting) -> bool:
    return of.params.base_score is None and not isinstance(of.params.objective, PseudoHuber)


@SKILLS.add("base-score")
def base_score(of: Boosting) -> Question:
    """The first guess."""
    if not starts_from_mean(of):
        raise InputError("this run does not start from the mean, so there is nothing to work out")
    y, target = of.data.y, escape(of.data.target.name)
    working = rf"\frac{{{of.target_sum}}}{{{of.rows}}}"
    return NumberQuestion(
        prompt=f"What is the first guess for {target}?"
        + f" Its {of.rows} values add up to {of.target_sum}." * (not of.small),
        answer=of.base,
        slips=(
            Alternative(
                "sum-for-mean", float(y.sum()), "That is the total. Share it among the rows."
            ),
            Alternative(
                "median-for-mean", float(np.median(y)), "That is the median, not the mean."
            ),
        ),
        hints=(
            "It is one number for every row: the one that is least wrong overall.",
            f"Take the mean of {target}: add the values, and divide by how many there are.",
            f"Work out ${working}$.",
        ),
        solution=f"The mean: ${working} = {of.base}$",
        hides=(of.base,),
    )


@SKILLS.add("residual")
def residual(of: Row) -> Question:
    """A row's residual going into a round."""
    answer, working = of.residual, f"{of.target} - {bracketed(str(of.before))}"
    slips = [Alternative("residual-reversed", -float(answer), _REVERSED)]
    if of.round > 1:
        old = float(replace(of, round=of.round - 1).residual)
        moved = "That is last round's residual. The prediction has moved since then."
        slips.append(Alternative("old-residuals", old, moved))
    return NumberQuestion(
        prompt=f"What is the residual of {of.name}"
        + (f" going into round {of.round}?" if of.round > 1 else "?"),
        answer=answer,
        slips=tuple(slips),
        hints=(
            "It is what you would have to add to the prediction to reach the truth.",
            "Residual = true value − prediction.",
            f"Work out ${working}$.",
        ),
        solution=f"${working} {equals(answer)} {answer}$",
        hides=(answer,),
    )


@SKILLS.add("leaf")
def leaf(of: Node) -> Question:
    """The value of a leaf."""
    run, group, value = of.of, of.group, float(of.leaf)
    G, H, params = group.sums.G, group.sums.H, run.params
    slips = [
        Alternative(
            "lambda-left-out",
            leaf_weight(G, H, 0, params.reg_alpha),
            "That is the mean residual. A leaf adds λ to the row count, which shrinks it."
            if run.textbook
            else "That leaves out λ. Add it to H before you divide.",
        ),
        Alternative("leaf-reversed", -value, _REVERSED if run.textbook else "Mind the minus sign."),
        Alternative(
            "leaf-squared", float(of.score), "That is the score. For a leaf, do not square the sum."
        ),
        Alternative(
            "mean-target",
            float(run.data.y[of.rows].mean()),
            "That is the mean target. A leaf is a correction, so it is built from residuals.",
        ),
    ]
    if params.gamma:
        swapped = leaf_weight(G, H, params.gamma, params.reg_alpha)
        slips.append(Alternative("gamma-for-lambda", swapped, "That divides with γ, not λ."))
    if not run.textbook:
        counted = leaf_weight(G, group.sums.count, params.reg_lambda, params.reg_alpha)
        slips.append(Alternative("count-for-hessian", counted, "Use H, not the row count."))
    elif run.small and of.round > 1:
        old = leaf_weight(-old_sum(group), H, params.reg_lambda, params.reg_alpha)
        slips.append(Alternative("old-residuals", old, "Those are last round's residuals."))
    with_eta = "Right, with η already applied, as a dump prints it. Before η:"
    return NumberQuestion(
        prompt=f"What is the value of the leaf {escape(of.leaf_name)}?{tex.givens(group)}",
        answer=of.leaf,
        conventions=(Alternative("leaf-with-eta", params.eta * value, with_eta),),
        slips=tuple(slips),
        hints=(
            "It is the one correction that suits all its rows best, held back a little by λ.",
            f"A leaf's value is ${tex.leaf_formula(run)}$, with λ = {run.reg_lambda}.",
            f"Work out ${tex.leaf_numbers(group, spelled=True)}$.",
        ),
        solution=f"${tex.leaf_numbers(group, spelled=True)} = {of.leaf}$",
        hides=(of.leaf,),
    )


def _wrong_leaf(row: Row) -> list[Alternative]:
    """Turning the wrong way at the last question."""
    beside = row.path[:-1] + {"L": "R", "R": "L", "": ""}[row.path[-1:]]
    other = row.of.run.tree(row.round).at(beside) if row.path else None
    if other is None or other.split:
        return []
    value = float(row.margin_before) + row.of.params.eta * other.weight
    return [
        Alternative("wrong-leaf", value, "That uses the other leaf. Follow the row down again.")
    ]


@SKILLS.add("prediction")
def prediction(of: Row) -> Question:
    """A row's prediction after a round: for the logistic loss, its log-odds."""
    run, answer, eta = of.of, of.margin, of.of.params.eta
    before, step, base = float(of.margin_before), float(of.step), run.run.base_margin
    added = float(answer) - base
    no_eta = "That adds the whole leaf. Multiply it by η first."
    noun = "log-odds" if run.logistic else "prediction"
    return NumberQuestion(
        prompt=f"What is the {noun} for {escape(of.name)} after round {of.round}?"
        + f" It was {of.margin_before}, and its leaf is {of.leaf}." * (not run.small),
        answer=answer,
        slips=(
            *_wrong_leaf(of),
            Alternative("eta-left-out", before + step / eta, no_eta),
            Alternative("eta-left-out-throughout", base + added / eta, no_eta),
            Alternative("eta-twice", before + step * eta, "That applies η twice. Once is enough."),
            Alternative(
                "base-forgotten", added, "That is the correction alone. Add the first guess."
            ),
            Alternative("leaf-subtracted", before - step, "Add the leaf; it carries its own sign."),
            Alternative("trees-forgotten", base + step, "That skips the earlier trees. All count."),
            Alternative("tree-not-added", before, "That is where it stood before this round."),
        ),
        hints=(
            "Follow the row down the tree to its leaf, then take a small step that way.",
            f"New {noun} = old {noun} + η × leaf, with η = {run.eta}.",
            f"Work out ${tex.update_numbers(of)}$.",
        ),
        solution=f"${tex.update_numbers(of)} {equals(answer)} {answer}$",
        hides=(answer,),
    )


@SKILLS.add("mean-squared-error")
def mean_squared_error(of: Round) -> Question:
    """The mean squared error after a round."""
    if not (of.of.textbook and of.of.small):
        raise InputError("ask this of a small table, boosted with squared error")
    left, loss = of.loss.parts, float(of.loss)
    squares = " + ".join(f"{bracketed(str(term))}^2" for term in left)
    working = f"({squares}) / {len(left)}"
    return NumberQuestion(
        prompt=f"What is the mean squared error after round {of.number}?",
        answer=of.loss,
        slips=(
            Alternative("sum-for-mean", loss * len(left), "That is the sum. Divide by the rows."),
            Alternative("root-taken", loss**0.5, "That is its square root. Leave it squared."),
            Alternative(
                "old-residuals",
                float(of.loss_before),
                "Those residuals are from before this round.",
            ),
        ),
        hints=(
            "Use the residuals that are left once the predictions have moved.",
            "Square each residual, add them up, and divide by the number of rows.",
            f"Work out ${working}$.",
        ),
        solution=f"${working} {equals(of.loss)} {of.loss}$",
        hides=(of.loss,),
    )
