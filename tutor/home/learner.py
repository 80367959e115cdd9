"""What lasts for a whole sitting: the course, the log, and the display settings."""

from dataclasses import dataclass

from tutor.course.catalogue import Course
from tutor.progress.settings import Settings
from tutor.progress.store import Store


@dataclass
class Learner:
    course: Course
    store: Store
    settings: Settings
