"""Whether the saved numbers follow from the table, and what would cause it if they do not."""

from dataclasses import replace

from engine.boosting.reconcile import agreement, infer_eta, infer_lambda
from engine.boosting.replay import Replay
from tutor.render.numbers import significant

ALPHAS_NOTE = "an L1 penalty (--alpha)"


def diagnosis(replay: Replay, round: int) -> str:
    """Cover depends on the rows alone, gain on λ too, and a leaf on η as well, in that order."""
    agreed, params = agreement(replay, round), replay.params
    if not agreed.cover:
        return _other_rows(replay, round)
    if agreed.gain and agreed.leaf:
        return ""
    reg_lambda = params.reg_lambda if agreed.gain else infer_lambda(replay)
    if reg_lambda is None or (reg_lambda == params.reg_lambda and not agreed.gain):
        return (
            "The covers agree but no λ gives the saved gains. That suggests another target, other "
            f"rows, {ALPHAS_NOTE}, or monotone constraints."
        )
    eta = infer_eta(replay, reg_lambda)
    wanted = [f"λ = {significant(reg_lambda, 6)}"] if reg_lambda != params.reg_lambda else []
    wanted += [f"η = {significant(eta, 6)}"] if eta and eta != params.eta else []
    if wanted:
        return f"The saved numbers would agree with {' and '.join(wanted)}."
    return (
        f"The gains agree but the leaves do not. That suggests {ALPHAS_NOTE}, max_delta_step, or "
        "an η that changed between rounds."
    )


def _other_rows(replay: Replay, round: int) -> str:
    saved, ours = replay.saved(round, "").cover, replay.tree(round).sums.H
    if replay.model.scale_pos_weight != 1:
        weight = significant(replay.model.scale_pos_weight)
        return f"The covers differ: the model weighted its 1s by scale_pos_weight = {weight}."
    sizes = f"The saved root has cover {significant(saved, 6)}, not {significant(ours, 6)}."
    if abs(saved - ours) <= 1e-4 * ours:
        return "The rows part differently: check that the features are in order and coded alike."
    if saved < ours:
        return f"{sizes} It saw fewer rows: subsampling, a train/test split, or weights below 1."
    return f"{sizes} It saw other rows than these, or gave them weights."


def with_inferred(replay: Replay, eta_given: bool, lambda_given: bool) -> tuple[Replay, list[str]]:
    """η and λ are not saved. Where they are not given either, the first trees may reveal them."""
    params, notes = replay.params, []
    if not lambda_given:
        found = infer_lambda(replay)
        params = replace(params, reg_lambda=params.reg_lambda if found is None else found)
        notes.append(_told("λ", params.reg_lambda, found, "gains", "--lambda"))
    if not eta_given:
        found = infer_eta(replay, params.reg_lambda)
        params = replace(params, eta=found or params.eta)
        notes.append(_told("η", params.eta, found, "leaves", "--eta"))
    return replay.changed(params), notes


def _told(symbol: str, value: float, found: float | None, source: str, flag: str) -> str:
    if found is None:
        return f"{symbol} is not saved, so {significant(value)} is assumed; {flag} sets it."
    return f"The saved {source} imply {symbol} = {significant(value, 6)}."
