"""The stack of open activities, and what each key does to it."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from tutor.errors import InputError
from tutor.flow.editor import Editor
from tutor.flow.keys import KEYS
from tutor.flow.pages import Asking, key_help
from tutor.flow.view import Activity, Entry, Leave, Notice, Offer, View, moves
from tutor.render.prose import Prose
from tutor.render.text import Room

MAX_DRAFTS = 50


class Navigator:
    """`warning` is polled after every action, for news such as progress not being saved."""

    def __init__(
        self,
        *stack: Activity,
        warning: Callable[[], str] = str,
        lookup: Callable[[], object] | None = None,
    ) -> None:
        self.stack = list(stack)
        self.scroll = 0
        self.scroll_limit = 0  # set by whoever draws, since only they know what fits
        self._warning, self._lookup = warning, lookup
        self.notice = self._warned = warning()
        self._view: View | None = None
        self._history: list[str] = []
        self._drafts: dict[object, Editor] = {}

    @property
    def running(self) -> bool:
        return bool(self.stack)

    @property
    def view(self) -> View:
        if self._view is None:
            self._view = self.stack[-1].view()
        return self._view

    @property
    def entry(self) -> Entry | None:
        return self.view.panel.entry if self.view.panel else None

    def editor(self, entry: Entry) -> Editor:
        if entry.owner not in self._drafts:
            if len(self._drafts) >= MAX_DRAFTS:
                del self._drafts[next(iter(self._drafts))]
            self._drafts[entry.owner] = Editor(
                entry.initial, len(entry.initial), self._history, bool(entry.initial)
            )
        return self._drafts[entry.owner]

    def offers(self) -> dict[str, Offer]:
        """The view's own offers, then those that hold everywhere."""
        common = [
            Offer("help", lambda: key_help(self.offers(), self.entry is not None)),
            Offer("leave", lambda: Leave.NOW, "quit" if len(self.stack) == 1 else ""),
            Offer("quit", self.quit, quiet=True),
        ]
        if self._lookup and not any(activity.sealed for activity in self.stack):
            common.insert(0, Offer("lookup", self._lookup))
        offers: dict[str, Offer] = {}
        for offer in (*self.view.offers, *common):
            offers.setdefault(offer.action, offer)
        return offers

    def press(self, key: str) -> None:
        """`key` is a printable character, or a name such as "enter" or "ctrl+c"."""
        self.notice = ""
        entry = self.entry
        if self._scrolled(key, entry is not None):
            return
        for action, offer in self.offers().items():
            if key in KEYS[action].active(entry is not None):
                self.do(offer.run)
                return
        if entry and key == "enter":
            self.submit(entry)
        elif entry:
            self._edit(entry, lambda editor: editor.press(key))

    def tick(self) -> None:
        if tick := self.view.tick:
            self._in_place(tick.run)

    def _in_place(self, action: Callable[[], object]) -> None:
        """Leave the reader's place on a long page alone."""
        scroll = self.scroll
        self.do(action)
        self.scroll = scroll

    def warm(self, room: Room) -> Iterator[object]:
        """Load the parser behind the answer box, and then whatever the activity expects to need."""
        with suppress(InputError):  # the learner is told when they reach it
            if (entry := self.entry) and entry.echo:
                yield Prose(entry.echo("1")).draw(room)
            yield from self.stack[-1].warm(room)

    def quit(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def paste(self, text: str) -> None:
        if paste := self.view.paste:
            self.do(lambda: paste(text))
        elif entry := self.entry:
            self._edit(entry, lambda editor: editor.insert(text.strip()))

    def submit(self, entry: Entry) -> None:
        editor = self.editor(entry)
        text = editor.text.strip()
        if not (text or entry.optional):
            return
        if self.do(lambda: entry.submit(text)) is False:
            editor.refused = editor.text
        else:
            editor.accept()

    def do(self, action: Callable[[], object]) -> object:
        try:
            result = action()
        except InputError as error:
            result, self.notice = False, str(error)
        for move in moves(result):
            if isinstance(move, Asking):
                move.over = self.stack[-1].view()
            if isinstance(move, Activity):
                self.stack.append(move)
            elif isinstance(move, Notice):
                self.notice = move.text
            elif move is Leave.NOW:
                self.stack.pop()
        if self._warning() != self._warned:
            self.notice = self._warned = self._warning()
        self._view, self.scroll, self.scroll_limit = None, 0, 0
        return result

    def _edit(self, entry: Entry, change: Callable[[Editor], None]) -> None:
        editor = self.editor(entry)
        change(editor)
        if changed := entry.changed:
            self._in_place(lambda: changed(editor.text))

    def _scrolled(self, key: str, typing: bool) -> bool:
        """Scroll a body that is too tall; at either end the key goes back to its usual job."""
        for action, rows in (("up", -3), ("down", 3)):
            if key in KEYS[action].active(typing):
                before, self.scroll = (
                    self.scroll,
                    min(max(self.scroll + rows, 0), self.scroll_limit),
                )
                return self.scroll != before
        return False
