"""The ways into practice from the home screen. Each loads what it needs when it is opened."""

from collections.abc import Callable

from tutor.flow.view import Activity
from tutor.progress.store import Store

OpenPage = Callable[[str, str], Activity]


def drill_menu(store: Store, open_page: OpenPage) -> Activity:
    from tutor.practice.drills.menu import DrillMenu
    from tutor.practice.drills.session import Practice

    return DrillMenu(Practice(store, open_page))


def review(store: Store, open_page: OpenPage) -> Activity:
    from tutor.practice import review as reviewing
    from tutor.practice.drills.session import Practice

    return reviewing.review(Practice(store, open_page))


def exam_setup(store: Store) -> Activity:
    from tutor.practice.exam.setup import Setup

    return Setup(store)
