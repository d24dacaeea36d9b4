"""Workers that misbehave to order, and helpers for tests that start real processes."""

import os
import subprocess
import time
from pathlib import Path

import msgspec

from tests.support.command import PATIENCE
from triptych.runs.workers import Restarts, Worker


class Said(msgspec.Struct):
    text: str
    folder: Path | None = None


class Obedient(Worker[Path, str, Said]):
    """Runs each request as a statement, in which `say(text)` replies."""

    reply_on_death = Said("dead")

    @staticmethod
    def serve(folder, requests, reply):
        names = {"os": os, "time": time, "folder": folder, "requests": requests}
        for statement in requests:
            exec(statement, names | {"say": lambda text: reply(Said(text, folder))})


class Revived(Obedient):
    restarts = Restarts(2, seconds=3600)


class Unhurried(Obedient):
    parting_seconds = PATIENCE


def eventually(ask, *arguments):
    """Call until the answer is true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := ask(*arguments)):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return answer


def note_children(monkeypatch):
    """Return a list that gains each process that the test goes on to start."""
    processes, start = [], subprocess.Popen

    def start_and_note(*arguments, **how):
        processes.append(start(*arguments, **how))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", start_and_note)
    return processes
