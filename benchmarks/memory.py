"""Resident memory over an hour of play at 1920x1080. Every tick runs; one in twenty is drawn."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import psutil

from benchmarks.arcade import arcade, virtual_screen
from benchmarks.report import Figure
from triptych.core.ticks import HOUR, MINUTE
from triptych.ui.screenshots import bot_at_the_keys

BUDGET_MB = 250
FLAT_MB = 5
SETTLED = 10  # minutes, by which the caches have filled


def megabytes_each_minute() -> list[float]:
    samples, ticks = [], 0
    with virtual_screen(), arcade() as app:
        while ticks < HOUR:
            for _ in bot_at_the_keys(app, "marathon", {"goal": "endless"}, seed=ticks):
                ticks += 1
                if ticks % 20 == 0:
                    app.draw()
                if ticks % MINUTE == 0:
                    samples.append(psutil.Process().memory_info().rss / 2**20)
                if ticks == HOUR:
                    break
            app.go_home()
    return samples


def measure() -> Iterator[Figure]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:  # free of the other benchmarks
        samples = fresh.submit(megabytes_each_minute).result()
    peak, growth = max(samples), samples[-1] - samples[SETTLED - 1]
    yield Figure("Highest in an hour", f"{peak:.0f} MB", f"under {BUDGET_MB} MB", peak < BUDGET_MB)
    text = f"{growth:+.1f} MB"
    yield Figure(
        f"From minute {SETTLED} to minute 60", text, f"under {FLAT_MB} MB", growth < FLAT_MB
    )
