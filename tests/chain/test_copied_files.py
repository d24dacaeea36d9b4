"""Copies of the chain's file and the vault: taken while they are open, or left by version 1."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.support.chain import RIGHT, Venue, play
from triptych.chain.errors import ChainError
from triptych.chain.node import Chain

FILES = "chain.db", "vault.db"


@pytest.fixture
def match(venue):
    play(match := venue.begin(), "pick:0.0", RIGHT, "pick:1.1")
    return match


def wallets_of(venue, copy):
    return shutil.copytree(venue.folder, copy, ignore=shutil.ignore_patterns("*.db*"))


def plays_on(folder, match):
    with closing(Venue(folder)) as venue:
        view = play(venue.stakes.match(str(match.address)), RIGHT, "resign:O")
    return (len(view.moves), view.receipt.problems, view.receipt.payouts) == (5, 0, (19_500_000, 0))


def test_a_plain_copy_of_each_file_alone_is_whole(venue, match, tmp_path):
    copy = wallets_of(venue, tmp_path / "copy")
    for name in FILES:
        shutil.copy(venue.folder / name, copy)

    assert plays_on(copy, match)


def back_up(source, target):
    with closing(sqlite3.connect(source, timeout=0)) as db, closing(sqlite3.connect(target)) as out:
        db.execute("SELECT * FROM sqlite_schema").fetchall()  # a backup would wait for a lock
        db.backup(out)


def test_sqlite_can_back_them_up_while_they_are_open(venue, match, tmp_path):
    copy = wallets_of(venue, tmp_path / "copy")
    for name in FILES:
        back_up(venue.folder / name, copy / name)

    assert plays_on(copy, match)


def test_a_reader_holds_up_no_transaction(venue, match):
    with closing(sqlite3.connect(venue.folder / "chain.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM origin").fetchall()

        assert len(play(match, RIGHT).moves) == 4


@pytest.fixture
def killed_at_version_1(venue, match, tmp_path):
    """It had no checksums, and left all of a young chain in the log."""
    old = wallets_of(venue, tmp_path / "old")
    tables = {"chain.db": ("origin", "accounts", "transactions"), "vault.db": ("kept",)}
    for name in FILES:
        back_up(venue.folder / name, old / name)
        with closing(sqlite3.connect(old / name)) as db:
            for each in tables[name]:
                db.execute(f"ALTER TABLE {each} DROP COLUMN checksum")
            db.executescript("DROP INDEX IF EXISTS mentions_by_id; PRAGMA user_version = 1")
    whole = (old / "chain.db").rename(tmp_path / "whole.db")
    with closing(sqlite3.connect(whole)) as db, closing(sqlite3.connect(old / "chain.db")) as live:
        live.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL")
        db.backup(live)
        killed = shutil.copytree(old, tmp_path / "killed")
    assert (killed / "chain.db").stat().st_size == 4096
    return killed


def test_what_a_kill_left_of_version_1_opens_whole(killed_at_version_1, match):
    assert plays_on(killed_at_version_1, match)


def test_such_a_file_without_its_log_is_not_taken_for_a_new_chain(killed_at_version_1):
    (killed_at_version_1 / "chain.db-wal").unlink()

    with pytest.raises(ChainError, match=r"chain\.db-wal, which is missing"):
        Chain(killed_at_version_1 / "chain.db")
