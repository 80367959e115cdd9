"""Every pane of the descent lab, by the name that a lesson shows it under."""

from collections.abc import Callable
from functools import partial

from tutor.labs.descent.data_panes import fit_pane, residuals_pane
from tutor.labs.descent.list_panes import coefficients_pane, runs_pane, steps_pane, working_pane
from tutor.labs.descent.loss_panes import loss_pane, race_pane
from tutor.labs.descent.path_pane import path_pane
from tutor.labs.descent.scene import Scene
from tutor.render.panes import Pane

PANES: dict[str, Callable[[Scene], Pane]] = {
    "working": working_pane,
    "fit": fit_pane,
    "path": path_pane,
    "loss": loss_pane,
    "log-loss": partial(loss_pane, log=True),
    "race": race_pane,
    "residuals": residuals_pane,
    "steps": steps_pane,
    "coefficients": coefficients_pane,
    "runs": runs_pane,
}
