"""A sheet to the numbers that a model works on, with a note of every choice."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tutor.errors import InputError, suggestion
from tutor.files import limits
from tutor.files.dataset import Column, Dataset
from tutor.files.readings import PLAIN_NUMBERS, Reading
from tutor.files.sheet import Sheet
from tutor.files.wording import listed, quoted
from tutor.render.numbers import counted
from tutor.render.text import printable

Model = Literal["trees", "linear"]
# A feature, the sheet's values that it comes from, and its level there if it is one-hot.
_Feature = tuple[Column, NDArray[np.float64], int | None]


def encode(
    sheet: Sheet,
    *,
    target: str | None = None,
    features: Sequence[str] | None = None,
    model: Model,
) -> Dataset:
    """The target is the last column unless named. Features keep the order they are named in."""
    notes = list(sheet.notes)
    goal = _target(sheet, target)
    chosen = _features(sheet, goal, features, notes)
    for index in (*chosen, goal):
        _check(sheet, index, is_feature=index != goal)
    kept = _rows(sheet, goal, chosen if model == "linear" else [], notes)
    plan = [feature for index in chosen for feature in _plan(sheet, index, kept, model, notes)]
    _check_size(sheet, chosen, len(kept), len(plan))
    X = np.empty((len(kept), len(plan)), order="F")
    for place, (_, values, level) in enumerate(plan):
        column = values[kept]
        X[:, place] = (
            column if level is None else np.where(np.isnan(column), np.nan, column == level)
        )
    ((outcome, y, _),) = _plan(sheet, goal, kept, model, notes)
    train = None if sheet.train_rows is None else int((kept < sheet.train_rows).sum())
    columns = tuple(column for column, _, _ in plan)
    return Dataset(sheet.name, columns, outcome, X, y[kept], kept + 1, tuple(notes), train)


def default_target(sheet: Sheet) -> int:
    """The last column, unless it is only a heading over nothing."""
    filled = [at for at, reading in enumerate(sheet.readings) if reading.kind != "empty"]
    return filled[-1] if len(filled) > 1 else len(sheet.columns) - 1


def find_column(sheet: Sheet, name: str) -> int:
    headers = sheet.headers
    if name in headers:
        return headers.index(name)
    wanted = " ".join(name.casefold().split())
    matches = [index for index, header in enumerate(headers) if header.casefold() == wanted]
    if len(matches) == 1:
        return matches[0]
    if matches:
        both = listed([headers[index] for index in matches])
        raise InputError(f"{sheet.name}: {quoted(name)} could be {both}; match the letter case")
    fix = printable(suggestion(name, headers))
    raise InputError(f"{sheet.name}: there is no column {quoted(name)}; {fix}")


def _target(sheet: Sheet, name: str | None) -> int:
    if len(sheet.columns) < 2:
        raise InputError(
            f"{sheet.name}: it has one column only; a table needs a feature and a target, "
            "parted by commas, semicolons or tabs"
        )
    index = default_target(sheet) if name is None else find_column(sheet, name)
    reading = sheet.readings[index]
    named_id = name is not None and reading.kind == "id" and not reading.levels
    if reading.kind not in ("number", "two-valued", "faulty") and not named_id:
        numbers = [
            h for h, r in zip(sheet.headers, sheet.readings, strict=True) if r.kind == "number"
        ]
        example = f", such as {quoted(numbers[-1])}" if numbers else ""
        raise InputError(
            f"{sheet.name}: the target {quoted(sheet.headers[index])} {reading.reason}; "
            f"choose a column of numbers or of two values with --target{example}"
        )
    return index


def _features(sheet: Sheet, goal: int, names: Sequence[str] | None, notes: list[str]) -> list[int]:
    if names is not None:
        chosen = list(dict.fromkeys(find_column(sheet, name) for name in names))
        if goal in chosen:
            raise InputError(
                f"{sheet.name}: {quoted(sheet.headers[goal])} is the target, so it cannot be a "
                "feature too; take it out of --features or choose another --target"
            )
        if not chosen:
            raise InputError(f"{sheet.name}: no feature is chosen; choose at least one")
        return chosen
    others = [(i, reading) for i, reading in enumerate(sheet.readings) if i != goal]
    reasons = [f"{quoted(sheet.headers[i])} {r.reason}" for i, r in others if r.left_out]
    notes += [f"{reason}, so it is left out." for reason in reasons]
    if len(reasons) == len(others):
        raise InputError(
            f"{sheet.name}: no column is left to be a feature, as {reasons[0]}; "
            "add a column of numbers, or name one with --features"
        )
    return [index for index, reading in others if not reading.left_out]


def _check(sheet: Sheet, index: int, *, is_feature: bool) -> None:
    reading = sheet.readings[index]
    if reading.row is not None:
        other_way = ", or leave the column out with --features" if is_feature else ""
        raise InputError(
            f"{sheet.name}: {sheet.where(reading.row, index)}: {reading.reason}{other_way}"
        )
    if reading.kind in ("date", "empty", "constant"):
        fix = "write them as numbers, such as days" if reading.kind == "date" else "fill it in"
        raise InputError(
            f"{sheet.name}: {quoted(sheet.headers[index])} {reading.reason}; "
            f"{fix}, or take it out of --features"
        )


def _rows(sheet: Sheet, goal: int, needed: list[int], notes: list[str]) -> NDArray[np.intp]:
    """The rows that have the target and every needed feature."""
    keep = np.ones(sheet.rows, np.bool_)
    for index in (goal, *needed):
        lost = keep & np.isnan(sheet.readings[index].values)
        keep &= ~lost
        header = quoted(sheet.headers[index])
        if not keep.any():
            raise InputError(
                f"{sheet.name}: no row is left once those with no {header} are dropped; "
                "fill in the gaps, or choose other --features"
            )
        if numbers := (np.flatnonzero(lost) + 1).tolist():
            which = f"row{'s' * (len(numbers) > 1)} {listed(numbers)}"
            notes.append(f"Dropped {counted(len(numbers), 'row')} with no {header}: {which}.")
    return np.flatnonzero(keep)


def _plan(
    sheet: Sheet, index: int, kept: NDArray[np.intp], model: Model, notes: list[str]
) -> list[_Feature]:
    header, reading = sheet.columns[index].header, sheet.readings[index]
    values = reading.values[kept]
    if gaps := int(np.isnan(values).sum()):
        notes.append(f"Kept {counted(gaps, 'row')} with no {quoted(header)}, as missing values.")
    if len(reading.levels) > 2:
        return _one_hot(header, reading, values, model, notes)
    if not reading.left_out and reading.reason != PLAIN_NUMBERS:
        notes.append(f"{quoted(header)} {reading.reason}.")
    levels = (reading.levels[0], reading.levels[1]) if reading.levels[1:] else None
    return [(Column(header, levels), reading.values, None)]


def _one_hot(
    header: str,
    reading: Reading,
    values: NDArray[np.float64],
    model: Model,
    notes: list[str],
) -> list[_Feature]:
    # A level seen only in dropped rows would be a column of zeros, or a baseline with no rows.
    codes = np.flatnonzero(np.bincount(values[~np.isnan(values)].astype(np.intp))).tolist()
    seen = listed([reading.levels[code] for code in codes])
    note = f"{quoted(header)} becomes a 0/1 column for each of {seen}"
    if model == "linear" and len(codes) > 1:
        note += f", except the baseline {quoted(reading.levels[codes.pop(0)])}"
    notes.append(note + ".")
    return [
        (Column(f"{header}={level}", ("no", "yes"), (header, level)), reading.values, code)
        for code, level in zip(codes, (reading.levels[code] for code in codes), strict=True)
    ]


def _check_size(sheet: Sheet, chosen: list[int], rows: int, features: int) -> None:
    if features <= limits.MAX_FEATURES and rows * features <= limits.MAX_CELLS:
        return
    widest = max(chosen, key=lambda index: len(sheet.readings[index].levels))
    levels = len(sheet.readings[widest].levels)
    cause = f" ({quoted(sheet.headers[widest])} has {levels:,} categories)" if levels > 2 else ""
    many = features > limits.MAX_FEATURES
    limit = f"{limits.MAX_FEATURES} columns" if many else f"{limits.MAX_CELLS:,} cells"
    raise InputError(
        f"{sheet.name}: encoding gives {features:,} columns{cause}, over the limit of {limit}; "
        "choose fewer with --features"
    )
