"""Where progress lives, and how a file is replaced without ever being half written."""

import os
from pathlib import Path


def home_folder() -> Path:
    """The progress folder. It may not exist yet."""
    if chosen := os.environ.get("BYHAND_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("byhand", appauthor=False)


def make_private(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    """Leave either the old file or the whole new one, readable by its owner alone."""
    draft = path.parent / f".byhand-{os.urandom(6).hex()}.tmp"
    try:
        draft.touch(mode=0o600, exist_ok=False)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
