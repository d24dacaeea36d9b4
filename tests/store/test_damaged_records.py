"""A damaged database is set aside and rebuilt; a damaged replay costs only itself."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from random import Random

import pytest

from tests.support.runs import STORED, claimed, edited, forgeries, resealed, with_bytes_damaged
from tests.support.sqlite_files import wipe_free_space
from triptych.core.errors import BadReplay
from triptych.runs.replay import decode, encode
from triptych.store.records import Records
from triptych.store.saves import Saves
from triptych.store.sqlite_damage import row_checksum

PAGE = 4096
BEST = [19, 18, 17, 16, 15]


@pytest.fixture
def database(home):
    """The closed database of twenty runs, which scored 0 to 19."""
    (home / "replays").mkdir()
    for score in range(20):
        (home / "replays" / f"{score}.replay").write_bytes(encode(claimed(score=score)))
    Records(home, pytest.fail).close()
    wipe_free_space(home / "records.db")
    return home / "records.db"


def best(records):
    return [entry.result["score"] for entry in records.top("stack", "marathon", {})]


def set_aside(home):
    return sorted(home.glob("records.db.*"))


def run_sql(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.create_function("seal", -1, lambda *row: row_checksum(row))
        connection.execute(statement)


DAMAGE = {
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "a few bytes": lambda data: b"not a database",
    "cut in half": lambda data: data[: len(data) // 2],
    "cut in the header": lambda data: data[:50],
    "a page zeroed": lambda data: data[: 2 * PAGE] + bytes(PAGE) + data[3 * PAGE :],
    "schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xff\xfeBLE"),
    "entries not JSON": lambda data: data.replace(b'"result":', b'"result"!'),
    "entries not text": lambda data: data.replace(b'"result":', b'"res\xff\xfet":'),
    "a board's name": lambda data: data.replace(b"stack marathon", b"stack mXrathon", 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_and_the_records_come_back(
    database, open_records, home, told, damage
):
    damaged = DAMAGE[damage](database.read_bytes())
    database.write_bytes(damaged)

    assert best(open_records()) == BEST
    (aside,) = set_aside(home)
    assert aside.read_bytes() == damaged
    (message,) = told
    assert "damaged" in message
    assert aside.name in message

    assert len(open_records().recent()) == 20
    assert told == [message]


def test_random_damage_to_the_database_never_raises_or_loses_a_new_run(database, home):
    rng, sound = Random(2), database.read_bytes()
    for _ in range(100):
        data = bytearray(sound)
        for _ in range(rng.choice((1, 5, 40))):
            data[rng.randrange(len(data))] = rng.randrange(256)
        database.write_bytes(data)

        with closing(Records(home, lambda message: None)) as records:
            entry = records.add(claimed(score=10**6))
            records.leaderboards()
            assert entry in records.recent()
            assert records.top("stack", "marathon", {})[0] == entry
        records.path(entry).unlink()


@pytest.mark.parametrize("noticed_by", ["a look", "a new run"])
def test_a_database_damaged_while_open_is_set_aside_too(
    database, open_records, home, told, noticed_by
):
    records, garbage = open_records(), Random(3).randbytes(3 * PAGE)
    database.write_bytes(garbage)

    if noticed_by == "a look":
        assert best(records) == BEST
    records.add(claimed(score=99))

    assert best(records) == [99, *BEST[:4]]
    assert len(records.recent()) == 21
    assert [path.read_bytes() for path in set_aside(home)] == [garbage]
    assert len(told) == 1


def test_later_damage_does_not_overwrite_what_was_set_aside_before(database, home, told):
    for garbage in (b"first" * 100, b"second" * 100):
        database.write_bytes(garbage)
        Records(home, told.append).close()

    assert {path.read_bytes() for path in set_aside(home)} == {b"first" * 100, b"second" * 100}


def test_a_deleted_database_is_rebuilt_from_the_replays(database, open_records):
    database.unlink()

    assert best(open_records()) == BEST


def test_a_newer_database_is_left_alone_and_play_goes_on(database, open_records, home, told):
    run_sql(database, "PRAGMA user_version = 99")
    before = database.read_bytes()

    records = open_records()
    entry = records.add(claimed(score=99))
    assert best(records) == [99, *BEST[:4]]
    records.close()

    assert (database.read_bytes(), set_aside(home)) == (before, [])
    assert records.path(entry).exists()
    (message,) = told
    assert "newer Triptych" in message


def test_a_changed_value_in_a_sound_file_is_damage_too(database, open_records, home):
    run_sql(database, "UPDATE runs SET standing = -1000 WHERE file = '3.replay'")

    assert best(open_records()) == BEST
    assert len(set_aside(home)) == 1


def test_a_newer_triptychs_mode_in_the_database_is_passed_over(database, open_records, home):
    run_sql(
        database,
        "UPDATE runs SET mode = 'new', board = 'stack new', "
        "entry = replace(entry, 'marathon', 'new') WHERE file = '19.replay'",
    )
    columns = "file, game, mode, seed, played_at, board, standing, entry, stamp, identity"
    run_sql(database, f"UPDATE runs SET checksum = seal({columns})")

    records = open_records()

    assert [len(board) for board in records.leaderboards()] == [5]
    assert (len(records.recent()), set_aside(home)) == (19, [])


def test_a_damaged_replay_is_named_and_kept_and_the_rest_come_back(
    database, open_records, home, told
):
    database.unlink()
    broken = home / "replays" / "19.replay"
    broken.write_bytes(half := broken.read_bytes()[:100])

    assert best(open_records()) == [18, 17, 16, 15, 14]
    (message,) = told
    assert "19.replay" in message
    assert "cut short" in message
    assert broken.read_bytes() == half


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("result.score", 10**30),
        ("result.score", -(2**63)),
        ("played_at", "0001-01-01T00:00:00+23:59"),
        ("played_at", "9999-12-31T23:59:59-23:59"),
    ],
)
def test_a_replay_with_an_impossible_figure_or_date_is_left_out(
    database, open_records, home, told, path, value
):
    forged = resealed(edited(encode(claimed(score=99)), f"replay.{path}", value))
    (home / "replays" / "forged.replay").write_bytes(forged)

    assert best(open_records()) == BEST
    (message,) = told
    assert "forged.replay" in message


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such file names")
def test_a_replay_whose_name_is_not_utf8_is_named_and_left_out(database, open_records, home, told):
    (home / "replays" / os.fsdecode(b"caf\xe9.replay")).write_bytes(encode(claimed(score=99)))

    assert best(open_records()) == BEST
    (message,) = told
    assert "caf" in message


def is_sound(data):
    with suppress(BadReplay):
        return bool(decode(data))
    return False


def test_no_file_among_the_replays_or_saves_can_raise(open_records, home, told):
    rng, data = Random(4), (STORED / "marathon-20g.replay").read_bytes()
    files = [*forgeries(data, rng), *(with_bytes_damaged(data, rng) for _ in range(100))]
    for folder in (home / "replays", home / "saves"):
        (folder / "folder.replay").mkdir(parents=True)
        for number, file in enumerate(files):
            (folder / f"{number}.replay").write_bytes(file)

    refused = sum(not is_sound(file) for file in files)  # and the folder is one more

    records = open_records()
    assert len(told) == 1
    saved = Saves(home, told.append).entries()

    assert records.leaderboards()
    assert {entry.file for entry in records.recent()} == {entry.file for entry in saved}
    assert [message.rpartition("(and")[2] for message in told] == [f" {refused} more)"] * 2
    assert set_aside(home) == []
