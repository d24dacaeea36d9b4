"""The release's records.db is upgraded in place, and its runs can then be looked up by game."""

import sqlite3
from collections import Counter
from contextlib import closing

import pytest

from triptych.runs import replay as replays
from triptych.store.records import Records
from triptych.store.records_index import VERSION


def version_of(file):
    with closing(sqlite3.connect(file)) as index:
        return index.execute("PRAGMA user_version").fetchone()[0]


def test_the_index_is_upgraded_with_every_run_under_its_own_game(facts, triptych_home):
    files = {triptych_home / file for file in facts["runs"] if file.startswith("replays/")}
    before = {file: file.read_bytes() for file in files}
    games = Counter(replays.read(file).run.game for file in files)
    assert version_of(triptych_home / "records.db") == 1

    with closing(Records(triptych_home, pytest.fail)) as records:
        found = {game: [entry.game for entry in records.recent(game=game)] for game in games}

    assert found == {game: [game] * games[game] for game in ("stack", "sentinel", "duel")}
    assert version_of(triptych_home / "records.db") == VERSION
    assert {file: file.read_bytes() for file in files} == before
