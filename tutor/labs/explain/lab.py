"""The boosting lab, following saved trees, with each saved number beside the recomputed one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.boosting.reconcile import agreement
from engine.boosting.replay import Replay, SavedModel
from tutor.files.dataset import Dataset
from tutor.labs.boosting.lab import BoostingLab
from tutor.labs.boosting.narration import gain_formula, leaf_formula
from tutor.labs.boosting.panes import PANES
from tutor.labs.boosting.scene import Scene
from tutor.labs.boosting.timeline import Moment
from tutor.labs.explain.verdicts import diagnosis, with_inferred
from tutor.labs.knobs import Knob
from tutor.quiz.boosting.model import Boosting
from tutor.quiz.boosting.nodes import Node
from tutor.quiz.facts import UNMASKED, Mask
from tutor.quiz.question import Question
from tutor.render.layout import Stack
from tutor.render.numbers import counted, significant
from tutor.render.panes import Pane, Panes
from tutor.render.prose import Prose, escape
from tutor.render.table import Row, Table
from tutor.render.text import Block, Line, Text

PRINTED_TREES, PRINTED_NODES = 3, 15
SAME: Line = [("✓", "good")]
DIFFERENT: Line = [("✗", "bad")]


class ExplainLab(BoostingLab):
    actions = ("stride", "up", "down", "trace", "forms")

    def __init__(self, model: SavedModel, data: Dataset, given: dict[str, float]) -> None:
        """`given` holds whichever of eta, reg_lambda and reg_alpha the user knows."""
        params = replace(model.params, **given)  # type: ignore[arg-type]
        replay = Replay(data.X, data.y, params, model)
        replay, self._inferred = with_inferred(replay, "eta" in given, "reg_lambda" in given)
        super().__init__(Boosting(data, data, replay))
        self.stride = "split"

    @property
    def replay(self) -> Replay:
        assert isinstance(self.of.run, Replay)
        return self.of.run

    def title(self) -> str:
        return (
            f"Saved model · {self.of.data.name} · tree {self.moment.round}/{self.of.params.rounds}"
        )

    def knobs(self) -> list[Knob]:
        return [knob for knob in super().knobs() if knob.name in ("eta", "lambda", "alpha")]

    def questions(self) -> list[Question]:
        """The saved choices may not be the greedy ones on these rows, so only sums are asked."""
        return [q for q in super().questions() if q.skill in ("similarity", "gain")]

    def notes(self) -> Sequence[str]:
        model, notes = self.replay.model, [*self._inferred, diagnosis(self.replay, 1)]
        if model.best_round is not None and model.best_round < len(model.trees):
            notes.append(
                f"Early stopping found its best at tree {model.best_round}. All {len(model.trees)} "
                "are used here, as Booster.predict does; XGBRegressor.predict stops at the best."
            )
        return [*filter(None, notes), *super().notes()]

    def pane(self, name: str, mask: Mask) -> Pane:
        scene = self.seen(mask)
        if name == "working" and scene.moment.kind in ("split", "leaf") and scene.picked is None:
            return Pane("Your rows against the file", self._compared(scene))
        return super().pane(name, mask)

    def _G(self, node: Node) -> float:
        """Without the float noise that would print an exact 0 as 3e−13."""
        return round(node.grown.sums.G, self.of.decimals + 3)

    def _compared(self, scene: Scene) -> Block:
        node, replay = scene.node, self.replay
        saved, sums = replay.saved(node.round, node.path), node.grown.sums
        agreed = agreement(replay, node.round, node.path)

        def row(name: str, ours: float, theirs: float, same: bool) -> Row:
            return Row(
                [name, significant(ours, 7), significant(theirs, 7), SAME if same else DIFFERENT]
            )

        if node.split:
            last = row("gain", node.split.split.gain, saved.gain, agreed.gain)
        else:
            last = row(
                "η × leaf", replay.params.eta * float(node.group.leaf), saved.leaf, agreed.leaf
            )
        rows = [
            Row(["rows", f"{sums.count:,}", "", ""]),
            Row(["G", significant(self._G(node), 7), "", ""]),
            row("H, cover", sums.H, saved.cover, agreed.cover),
            last,
        ]
        return Table(
            [f"node {saved.id}", "yours", "saved", ""], rows, ["left", "right", "right", "left"]
        )

    def narration(self, mask: Mask) -> str:
        scene = self.seen(mask)
        node, kind = scene.node, scene.moment.kind
        if kind == "guess":
            return f"Every row starts from the model's saved base score, {self.of.base}."
        if kind not in ("split", "leaf") or scene.picked is not None:
            return super().narration(mask)
        agreed = agreement(self.replay, node.round, node.path)
        cause = (
            ""
            if agreed.cover and agreed.gain and agreed.leaf
            else diagnosis(self.replay, node.round)
        )
        if node.split:
            said = f"The model splits on **{escape(str(node.split.label))}**, and the gain agrees."
            return f"{escape(cause) or said}\n{gain_formula(scene, node.split)}"
        return f"{escape(cause) or 'The file holds η times this.'}\n{leaf_formula(scene)}"

    def worked(self) -> Iterator[Block]:
        of, replay = self.of, self.replay
        rounds = range(1, of.params.rounds + 1)
        yield Prose(
            f"{of.params.objective.name}, base score {of.base}, η {of.eta}, λ {of.reg_lambda}."
        )
        for round in rounds[:PRINTED_TREES]:
            yield Stack([Text(f"== Tree {round}"), self._whole_tree(round)], gap=0)
        unlike = next((round for round in rounds if diagnosis(replay, round)), None)
        verdict = (
            f"Every cover, gain and leaf of {counted(len(rounds), 'tree')} agrees with the table."
        )
        yield Text(f"Tree {unlike} differs. {diagnosis(replay, unlike)}" if unlike else verdict)
        yield Panes([[PANES["trace"](Scene(of, Moment(rounds[-1], "round"), UNMASKED))]])

    def _whole_tree(self, round: int) -> Block:
        scene, replay = Scene(self.of, Moment(round, "tree"), UNMASKED), self.replay
        paths, rows = [node.path for node in replay.tree(round).walk()], []
        for node in map(scene.node_at, paths[:PRINTED_NODES]):
            saved, sums = replay.saved(round, node.path), node.grown.sums
            agreed = agreement(replay, round, node.path)
            ours = (
                node.split.split.gain if node.split else replay.params.eta * float(node.group.leaf)
            )
            numbers = sums.count, self._G(node), sums.H, ours, saved.gain or saved.leaf
            same = SAME if agreed.cover and agreed.gain and agreed.leaf else DIFFERENT
            label = str(node.split.label) if node.split else "leaf"
            rows.append(Row([str(saved.id), label, *(significant(x, 6) for x in numbers), same]))
        table = Table(["node", "split", "rows", "G", "H", "gain/leaf", "saved", ""], rows)
        more = len(paths) - len(rows)
        return Stack(
            [table, *([Text(f"… and {counted(more, 'more node')}")] if more else [])], gap=0
        )
