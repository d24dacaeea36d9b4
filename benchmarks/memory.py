"""Resident memory over an hour of play at 1920x1080. Every tick runs; one in twenty is drawn."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context

import psutil

from benchmarks.arcade import arcade, virtual_screen
from benchmarks.duel_frame import playing
from benchmarks.report import Figure
from triptych.core.ticks import HOUR, MINUTE
from triptych.ui.app import App
from triptych.ui.shots.sentinel import bot_at_the_mouse
from triptych.ui.shots.staging import bot_at_the_keys, handle_all

BUDGET_MB = 250
FLAT_MB = 5
SETTLED = 10  # minutes, by which the caches have filled


def stack_ticks(app: App) -> Iterator[object]:
    for seed in count():
        yield from bot_at_the_keys(app, "marathon", {"goal": "endless"}, seed)
        app.nav.go_home()


def sentinel_ticks(app: App) -> Iterator[object]:
    """Through six zones in turn, with and without a boss."""
    for level in cycle(range(25, 330, 55)):
        yield from bot_at_the_mouse(app, level)
        app.draw()
        app.nav.go_home()


def duel_ticks(app: App) -> Iterator[object]:
    for board in cycle(("ultimate", "shifting", "scaleup")):
        for events in playing(app, board):
            handle_all(app, events)
            app.update()
            yield None


def megabytes_each_minute(play: Callable[[App], Iterator[object]]) -> list[float]:
    samples = []
    with virtual_screen(), arcade() as app:
        for ticks, _ in enumerate(islice(play(app), HOUR), 1):
            if ticks % 20 == 0:
                app.draw()
            if ticks % MINUTE == 0:
                samples.append(psutil.Process().memory_info().rss / 2**20)
    return samples


def measure() -> Iterator[Figure]:
    for name, play in (("Stack", stack_ticks), ("Sentinel", sentinel_ticks), ("Duel", duel_ticks)):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # free of the other benchmarks
            samples = fresh.submit(megabytes_each_minute, play).result()
        peak, growth = max(samples), samples[-1] - samples[SETTLED - 1]
        what = f"{name}, highest in an hour"
        yield Figure(what, f"{peak:.0f} MB", f"under {BUDGET_MB} MB", peak < BUDGET_MB)
        what = f"From minute {SETTLED} to minute 60"
        yield Figure(what, f"{growth:+.1f} MB", f"under {FLAT_MB} MB", growth < FLAT_MB)
