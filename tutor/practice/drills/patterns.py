"""Name the pattern: real fits and real descents, on data with one thing planted in it."""

from itertools import pairwise

import numpy as np

from engine.arrays import Floats
from engine.linear.bowl import bowl_of, gradient
from engine.linear.least_squares import least_squares
from engine.linear.model import with_ones
from tutor.practice.drills.dice import Dice, require
from tutor.practice.problem import Problem, setting
from tutor.quiz.choice import ChoiceQuestion, Option
from tutor.render.numbers import significant
from tutor.render.panes import Pane
from tutor.render.plots.plot import Curve, HLine, Plot, Points

POINTS, STEPS = 60, 40

# By name: the diagnosis, how it looks, and the cure.
RESIDUALS = {
    "cloud": ("nothing", "an even band around 0", "The line has caught all there is."),
    "funnel": (
        "uneven noise",
        "a funnel, narrow at one end and wide at the other",
        "Try the log of the target, and distrust the standard errors.",
    ),
    "curve": ("curve", "a U or an arch", "Add a squared feature."),
    "interaction": (
        "interaction",
        "two bands that cross",
        "Add the product of the two features.",
    ),
    "outlier": ("an outlier", "one point far from all the rest", "Check that row first."),
}
LOSSES = {
    "slow": ("rate too low", "a loss still falling steadily at the end", "Raise the rate."),
    "good": ("converged", "a quick, smooth fall to a level floor", "Nothing needs changing."),
    "divergent": ("rate too high", "a loss that grows ever faster", "Lower the rate."),
    "noisy": (
        "small batches",
        "a fall, then ripples that never settle",
        "Use larger batches, or lower the rate as you go.",
    ),
}


def _naming(
    prompt: str, patterns: dict[str, tuple[str, str, str]], shown: str, *hints: str
) -> ChoiceQuestion:
    options = tuple(
        Option(said, name == shown, f"That would show as {looks}.", f"taken-for-{name}")
        for name, (said, looks, _) in patterns.items()
    )
    said, looks, cure = patterns[shown]
    solution = f"{said.capitalize()}: it shows {looks}. {cure}"
    return ChoiceQuestion(prompt=prompt, options=options, hints=hints, solution=solution)


def planted_data(dice: Dice, pattern: str) -> tuple[Floats, Floats]:
    """X and y, for a straight-line fit whose residuals show the pattern."""
    x = np.linspace(0, 10, POINTS)
    noise = np.array([dice.noise() for _ in x])
    X, sign = x[:, None], dice.pick((-1, 1))
    if pattern == "funnel":
        noise *= 0.1 + 0.6 * x[::sign]
    elif pattern == "curve":
        noise += sign * 0.5 * (x - 5) ** 2
    elif pattern == "interaction":
        flag = np.arange(POINTS) % 2
        X, noise = np.column_stack([x, flag]), 0.5 * noise + (2 * flag - 1) * 1.5 * (x - 5)
    elif pattern == "outlier":
        noise[dice.whole(10, POINTS - 10)] = sign * dice.whole(11, 15)
    return X, dice.whole(5, 30) + dice.whole(3, 8) * x + noise


def residual_plot(dice: Dice) -> Problem:
    pattern = dice.case(*RESIDUALS)
    X, y = planted_data(dice, pattern)
    model = least_squares(X, y)
    fitted, residuals = model.predict(X), model.residuals(X, y)
    fifths = np.split(residuals, 5)
    spreads = [float(np.std(each)) for each in fifths]
    # Chance can pinch or bend a plain cloud until another answer is as good.
    even = max(spreads) < 1.6 * min(spreads) and max(abs(each.mean()) for each in fifths) < 0.4
    require(pattern != "cloud" or even)
    require(pattern == "outlier" or np.abs(residuals).max() < 3 * residuals.std())
    spans = "; ".join(f"{significant(r.min(), 2)} to {significant(r.max(), 2)}" for r in fifths)
    summary = f"From left to right, in fifths, the residuals run from {spans}."
    plot = Plot("fitted", "residual", [HLine(0), Points(fitted, residuals)], summary)
    question = _naming(
        "What has the model failed to allow for?",
        RESIDUALS,
        pattern,
        "Follow the middle of the points from left to right. Then follow their spread.",
    )
    story = "A linear model was fitted by least squares."
    return Problem(setting(story, lambda _: [Pane("Residuals", plot)], beside=False), (question,))


def descent_losses(dice: Dice, pattern: str) -> list[float]:
    """Batches are picked by the dice, since the engine's shuffle may change with numpy."""
    x = np.array([dice.noise() for _ in range(POINTS)])
    y = dice.whole(2, 4) + dice.whole(2, 4) * x + 2 * np.array([dice.noise() for _ in x])
    A = with_ones(x[:, None])
    bowl = bowl_of(A, y)
    per_mille = {"slow": (2, 5), "good": (120, 250), "divergent": (1020, 1040), "noisy": (150, 220)}
    rate = dice.whole(*per_mille[pattern]) / 1000 * 2 / float(bowl.curvatures()[0])
    weights, losses = np.zeros(2), []
    for _ in range(STEPS + 1):
        losses.append(bowl.loss(weights))
        rows = [dice.whole(0, POINTS - 1)] if pattern == "noisy" else list(range(POINTS))
        weights = weights - rate * gradient(A[rows], y[rows], weights)
    return losses


def loss_curve(dice: Dice) -> Problem:
    pattern = dice.case(*LOSSES)
    losses = descent_losses(dice, pattern)
    late = losses[STEPS // 2 :]
    require(pattern != "noisy" or 0.25 * losses[0] < max(late) - min(late))
    require(pattern != "noisy" or max(losses[1:]) < losses[0])
    # A run that ends on a climb, or at its highest, would pass for one that diverges.
    peak, end = max(late[:-8]), losses[-5:]
    require(pattern != "noisy" or (max(end) < peak and end[-1] < max(end)))
    require(pattern != "divergent" or losses[-1] > 3 * losses[0])
    rises = sum(after > before * (1 + 1e-9) for before, after in pairwise(losses))
    values = ", ".join(significant(loss, 3) for loss in losses[::10])
    summary = f"At every tenth step the loss is {values}. It rises in {rises} of {STEPS} steps."
    curve = Curve(range(STEPS + 1), losses)
    plot = Plot("step", "loss", [curve], summary, y_range=(0, max(losses)), whole_x=True)
    question = _naming(
        "What does this curve say about the run?",
        LOSSES,
        pattern,
        "Look at the last few steps. Is the loss falling, level, rising or jumping about?",
    )
    story = "A line was fitted by gradient descent on the mean squared error."
    return Problem(setting(story, lambda _: [Pane("Loss", plot)], beside=False), (question,))
