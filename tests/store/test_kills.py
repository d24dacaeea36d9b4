"""A kill at any moment loses no finished run."""

from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import json_output, posix_only, python
from tests.support.runs import claimed
from triptych.store.records import Records

pytestmark = posix_only


def survivors(home):
    """The scores found at the next start, which must complain of nothing and take a new run."""
    with closing(Records(Path(home), pytest.fail)) as records:
        scores = sorted(records.replay(entry).result["score"] for entry in records.recent())
        entry = records.add(claimed("sprint"))
        assert records.top("stack", "sprint", {}) == [entry]
    return scores


def test_a_kill_after_any_disk_call_loses_no_run_whose_file_was_written(tmp_path):
    returned = json_output(python("-m", "tests.store.players", "killed_at_each_call", tmp_path))

    seen = set()
    for home, count in returned.items():
        written = len(list(Path(home).glob("replays/*.replay")))
        assert survivors(home) == list(range(written))
        seen.add((count, written))

    # (0, 1) and (1, 2) are the kills between a run's file and its place in the index.
    assert seen == {(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)}


def test_a_kill_from_outside_loses_no_run_that_was_added(tmp_path):
    returned = json_output(python("-m", "tests.store.players", "killed_from_outside", tmp_path))

    assert len(returned) == 30
    for home, count in returned.items():
        assert survivors(home) in (list(range(count)), list(range(count + 1)))
