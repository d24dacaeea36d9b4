"""The records follow the replay files as those are copied, deleted and damaged."""

import gzip
import json
import shutil
import sqlite3
import zlib
from contextlib import closing

import pytest

from tests.support.duel_records import claimed_duel
from tests.support.runs import claimed, edited, resealed, unpacked
from triptych.runs.replay import encode
from triptych.store.duel_standings import leaderboard, summaries
from triptych.store.saves import Saves

FIRST_INDEX = """
    CREATE TABLE runs (file TEXT PRIMARY KEY, played_at INTEGER NOT NULL, board TEXT,
                       standing INTEGER, entry TEXT NOT NULL, checksum INTEGER NOT NULL);
    CREATE INDEX runs_by_board ON runs (board, standing, played_at);
    CREATE INDEX runs_by_time ON runs (played_at);
    PRAGMA user_version = 1;
"""


def scores(records):
    return [entry.result["score"] for entry in records.top("stack", "marathon", {})]


def copy(records, entry, name="copy.replay"):
    return shutil.copy(records.path(entry), records.path(entry).with_name(name))


def test_a_copied_replay_counts_once_however_it_is_named_or_packed(records, open_records):
    entry = records.add(claimed(score=7))
    copy(records, entry, "a.replay")
    repacked = json.dumps(unpacked(records.path(entry).read_bytes()), indent=2)
    records.path(entry).with_name("z.replay").write_bytes(gzip.compress(repacked.encode()))

    for opened in (records, open_records()):
        assert opened.top("stack", "marathon", {}) == opened.recent() == [entry]
        assert opened.history("stack", "marathon", {}) == [entry]


def test_a_copied_duel_is_one_win(records):
    copy(records, records.add(claimed_duel("Owls", "Foxes", "X")))

    assert leaderboard(summaries(records.recent())) == [(1, "Owls", 1, 0, 0), (2, "Foxes", 0, 0, 1)]


def test_two_runs_on_one_seed_with_the_same_keys_are_two_runs(records):
    for minute in (0, 1):
        records.add(claimed(score=7, minute=minute))

    assert scores(records) == [7, 7]


def test_a_match_that_is_filed_again_keeps_its_first_file(records):
    first = records.add(claimed(minute=0), "online-1")
    copy(records, first)

    assert records.add(claimed(minute=5), "online-1") == first
    assert records.recent() == [first]


@pytest.mark.parametrize("arcade", ["open", "closed"])
def test_a_deleted_replay_gives_its_place_to_the_next(records, open_records, told, arcade):
    best = [records.add(claimed(score=score)) for score in range(6)][-1]

    records.path(best).unlink()

    assert scores(records if arcade == "open" else open_records()) == [4, 3, 2, 1, 0]
    assert told == []


def test_a_run_stays_while_a_copy_of_it_is_left(records):
    copy(records, entry := records.add(claimed(score=7)))
    records.recent()

    records.path(entry).unlink()

    assert [entry.file for entry in records.recent()] == ["copy.replay"]


def test_deleting_a_run_deletes_its_copies_and_no_other(records, open_records, home):
    other, kept = open_records(), records.add(claimed(score=1))
    copy(records, entry := records.add(claimed(score=7)))
    assert scores(other) == [7, 1]

    assert records.delete(entry)

    assert (other.have_changed(), scores(other), other.have_changed()) == (True, [1], False)
    assert scores(records) == [1]
    assert list((home / "replays").iterdir()) == [records.path(kept)]


def test_a_run_that_the_disk_refused_can_be_deleted_too(records, open_records, disk):
    disk.full = True
    entry = records.add(claimed(score=7))
    disk.full = False

    assert records.delete(entry)
    assert scores(records) == []
    records.close()
    assert scores(open_records()) == []


def test_a_file_replaced_by_another_run_has_that_runs_place(records, open_records):
    records.path(records.add(claimed(score=7))).write_bytes(encode(claimed(score=12345)))

    assert scores(open_records()) == [12345]


@pytest.mark.parametrize("folder", ["replays", "saves"])
@pytest.mark.parametrize("trouble", ["cut short", "newer"])
def test_a_file_that_cannot_be_used_is_reported_at_one_start_and_left_alone(
    open_records, home, told, folder, trouble
):
    whole = encode(claimed(score=7))
    data = whole[:100] if trouble == "cut short" else resealed(edited(whole, "format", 99))
    (home / folder).mkdir()
    (file := home / folder / "bad.replay").write_bytes(data)

    for _ in range(3):
        assert open_records().recent() == Saves(home, told.append).entries() == []

    (message,) = told
    assert "bad.replay" in message
    assert trouble in message
    assert file.read_bytes() == data


def test_a_ranked_replay_that_is_damaged_is_reported_once_and_comes_back_when_mended(
    records, open_records, told
):
    file = records.path(records.add(claimed(score=7)))
    whole = file.read_bytes()
    file.write_bytes(whole[:100])

    assert scores(open_records()) == scores(later := open_records()) == []
    file.write_bytes(whole)

    assert (scores(later), len(told)) == ([7], 1)


def test_an_index_of_the_first_version_opens_whole(open_records, home, told):
    (home / "replays").mkdir()
    with closing(sqlite3.connect(home / "records.db")) as index, index:
        index.executescript(FIRST_INDEX)
        for score in (1, 2, 3):
            replay = claimed(score=score, minute=score)
            (home / "replays" / f"{score}.replay").write_bytes(encode(replay))
            row = f"{score}.replay", score, "stack marathon", -score, "{}"
            index.execute(
                "INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?)",
                (*row, zlib.crc32(ascii(row).encode())),
            )

    assert scores(open_records()) == [3, 2, 1]
    assert (told, list(home.glob("*damaged*"))) == ([], [])
