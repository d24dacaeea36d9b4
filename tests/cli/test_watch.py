"""`triptych sim --watch`."""

import json
import os
import re
import select
import signal
from contextlib import contextmanager, suppress

from tests.support.command import PATIENCE, SCRIPT, output, posix_only, started, triptych

WATCH = "sim", "stack", "sprint", "--watch"
COLOURED_BLOCK = re.compile(r"\x1b\[(38;5;\d+|9\d)m *██")
HIDE_CURSOR, SHOW_CURSOR = "\x1b[?25l", "\x1b[?25h"


@contextmanager
def in_terminal(*arguments, stream):
    """The running command, and what it draws on the terminal that its `stream` goes to."""
    screen, terminal = os.openpty()
    env = {"TERM": "xterm-256color", "COLORTERM": "", "COLUMNS": "80", "LINES": "24"}

    def drawn():
        with suppress(OSError):  # how Linux says that the other end has closed
            while select.select([screen], [], [], PATIENCE)[0] and (data := os.read(screen, 65536)):
                yield data

    try:
        with started(SCRIPT, *arguments, env=env, **{stream: terminal}) as child:
            os.close(terminal)
            yield child, drawn()
    finally:
        os.close(screen)


@posix_only
def test_in_a_terminal_the_game_is_drawn_live_and_in_colour():
    with in_terminal(*WATCH, "--max-ticks", 30, stream="stdout") as (child, drawn):
        text = b"".join(drawn).decode()
        assert (child.wait(PATIENCE), child.stderr.read()) == (0, "")

    assert len(set(COLOURED_BLOCK.findall(text))) >= 5  # one for each preview
    assert all(clock in text for clock in ("0:00.10", "0:00.30", "0:00.50"))
    assert "Unfinished" in text.rpartition(SHOW_CURSOR)[2]


@posix_only
def test_with_json_the_picture_goes_to_standard_error():
    with in_terminal(*WATCH, "--max-ticks", 10, "--json", stream="stderr") as (child, drawn):
        text = b"".join(drawn).decode()

        assert json.loads(child.stdout.read())["ticks"] == 10
    assert COLOURED_BLOCK.search(text)


@posix_only
def test_ctrl_c_is_quiet_and_gives_the_cursor_back():
    with in_terminal(*WATCH, stream="stdout") as (child, drawn):
        seen = b""
        while b"SCORE" not in seen:
            seen += next(drawn)
        child.send_signal(signal.SIGINT)
        text = (seen + b"".join(drawn)).decode(errors="replace")

        assert (child.wait(PATIENCE), child.stderr.read()) == (130, "")
    assert text.rindex(SHOW_CURSOR) > text.rindex(HIDE_CURSOR)


def test_into_a_pipe_only_the_last_picture_is_drawn_in_what_the_pipe_can_spell():
    text = output(triptych(*WATCH, "--max-ticks", 60, env={"PYTHONIOENCODING": "ascii"}))

    assert text.count("SCORE") == 1
    assert "[][]" in text
    assert "\x1b" not in text


def test_a_fight_of_sentinel_is_drawn_with_its_board_and_its_items():
    arguments = "sim", "sentinel", "--set", "level=1", "--max-ticks", 100, "--watch"
    text = output(triptych(*arguments, env={"PYTHONIOENCODING": "ascii"}))

    assert len(re.findall(r"(?:[YRGBNV] ){8}", text)) == 8
    assert all(word in text for word in ("LEVEL 1", "Hull", "Rattler", "0/7"))
