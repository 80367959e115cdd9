"""The learner's display choices, remembered between runs."""

import json
from dataclasses import asdict, dataclass
from typing import Literal, get_args

from tutor.progress.folder import home_folder, make_private, write_atomically

Theme = Literal["terminal", "dark", "light"]
Marker = Literal["braille", "blocks", "dots"]

FILE = "settings.json"


@dataclass(frozen=True)
class Settings:
    theme: Theme = "terminal"
    marker: Marker = "braille"
    ascii: bool = False


def load_settings() -> Settings:
    """What was saved, with the default for anything missing or damaged."""
    try:
        saved = json.loads((home_folder() / FILE).read_bytes())
    except (OSError, ValueError, RecursionError):
        return Settings()
    if not isinstance(saved, dict):
        return Settings()
    choices = {"theme": get_args(Theme), "marker": get_args(Marker), "ascii": (False, True)}
    return Settings(**{name: saved[name] for name in choices if saved.get(name) in choices[name]})


def save_settings(settings: Settings) -> bool:
    """False if they could not be saved."""
    try:
        make_private(home_folder())
        write_atomically(home_folder() / FILE, json.dumps(asdict(settings), indent=2).encode())
    except OSError:
        return False
    return True
