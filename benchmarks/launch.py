"""From starting the process to the home screen's first flip."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.arcade import virtual_screen, wait_for_sounds
from benchmarks.report import Figure

STARTS = 7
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
    start, env = time.perf_counter(), os.environ | {"TRIPTYCH_HOME": home}
    with subprocess.Popen([sys.executable, "-c", PROBE], env=env, stdout=subprocess.PIPE) as child:
        assert child.stdout
        assert child.stdout.readline(), "the arcade did not open"
        return time.perf_counter() - start


def measure() -> Iterator[Figure]:
    with virtual_screen() as screen, TemporaryDirectory() as home:
        yield Figure(f"First start ({screen})", f"{launch(home):.2f} s")
        wait_for_sounds(Path(home))
        times = [launch(home) for _ in range(STARTS)]
    text = f"median {median(times):.2f} s, slowest of {STARTS} {max(times):.2f} s"
    yield Figure("Later starts", text, "under 1 s", max(times) < 1)
