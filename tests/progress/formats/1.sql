-- A progress file as format 1 wrote it. Every later version must open it whole: do not edit.
PRAGMA user_version = 1;
CREATE TABLE events (
    kind TEXT NOT NULL, course TEXT NOT NULL, lesson TEXT NOT NULL,
    question TEXT NOT NULL, skill TEXT NOT NULL, seed TEXT, answer TEXT NOT NULL,
    verdict TEXT NOT NULL, slip TEXT NOT NULL, hints INTEGER NOT NULL, page TEXT NOT NULL,
    id TEXT NOT NULL UNIQUE, time INTEGER NOT NULL
);
CREATE INDEX by_lesson ON events (kind, course, lesson, time, question, verdict);
INSERT INTO events VALUES
    ('page', 'byhand', 'welcome', '', '', NULL, '', '', '', 0, 'keys', 'a', 1767225600000000),
    ('reset', 'byhand', 'welcome', '', '', NULL, '', '', '', 0, '', 'b', 1767225601000000),
    ('answer', 'byhand', 'first-split', 'best-gain', 'gain', '7', '−70', 'slip', 'sign', 2, 'root', 'c', 1767225602000001),
    ('finished', 'byhand', 'first-split', '', '', NULL, '', '', '', 0, '', 'd', 1767225603000000),
    ('exam', 'byhand', '', '', '', '3', '{"at": 2}', '', '', 0, '', 'e', 1767225604000000);
