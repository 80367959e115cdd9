import re
from pathlib import Path

import pytest

from docs.keys import MANUAL, key_table

ROOT = Path(__file__).parents[1]


def test_the_manual_has_the_key_table_that_the_code_has():
    assert key_table() in MANUAL.read_text("utf-8")


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\(([\w./-]+)(?:#[\w-]+)?\)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_lesson_in_the_manual_has_no_faults(byhand, tmp_path):
    manual = (ROOT / "docs" / "lessons.md").read_text("utf-8")
    (tmp_path / "a.md").write_text(manual.split("````")[1].removeprefix("markdown"), "utf-8")
    (tmp_path / "b.yaml").write_text(
        re.findall(r"```yaml\n(title:.*?)```", manual, re.S)[0], "utf-8"
    )
    assert byhand("check", tmp_path).out == "Checked 2 lessons: no faults.\n"
