"""What is said beneath the panes: this step's arithmetic, and how the run is going."""

import math

from tutor.labs.descent.scene import Scene
from tutor.quiz.descent import formulas as tex
from tutor.quiz.descent.model import NEAR
from tutor.quiz.facts import equals
from tutor.render.numbers import significant


def narrate(scene: Scene) -> str:
    update, verdict = scene.update, outlook(scene)
    if scene.track.placed < update.previous:
        return ""
    if not scene.at:
        start = f"Every weight starts at 0, where the loss $J$ is {scene.show(update.loss)}."
        return f"{start} {verdict or _RULE}"
    before, after = scene.show(update.loss_before), scene.show(update.loss)
    # Once a run has blown up, its arithmetic only crowds out the reason.
    blown_up = scene.of.descent[scene.at].loss > 1e12 * scene.of.descent[0].loss
    lines = [] if blown_up else [_arithmetic(scene, scene.column), _arithmetic(scene, 0)]
    return "\\\n".join([*lines, f"Loss {before} → {after}. {verdict}"])


_RULE = (
    rf"A step finds each error $e = \hat y - y$, then ${tex.gradient_formula(1)}$ and "
    rf"${tex.gradient_formula(0)}$, and takes $\eta$ times each off its weight."
)


def _arithmetic(scene: Scene, column: int) -> str:
    update, mask = scene.update, scene.mask
    after = update.after(column)
    slope = f"{tex.gradient_numbers(update, column, mask)} = {scene.show(update.gradient(column))}"
    sign = "=" if mask.hides(after) else equals(after)
    moved = f"{tex.update_numbers(update, column, mask)} {sign} {scene.show(after)}"
    return f"${tex.partial(column)} = {slope}$, so ${tex.symbol(column)} = {moved}$"


def outlook(scene: Scene) -> str:
    """Why the run is failing, or how it ended. Plain text, and empty if there is no news."""
    run, descent = scene.of, scene.of.descent
    if scene.track.scored < scene.at or scene.mask.hides(run.limit):
        return ""
    loss, ended = descent[scene.at].loss, scene.ended
    rising = loss > descent[scene.update.previous if descent.full_batch else 0].loss * (1 + 1e-9)
    if ended and descent.overflowed:
        return f"The next step overflows: {_too_large(scene)}"
    if (rising and descent.rate > descent.safe_limit) or (ended and descent.diverged):
        return f"Diverging: {_too_large(scene)}"
    if scene.at and descent.full_batch and math.isclose(descent.rate, descent.limit):
        return "η is exactly the stability limit, so the weights bounce for ever."
    if not ended or scene.mask.hides(run.best_loss):
        return ""
    if descent.converged:
        return "Converged: the weights match the closed form."
    lowest = f"The lowest is {scene.show(run.best_loss)}."
    if not descent.full_batch:
        return f"{lowest} Take more steps; if the loss only ripples, lower η."
    if descent.rate > descent.limit:
        return f"{lowest} More steps will diverge: {_too_large(scene)}"
    if loss <= float(run.best_loss) * NEAR:
        return "The loss is near its lowest, but the weights are still moving."
    return f"{lowest} Not converged: " + (
        "raise η, or take more steps." if descent.rate < descent.limit / 2
        else "take more steps." if descent.standardised
        else "standardise, or take more steps."
    )  # fmt: skip


def _too_large(scene: Scene) -> str:
    descent = scene.of.descent
    limit, half = (significant(descent.safe_limit / part, 3) for part in (1, 2))
    if descent.full_batch:
        return f"η is above the stability limit, {limit}; {half} would be safe."
    return f"batches of {descent.batch_size:,} need η below about {limit}. Try {half}."
