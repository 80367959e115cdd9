"""The Textual app: keys go to the navigator, and its frame goes to the canvas."""

import codecs
import os
import sys
from collections.abc import Callable
from functools import partial

# Read by Textual as it is imported. The kitty protocol garbles input-method text.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Offset
from textual.timer import Timer

from tutor.flow.frame import Frame
from tutor.flow.navigator import Navigator
from tutor.progress.settings import Settings
from tutor.render.glyphs import Glyphs
from tutor.render.text import Room
from tutor.ui.canvas import Canvas


class Tutor(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, navigator: Navigator, settings: Callable[[], Settings]) -> None:
        super().__init__(ansi_color=True)
        self.navigator, self.settings = navigator, settings
        self.frame, self.canvas = Frame(navigator), Canvas()
        self.failure: Exception | None = None
        self._paint_due = False
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.canvas

    async def on_event(self, event: events.Event) -> None:
        # Keys are taken here, before any widget's queue, so they act strictly in the order typed.
        if isinstance(event, events.Key):
            typed = event.character if event.is_printable and event.key != "space" else None
            self._act(lambda: self.navigator.press(typed or event.key))
        elif isinstance(event, events.Paste):
            self._act(lambda: self.navigator.paste(event.text))
        else:
            await super().on_event(event)

    def on_resize(self) -> None:
        self._act(lambda: None)

    def _act(self, action: Callable[[], object]) -> None:
        if self.navigator.running:
            action()
        # The paint queues behind any keys that are waiting, so a held key builds no backlog.
        if not self._paint_due:
            self._paint_due = True
            self.call_later(self._paint)

    def _paint(self) -> None:
        self._paint_due = False
        if not self.navigator.running:
            self.exit()
            return
        settings = self.settings()
        room = Room(*self.size, Glyphs(settings.ascii, settings.marker))
        self.canvas.show(self.frame.draw(room), settings.theme)
        if self.frame.cursor:
            self.cursor_position = Offset(*self.frame.cursor)  # where an input method pops up
        tick = self.navigator.view.tick
        if tick and self._timer is None:
            self._timer = self.set_timer(tick.seconds, partial(self._act, self._tick))

    def _tick(self) -> None:
        self._timer = None
        self.navigator.tick()

    def _handle_exception(self, error: Exception) -> None:
        """Hand the error to the caller, in place of Textual's page of traceback and locals."""
        self.failure = self.failure or error
        self.exit(return_code=1)


def run(navigator: Navigator, settings: Callable[[], Settings]) -> None:
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        # Textual decodes keys strictly, so one stray byte would end the app.
        lenient = partial(codecs.getincrementaldecoder("utf-8"), errors="ignore")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: lenient
    app = Tutor(navigator, settings)
    app.run(mouse=False)
    if app.failure:
        raise app.failure
