"""From starting the process to the home screen's first flip."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.arcade import virtual_screen, wait_for_sounds
from benchmarks.report import Figure
from triptych import stack
from triptych.runs.replay import Replay
from triptych.store.records import Records
from triptych.store.saves import Saves

STARTS, RUNS, SAVES = 7, 1000, 5
# The real entry point, but the first flip says so and then asks it to quit.
PROBE = """
from triptych.cli import main
from triptych.ui.window import Window, pygame

def flip(window, real=Window.flip):
    real(window)
    print(flush=True)
    pygame.event.post(pygame.Event(pygame.QUIT))

Window.flip = flip
main()
"""


def launch(home: str) -> float:
    # As on a player's machine, the first start may leave bytecode for the later ones.
    env = os.environ | {"TRIPTYCH_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", PROBE], env=env, stdout=subprocess.PIPE) as child:
        assert child.stdout
        assert child.stdout.readline(), "the arcade did not open"
        return time.perf_counter() - start


def fill_profile(home: Path) -> None:
    game = stack.new_game("marathon")
    while not game.over:
        game.tick(["+hard_drop", "-hard_drop"])
    replay = Replay.of(game, datetime.now(UTC))
    with closing(Records(home, print)) as records:
        for _ in range(RUNS):
            records.add(replay)
    for _ in range(SAVES):
        Saves(home, print).keep(Replay.of(stack.new_game(), datetime.now(UTC)), None)


def measure() -> Iterator[Figure]:
    with virtual_screen() as screen, TemporaryDirectory() as home:
        yield Figure(f"First start ({screen})", f"{launch(home):.2f} s")
        wait_for_sounds(Path(home))
        fill_profile(Path(home))
        times = [launch(home) for _ in range(STARTS)]
    text = f"median {median(times):.2f} s, slowest of {STARTS} {max(times):.2f} s"
    yield Figure(
        f"Later starts, with {RUNS} runs and {SAVES} saves", text, "under 1 s", max(times) < 1
    )
