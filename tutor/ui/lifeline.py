"""What Textual's terminal driver leaves to us: stray bytes, hang-ups and being told to stop."""

import asyncio
import encodings.utf_8
import os
import signal
import sys
from collections.abc import Callable


class _Keys(encodings.utf_8.IncrementalDecoder):
    """Textual decodes strictly, so one stray byte ends the app; and it spins once input ends."""

    def __init__(self) -> None:
        super().__init__(errors="ignore")

    def decode(self, data: bytes, final: bool = False) -> str:  # type: ignore[override]
        if not data:
            hang_up()
        return super().decode(data, final)


def hang_up() -> None:
    """There is no terminal left to restore, and every answer is already committed."""
    os._exit(128 + signal.SIGHUP)


def guard(stop: Callable[[], None], tidy: Callable[[], None]) -> None:
    """Call from the app's loop, before its driver starts. `tidy` ends any background work."""
    if sys.platform == "win32":
        return
    from textual.drivers import linux_driver

    def on_hang_up() -> None:
        tidy()
        hang_up()

    vars(linux_driver)["getincrementaldecoder"] = lambda _: _Keys
    loop = asyncio.get_running_loop()
    loop.add_signal_handler(signal.SIGTERM, stop)
    loop.add_signal_handler(signal.SIGINT, stop)
    signal.signal(signal.SIGHUP, lambda *_: on_hang_up())
