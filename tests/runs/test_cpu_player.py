"""The CPU opponent that thinks in a process of its own."""

import os
import select
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.support.command import PATIENCE, posix_only, started
from triptych.runs.cpu_player import CpuPlayer
from triptych.stack import new_game
from triptych.stack.bot import BOT_HANDLING, cpu_bot

# The rival is given the window's standard error, so that pipe closes only when both have ended.
WINDOW = """
import subprocess, sys, time
from triptych.runs.cpu_player import Rival
from triptych.stack import new_game
from triptych.stack.bot import BOT_HANDLING

subprocess.DEVNULL = None
rival, game = Rival(5), new_game("cpu", handling=BOT_HANDLING)
while not rival.inputs(game):
    time.sleep(0.005)
print("playing", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def children(monkeypatch):
    """The processes that the test goes on to start."""
    processes, start = [], subprocess.Popen

    def start_and_note(*arguments, **how):
        processes.append(start(*arguments, **how))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", start_and_note)
    return processes


def cpu_game(seed=1, **setup):
    return new_game("cpu", seed, handling=BOT_HANDLING, pro=True, **setup)


def eventually(ask):
    deadline = time.monotonic() + PATIENCE
    while not (answer := ask()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return answer


def next_inputs(rival, game):
    """Level 5 plays a piece a tick. The game stands still for it, so no test depends on timing."""
    return eventually(lambda: rival.inputs(game))


def test_the_rival_plays_what_the_same_level_would_play_here():
    game, bot = cpu_game(), cpu_bot(5)
    with closing(CpuPlayer(5)) as rival:
        for _ in range(30):
            inputs = next_inputs(rival, game)
            assert inputs == bot.inputs(game)
            game.tick(inputs)

        assert not rival.failed
    assert game.pieces == 30


def test_a_slow_level_plays_on_while_the_game_runs():
    game = cpu_game()
    with closing(CpuPlayer(3)) as rival:
        eventually(lambda: rival.inputs(game))  # its process is up
        eventually(lambda: game.tick(rival.inputs(game)) and (game.lines or game.over))

    assert game.lines > 0


def garbage_rises(game):
    game.raise_garbage([0b1111111110] * 3)
    return game


def the_piece_locks(game):
    while not game.pieces:
        game.tick()
    return game


def a_new_round_begins(game):
    return cpu_game(seed=2)


def the_piece_is_moved(game):
    game.tick(["+cw", "-cw", "+left", "-left", "+left", "-left"])
    return game


@pytest.mark.parametrize(
    "change", [garbage_rises, the_piece_locks, a_new_round_begins, the_piece_is_moved]
)
def test_an_answer_that_has_gone_stale_is_not_played(change):
    game = cpu_game(queue="LOOOOO", board=["#######..."])
    with closing(CpuPlayer(5)) as rival:
        assert rival.inputs(game) == []  # it has only asked
        game = change(game)

        assert next_inputs(rival, game) == cpu_bot(5).inputs(game)


def test_a_rival_whose_process_is_killed_says_so_and_presses_nothing(children):
    game = cpu_game()
    with closing(CpuPlayer(5)) as rival:
        game.tick(next_inputs(rival, game))
        children[0].kill()
        eventually(lambda: rival.failed)

        assert [rival.inputs(game), rival.inputs(cpu_game(seed=2))] == [[], []]


def test_a_rival_whose_process_cannot_start_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))

    with closing(CpuPlayer(1)) as rival:
        assert rival.failed
        assert rival.inputs(cpu_game()) == []


def test_closing_a_rival_ends_its_process_and_is_no_failure(children):
    with closing(CpuPlayer(5)) as rival:
        next_inputs(rival, cpu_game())
        assert [child.poll() for child in children] == [None]

    assert children[0].poll() is not None
    assert rival.inputs(cpu_game()) == []
    assert not rival.failed


@posix_only
def test_the_rival_ends_when_its_window_is_killed():
    with started(sys.executable, "-c", WINDOW) as window:
        assert window.stdout.readline() == "playing\n"
        window.kill()

        while select.select([window.stderr], [], [], PATIENCE)[0]:
            if not os.read(window.stderr.fileno(), 4096):
                return
        pytest.fail("the rival outlived its window")
