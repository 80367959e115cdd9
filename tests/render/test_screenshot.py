import shutil
import sys

import pyte
import pytest
from PIL import Image

from docs import screenshot
from tests.terminal import Screen, Terminal

ECHO = """
import os, sys, tty
tty.setcbreak(0)
print("ready")
while (key := os.read(0, 16)) != b"q":
    print(key, *os.get_terminal_size())
sys.exit(3)
"""


def test_keys_size_and_status_pass_through_a_real_terminal():
    with Terminal([sys.executable, "-c", ECHO], size=(40, 10)) as terminal:
        terminal.wait_for("ready")
        terminal.press("left")
        terminal.wait_for(r"b'\x1b[D' 40 10")
        terminal.resize(50, 12)
        terminal.type("x")
        terminal.wait_for("b'x' 50 12")
        with pytest.raises(AssertionError, match=r"(?s)never appeared.*ready"):
            terminal.wait_for("absent", timeout=0.05)
        terminal.press("q")
        assert terminal.wait_exit() == 3
        assert terminal.received.startswith(b"ready\r\n")


def test_lines_join_and_keep_their_colour():
    screen = Screen(4, 1)
    pyte.Stream(screen).feed("\x1b[38;2;2;200;2m─┬─\x1b[2m─")
    image, y = screenshot.picture(screen), screenshot.MARGIN + screenshot.HEIGHT // 2
    row = [image.getpixel((screenshot.MARGIN + x, y)) for x in range(4 * screenshot.WIDTH)]
    assert set(row[: 3 * screenshot.WIDTH]) == {(2, 200, 2)}
    assert 50 < row[-1][1] < 200


@pytest.mark.skipif(not shutil.which("fc-match"), reason="needs fontconfig")
def test_frames_are_tiled_two_across(tmp_path):
    out = tmp_path / "out.png"
    keys = "wait:ready snap a snap"
    screenshot.main([str(out), "--size", "20x3", "--keys", keys, "--", sys.executable, "-c", ECHO])
    with Image.open(out) as image:
        width = 20 * screenshot.WIDTH + 2 * screenshot.MARGIN
        first = image.crop((0, 0, width, image.height))
        second = image.crop((image.width - width, 0, image.width, image.height))
        assert image.width > 2 * width and first.tobytes() != second.tobytes()
