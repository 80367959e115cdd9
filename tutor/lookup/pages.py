"""The lessons' pages as text to search: titles and prose alone, so that no answer is in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.course.model import Passage
from tutor.course.parse import parse_leniently
from tutor.course.source import Source
from tutor.lookup.matching import Document, Query, normal

_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}")
_FENCED = re.compile(r"^ *(```|~~~).*?(^ *\1|\Z)", re.DOTALL | re.MULTILINE)
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


@dataclass(frozen=True)
class PageText:
    lesson: str
    id: str
    title: str
    paragraphs: tuple[str, ...]
    document: Document

    def excerpt(self, queries: Sequence[Query]) -> str:
        """The prose from the paragraph that matches best."""
        words = [word for query in queries for word in (query.phrase, *query.words)]
        counts = [sum(word in text for word in words) for text in map(normal, self.paragraphs)]
        return "\n\n".join(self.paragraphs[counts.index(max(counts)) :]) if counts else ""


def pages_of(source: Source) -> list[PageText]:
    found: list[PageText] = []
    for page in parse_leniently(source)[0].pages:
        prose = "\n\n".join(item.markdown for item in page.items if isinstance(item, Passage))
        prose = _PLACEHOLDER.sub("…", _FENCED.sub("", prose))
        title = _PLACEHOLDER.sub("…", page.title)
        paragraphs = tuple(part for part in prose.split("\n\n") if part.strip())
        # Lessons put a term in bold where they define it. The first page stands for its lesson.
        names = [title, *_BOLD.findall(prose), *([] if found else [source.header.title])]
        found.append(
            PageText(source.header.id, page.id, title, paragraphs, Document.of(names, prose))
        )
    return found


def teaching(pages: Sequence[PageText], names: Sequence[str]) -> PageText | None:
    """The page that best teaches something with these names; failing that, the first."""
    queries = [Query.of(name) for name in names]

    def merit(page: PageText) -> float:
        best = max(page.document.score(query) - bool(at) / 2 for at, query in enumerate(queries))
        return best / 4 if page.id.startswith("recap") else best

    return max(pages, key=merit, default=None)
