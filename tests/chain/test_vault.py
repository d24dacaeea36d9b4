"""The vault keeps the first value under each key for good, and privately."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.command import posix_only
from triptych.chain.errors import ChainError
from triptych.chain.player import Answer
from triptych.chain.vault import Vault

FIRST, SECOND = Answer(1, b"a" * 32), Answer(2, b"b" * 32)


@pytest.fixture
def path(tmp_path):
    with closing(Vault(path := tmp_path / "vault.db")) as vault:
        vault.keep(FIRST, "game", 1)
    return path


def test_the_first_value_stands(path):
    with closing(Vault(path)) as vault:
        assert vault.keep(SECOND, "game", 1) == FIRST
        assert vault.keep(SECOND, "game", 2) == SECOND
        assert vault.find(Answer, "another", 1) is None
        assert vault.every(Answer) == [SECOND, FIRST]


@posix_only
def test_only_its_owner_can_read_it(path):
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "sql", ["PRAGMA user_version = 99", "UPDATE kept SET value = '{'", "DROP TABLE kept"]
)
def test_one_that_cannot_be_read_is_named_and_left_as_it_is(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)
    before = path.read_bytes()

    with pytest.raises(ChainError, match=r"^vault\.db "), closing(Vault(path)) as vault:
        vault.find(Answer, "game", 1)
    assert path.read_bytes() == before
