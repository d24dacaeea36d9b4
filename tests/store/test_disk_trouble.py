"""A full disk, an unusable data folder or a second running copy never crashes a game."""

import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from tests.support.command import PATIENCE, json_output, posix_only, python, started
from tests.support.runs import claimed
from triptych.store.preferences import MUSIC
from triptych.store.profile import Profile


def scores(records):
    return [entry.result["score"] for entry in records.top("stack", "marathon", {})]


def test_on_a_full_disk_a_run_is_still_ranked_and_can_be_watched(records, disk, home, told):
    records.add(claimed(score=1))
    disk.full = True

    entry = records.add(replay := claimed(score=2))

    assert scores(records) == [2, 1]
    assert (records.replay(entry), records.is_written(entry)) == (replay, False)
    (message,) = told
    assert "No space left" in message
    assert len(list((home / "replays").iterdir())) == 1  # and no half-written file


@pytest.mark.parametrize("next_chance", ["another run", "quitting"])
def test_a_run_that_did_not_fit_is_written_once_there_is_room(open_records, disk, next_chance):
    records, disk.full = open_records(), True
    entry = records.add(claimed(score=2))
    disk.full = False

    if next_chance == "quitting":
        records.close()
    else:
        records.add(claimed("sprint"))

    assert records.is_written(entry)
    assert scores(open_records()) == [2]


def test_quitting_on_a_full_disk_says_what_is_lost_and_keeps_the_rest(open_records, disk, told):
    records = open_records()
    records.add(claimed(score=1))
    disk.full = True
    records.add(claimed(score=2))
    records.add(claimed(score=3))

    records.close()

    assert "2 finished run(s) were not saved" in told[-1]
    assert scores(open_records()) == [1]


@posix_only
@pytest.mark.parametrize("database", ["new", "in use"])
@pytest.mark.parametrize(("size", "kept"), [(100, []), (2000, [3, 2, 1])], ids=["none", "replays"])
def test_a_real_limit_on_writing_keeps_whatever_fits(
    open_records, home, told, database, size, kept
):
    earlier = []
    if database == "in use":
        open_records().add(claimed(score=0))
        earlier = [0]

    report = json_output(python("-B", "-m", "tests.store.players", "limited", home, size))

    assert report["scores"] == [3, 2, 1, *earlier]
    assert any("could not be saved" in message for message in report["told"]) == (not kept)
    assert scores(open_records()) == kept + earlier
    assert (told, list(home.glob("*damaged*"))) == ([], [])


@pytest.mark.parametrize("inside", ["", "below"])
def test_play_goes_on_when_the_data_folder_is_a_file(tmp_path, told, inside):
    (file := tmp_path / "file").write_text("mine")

    with closing(Profile(file / inside, told.append, lambda device, name: name)) as profile:
        profile.settings[MUSIC] = 5
        profile.records.add(claimed(score=7))

        assert (scores(profile.records), profile.settings[MUSIC]) == ([7], 5)
        assert (profile.saves.keep(claimed(), None), profile.saves.entries()) == (None, [])

    assert any("run could not be saved" in message for message in told)
    assert file.read_text() == "mine"


def test_runs_are_kept_when_the_database_cannot_be_opened(open_records, home):
    (home / "records.db").mkdir()

    open_records().add(claimed(score=7))

    assert scores(open_records()) == [7]


@pytest.mark.parametrize("locked", ["before the start", "during play"])
def test_a_locked_database_loses_nothing_and_is_not_taken_for_damaged(
    open_records, home, told, locked
):
    records = open_records()
    records.add(claimed(score=1))
    with closing(sqlite3.connect(home / "records.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        if locked == "before the start":
            records = open_records()

        records.add(claimed(score=2))

        assert scores(records) == [2, 1]
    assert scores(open_records()) == [2, 1]
    assert (told, list(home.glob("*damaged*"))) == ([], [])


def test_two_copies_see_each_others_runs(open_records):
    one, other = open_records(), open_records()

    one.add(claimed(score=1))
    other.add(claimed(score=2))

    assert scores(one) == scores(other) == [2, 1]


def test_two_copies_that_start_and_add_at_once_lose_nothing(open_records, home):
    with ExitStack() as running:
        command = sys.executable, "-m", "tests.store.players", "together", home
        copies = [running.enter_context(started(*command, first, 40)) for first in (0, 40)]
        for copy in copies:
            assert copy.stdout.readline() == "ready\n"
        for copy in copies:
            print(file=copy.stdin, flush=True)
        for copy in copies:
            assert (*copy.communicate(timeout=PATIENCE), copy.returncode) == ("", "", 0)

    assert sorted(entry.result["score"] for entry in open_records().recent()) == list(range(80))
