import pytest

from tutor.progress.store import Store


@pytest.fixture
def store():
    opened = Store.open()
    yield opened
    opened.close()
