"""A table's columns lined up with a saved model's features."""

from collections.abc import Sequence
from dataclasses import replace

from engine.boosting.objectives import Logistic
from engine.boosting.replay import SavedModel
from tutor.errors import InputError
from tutor.files.dataset import Dataset
from tutor.files.encode import encode
from tutor.files.sheet import Sheet
from tutor.files.wording import listed, quoted
from tutor.render.numbers import counted


def matched(
    model: SavedModel, sheet: Sheet, target: str | None, features: Sequence[str] | None
) -> Dataset:
    """By name if the model has names and `features` does not overrule them; else by position."""
    if model.feature_names and features is None:
        data = _by_name(model.feature_names, sheet, target)
    else:
        data = encode(sheet, target=target, features=features, model="trees")
        names = data.names
        if len(names) != model.n_features:
            raise InputError(
                f"the model has {counted(model.n_features, 'feature')} but the table gives "
                f"{len(names)} ({listed(names)}); name them, in the model's order, with --features"
            )
        if features is None:
            note = f"The model has no column names, so its features are taken as {listed(names)}."
            data = replace(data, notes=(*data.notes, note))
    if isinstance(model.params.objective, Logistic) and not 0 <= data.y.min() <= data.y.max() <= 1:
        name = quoted(data.target.name)
        raise InputError(f"this model predicts 0 or 1, but {name} is not that; choose a --target")
    return data


def _spelling(name: str) -> str:
    """pandas calls a one-hot column `island_Dream` where we call it `island=Dream`."""
    return name.strip().casefold().replace("=", "_")


def _by_name(names: Sequence[str], sheet: Sheet, target: str | None) -> Dataset:
    sources = {_spelling(header): header for header in sheet.headers}
    for header, reading in zip(sheet.headers, sheet.readings, strict=True):
        for level in reading.levels[:1000]:
            sources.setdefault(_spelling(f"{header}={level}"), header)
    used = []
    for name in names:
        if (source := name if name in sheet.headers else sources.get(_spelling(name))) is None:
            raise InputError(
                f"{sheet.name} has no column for the model's feature {quoted(name)}; "
                "rename one, or list the model's columns in order with --features"
            )
        used.append(source)
    if target is None:
        pairs = zip(sheet.headers, sheet.readings, strict=True)
        spare = [header for header, reading in pairs if header not in used and not reading.left_out]
        if not spare:
            raise InputError(f"{sheet.name} has no target column; add the values that were learnt")
        target = spare[-1]
    data = encode(sheet, target=target, features=used, model="trees")
    found = [_column(data, name, source) for name, source in zip(names, used, strict=True)]
    X = data.X[:, [at for at, _ in found]]
    for place, (_, flipped) in enumerate(found):
        X[:, place] = 1 - X[:, place] if flipped else X[:, place]
    features = [data.features[at] for at, _ in found]
    for place, column in enumerate(features):
        if found[place][1] and column.levels:
            features[place] = replace(column, levels=(column.levels[1], column.levels[0]))
    return replace(data, features=tuple(features), X=X)


def _column(data: Dataset, name: str, source: str) -> tuple[int, bool]:
    """Where a feature is, and whether it marks the level that the table reads as 0."""
    for same in (str, _spelling):
        for at, column in enumerate(data.features):
            if same(column.name) == same(name):
                return at, False
    for at, column in enumerate(data.features):
        if column.name == source and column.levels:
            return at, _spelling(name) == _spelling(f"{source}={column.levels[0]}")
    raise InputError(
        f"{quoted(source)} holds words, but the model was given numbers for {quoted(name)}; "
        "put those numbers in the table"
    )
