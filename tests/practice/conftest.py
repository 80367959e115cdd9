import pytest

from tutor.flow.frame import Frame
from tutor.flow.navigator import Navigator
from tutor.flow.pages import Reading
from tutor.practice.drills.session import Practice
from tutor.progress.store import Store
from tutor.render.text import Room, Text, text_of


class Screen:
    """An activity at 80x24, driven by keys."""

    def __init__(self, activity, **options):
        self.navigator = Navigator(activity, **options)
        self.frame = Frame(self.navigator)

    @property
    def text(self):
        return "\n".join(map(text_of, self.frame.draw(Room(80, 24))))

    @property
    def words(self):
        return " ".join(self.text.split())

    @property
    def top(self):
        return self.navigator.stack[-1]

    def press(self, *keys):
        for key in keys:
            self.navigator.press(key)

    def answer(self, *lines):
        for line in lines:
            self.navigator.paste(line)
            self.press("enter")


@pytest.fixture
def screen_of():
    return Screen


@pytest.fixture
def store():
    store = Store.open()
    yield store
    store.close()


@pytest.fixture
def practice(store):
    return Practice(store, lambda lesson, page: Reading(f"{lesson}#{page}", Text([])))
