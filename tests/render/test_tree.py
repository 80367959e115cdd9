import random
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.render.glyphs import Glyphs
from tutor.render.text import Room, text_of, widest
from tutor.render.tree import Branch, Tree


def node(text, *children, **options):
    return Branch([[(line, "")] for line in text.split("|")], children or None, **options)


def drawn(root, width=38, height=8, **options):
    return [text_of(line).rstrip() for line in Tree(root).draw(Room(width, height, **options))]


def split(text, edge="", **options):
    leaves = node("1 row|Σr = −10", edge="yes", **options), node("3 rows|Σr = 20", edge="no")
    return node(text, *leaves, edge=edge)


def test_a_full_tree_of_depth_two_fits_a_small_pane():
    left, right = split("age < 25.5|gain 3.33", "yes"), split("degree = no|gain 63.33", "no")
    rows = drawn(node("age < 24|gain 70.00", left, right))
    assert len(rows) == 8 and rows[2].count("┴") == 1 and rows[5].count("┴") == 2
    assert re.split("  +", rows[7].strip()) == ["Σr = −10", "Σr = 20"] * 2


def test_the_path_is_heavy_and_the_focus_is_marked():
    assert drawn(split("age < 24", focus=True, on_path=True), width=30) == [
        "           age < 24",
        "       ┏━ yes ━┹─ no ──┐",
        "   ▶ 1 row          3 rows",
        "   Σr = −10         Σr = 20",
    ]


def test_plain_output_is_an_outline():
    root = node("age < 24", node("1 row", edge="yes"), split("age < 27", "no", focus=True))
    assert drawn(root, plain=True) == [
        "age < 24",
        "├─ yes: 1 row",
        "└─ no: age < 27",
        "   ├─ ▶ yes: 1 row, Σr = −10",
        "   └─ no: 3 rows, Σr = 20",
    ]


def test_an_outline_drops_a_whole_line_rather_than_half_a_number():
    assert drawn(node("age < 24|gain 70.25"), width=17, height=1) == ["age < 24 …"]


def test_a_huge_tree_is_only_opened_near_the_focus():
    focus, opened = "01101", []

    def lazy(path):
        def children():
            opened.append(path)
            return lazy(path + "0"), lazy(path + "1")

        return Branch(
            [[(f"n{path}.", "")]],
            children if len(path) < 20 else None,
            focus=path == focus,
            on_path=focus.startswith(path),
            size=2 ** (21 - len(path)) - 1,
        )

    rows = drawn(lazy(""), height=10)
    assert all(f"n{focus[:depth]}." in "".join(rows) for depth in range(6))
    assert rows[-1] == f"… {2**21 - 1 - (len(rows) - 1):,} more nodes"
    assert len(opened) < 40


def test_a_chain_deeper_than_the_room_keeps_the_nearest_ancestors():
    tree = node("end", focus=True)
    for depth in reversed(range(2000)):
        tree = node(f"n{depth}", node("leaf"), tree)
    rows = drawn(tree, height=5)
    assert rows[0] == "… 1,998 levels above" and rows[1].startswith("n1998")
    assert rows[3].endswith("▶ end") and rows[4] == "… 3,998 more nodes"


@settings(max_examples=200)
@given(st.integers(0, 10**6), st.integers(0, 9), st.integers(1, 120), st.integers(1, 24))
def test_any_tree_fits_and_every_node_is_shown_or_counted(seed, splits, width, height):
    chance = random.Random(seed)
    total = 2 * splits + 1
    names, focus = iter(range(total)), chance.randrange(total)

    def grown(splits, edge=""):
        name, left = next(names), chance.randrange(splits or 1)
        text = f"n{name}." + chance.choice(["", "|gain 70.00", "|a|b\x1b"])
        children = (grown(left, "yes"), grown(splits - 1 - left, "no, missing")) if splits else ()
        return node(text, *children, edge=edge, focus=name == focus, on_path=chance.random() < 0.2)

    tree, glyphs = Tree(grown(splits)), Glyphs(ascii=seed % 3 == 0)
    lines = tree.draw(Room(width, height, glyphs))
    text = " ".join(map(text_of, lines))
    assert len(lines) <= height and widest(lines) <= width and text.isprintable()
    assert text.isascii() or not glyphs.ascii
    if width >= 38 and height > 1:
        shown = re.findall(r"n(\d+)\.", text)
        hidden = sum(map(int, re.findall(r"(\d+) more", text)))
        assert str(focus) in shown and len(set(shown)) + hidden == total
