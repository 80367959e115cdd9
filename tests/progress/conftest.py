import time
from datetime import UTC, datetime, timedelta

import pytest

from tutor.progress.events import Event
from tutor.progress.store import Store


@pytest.fixture
def store():
    opened = Store.open()
    yield opened
    opened.close()


@pytest.fixture(autouse=True)
def zone():
    """Days are local, so the tests fix the zone: UTC unless one calls this."""
    with pytest.MonkeyPatch.context() as patch:

        def move_to(name):
            patch.setenv("TZ", name)
            time.tzset()

        move_to("UTC0")
        yield move_to
    time.tzset()


@pytest.fixture
def noon():
    return datetime(2026, 3, 2, 12, tzinfo=UTC)


@pytest.fixture
def answer(noon):
    def make(verdict="correct", skill="gain", days=0, minutes=0, **rest):
        when = noon + timedelta(days=days, minutes=minutes)
        return Event("answer", "byhand", skill=skill, verdict=verdict, time=when, **rest)

    return make
