"""Every pane by the name that lessons use, and which of them suit each moment."""

from collections.abc import Callable
from dataclasses import replace

from tutor.labs.boosting import forms, list_panes, plot_panes
from tutor.labs.boosting.rows_pane import rows_pane
from tutor.labs.boosting.scene import Scene, held_back
from tutor.labs.boosting.timeline import GROWING, Moment
from tutor.labs.boosting.tree_pane import branch, tree_pane
from tutor.labs.lab import WITHHELD
from tutor.render.panes import Pane, Panes
from tutor.render.text import Block
from tutor.render.tree import Tree


def working(moment: Moment) -> str:
    """The list that holds this moment's arithmetic."""
    if moment.kind in GROWING:
        return "candidates"
    lists = {"prune": "pruning", "leaf": "leaves", "tree": "leaves", "round": "trace"}
    return lists.get(moment.kind, "rounds")


def finished_tree(scene: Scene, title: str) -> Pane:
    ended = replace(scene, moment=Moment(scene.round, "round"))
    before, now = (list_panes.loss_facts(ended, scene.round - back)[0] for back in (1, 0))
    shown = f"{list_panes.loss_name(scene)} {scene.mask.show(before)} → {scene.mask.show(now)}"
    asked = held_back(scene.of, ended.moment, scene.mask) != ended.moment
    return Pane(title, WITHHELD) if asked else Pane(title, Tree(branch(ended, "")), shown)


def greedy(scene: Scene) -> Scene:
    """This round with nothing forced, after the same earlier rounds."""
    earlier = {place: cut for place, cut in scene.of.run.forced.items() if place[0] < scene.round}
    return replace(scene, of=scene.of.changed(forced=earlier))


def comparison(scene: Scene) -> Block:
    """Both trees, each above the predictions that it leads to."""

    def column(side: Scene, title: str) -> list[Pane]:
        ended = replace(side, moment=Moment(side.round, "round"), columns=())
        return [replace(finished_tree(side, title), at_least=11), rows_pane(ended)]

    return Panes([column(scene, "Forced"), column(greedy(scene), "Greedy")])


PANES: dict[str, Callable[[Scene], Pane]] = {
    "tree": tree_pane,
    "rows": rows_pane,
    "working": lambda scene: PANES[working(scene.moment)](scene),
    "candidates": list_panes.candidates_pane,
    "pruning": list_panes.pruning_pane,
    "leaves": list_panes.leaves_pane,
    "rounds": list_panes.rounds_pane,
    "trace": list_panes.trace_pane,
    "importance": list_panes.importance_pane,
    "residuals": plot_panes.residuals_pane,
    "gains": plot_panes.gains_pane,
    "loss": plot_panes.loss_pane,
    "validation": lambda scene: plot_panes.loss_pane(scene, close_up=True),
    "fit": plot_panes.fit_pane,
    "yours": lambda scene: finished_tree(scene, "Forced"),
    "greedy": lambda scene: finished_tree(greedy(scene), "Greedy"),
    "forms": forms.forms_pane,
    "call": forms.call_pane,
    "dump": forms.dump_pane,
}
