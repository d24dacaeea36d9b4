"""Child processes that add runs. `python -m tests.store.players NAME HOME ...` runs one."""

import itertools
import json
import os
import signal
import sqlite3
import sys
import time
from pathlib import Path

from tests.support.runs import claimed
from triptych.store.records import Records


def add_runs(home, scores, acknowledge):
    records = Records(Path(home), lambda message: print(message, file=sys.stderr))
    for score in scores:
        records.add(claimed(score=score))
        acknowledge(score)
    records.close()


def together(home, first, count):
    """Waits for a line before it opens anything, so that several can start at the same moment."""
    print("ready", flush=True)
    sys.stdin.readline()
    add_runs(home, range(int(first), int(first) + int(count)), lambda score: None)


def limited(home, size):
    """Adds three runs while no file can grow past `size` bytes, and prints the scores it has."""
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (int(size), int(size)))
    told = []
    records = Records(Path(home), told.append)
    for score in (1, 2, 3):
        records.add(claimed(score=score))
    scores = [entry.result["score"] for entry in records.top("stack", "marathon", {})]
    records.close()
    print(json.dumps({"scores": scores, "told": told}))


def killed_at_each_call(homes):
    """Forks players that add two runs, each killed one disk or database call later than the last.

    Prints, for each one's home, how many of its add() calls returned.
    """
    returned = {}
    for calls in itertools.count():
        home = f"{homes}/{calls}"
        pid, acknowledgements = _fork(home, range(2), _killer(calls))
        with acknowledgements:
            count = len(acknowledgements.read())
        if not _was_killed(pid):
            break
        returned[home] = count
    print(json.dumps(returned))


def killed_from_outside(homes):
    """The same, but killed after ever longer waits, which also land inside SQLite's commits."""
    returned = {}
    for wait in range(30):
        home = f"{homes}/{wait}"
        pid, acknowledgements = _fork(home, range(100_000), None)
        with acknowledgements:
            first = acknowledgements.read(1)
            time.sleep(wait / 3000)
            os.kill(pid, signal.SIGKILL)
            returned[home] = len(first + acknowledgements.read())
        assert _was_killed(pid)
    print(json.dumps(returned))


def _fork(home, scores, profile):
    reader, writer = os.pipe()
    if pid := os.fork():
        os.close(writer)
        return pid, os.fdopen(reader, "rb")
    os.close(reader)
    sys.setprofile(profile)
    add_runs(home, scores, lambda score: os.write(writer, b"."))
    os._exit(0)


def _killer(calls):
    seen = itertools.count()
    changes_files = {"connect", "mkdir", "open", "write", "flush", "fsync", "replace", "rename"}

    def profile(frame, event, function):
        if event != "c_return":
            return
        on_database = isinstance(function.__self__, sqlite3.Connection)
        if (on_database or function.__name__ in changes_files) and next(seen) == calls:
            os.kill(os.getpid(), signal.SIGKILL)

    return profile


def _was_killed(pid):
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
