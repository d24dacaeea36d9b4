"""One flipped bit in the vault or the chain's file changes nothing that is read, or is reported."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.support.chain import RIGHT, Venue, error, play
from tests.support.sqlite_files import wipe_free_space
from triptych.chain.errors import ChainError
from triptych.chain.house import SealedQuestion
from triptych.chain.local_match import MatchCreated
from triptych.chain.messages import MatchTicket
from triptych.chain.node import Chain
from triptych.chain.node.ledger import Ledger
from triptych.chain.player import Answer
from triptych.chain.stored import stored_matches
from triptych.chain.vault import Vault

PAGE = 4096


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    with closing(Venue(tmp_path_factory.mktemp("whole"))) as venue:
        match = venue.begin()
        play(match, "pick:0.0", RIGHT, "pick:1.1")
    for file in venue.folder.glob("*.db"):
        wipe_free_space(file)
    return venue.folder, match.address


def read_vault(path, game):
    with closing(Vault(path)) as vault:
        found = [vault.find(SealedQuestion, game, number) for number in (1, 2, 3)]
        return found, vault.find(MatchCreated, game), vault.every(Answer), vault.every(MatchTicket)


def read_ledger(path, game):
    with closing(Ledger(path)) as ledger:
        history = ledger.mentioning(game, 1000, None, None)
        found = [ledger.find(landed.signature) for landed in history]
        return ledger.genesis, ledger.born, ledger.age_ms, dict(ledger.restored), history, found


@pytest.mark.parametrize("count", [250, pytest.param(5000, marks=pytest.mark.long)])
@pytest.mark.parametrize(("name", "read"), [("vault.db", read_vault), ("chain.db", read_ledger)])
def test_a_flipped_bit_changes_nothing_or_is_reported(stored, tmp_path, name, read, count):
    (folder, game), path, random = stored, tmp_path / name, Random(count)
    whole, expected = (folder / name).read_bytes(), read(folder / name, game)
    used = [at for at, byte in enumerate(whole) if byte or at % PAGE < 12 or at < 112]
    schema, reports = [at for at in used if at < PAGE], []

    for number in range(count):
        damaged = bytearray(whole)
        damaged[random.choice(used if number % 2 else schema)] ^= 1 << random.randrange(8)
        path.write_bytes(damaged)
        try:
            assert read(path, game) == expected
        except ChainError as failure:
            reports.append(str(failure))
            assert path.read_bytes() == damaged

    assert f"{name} cannot be used, and was left as it is: it is damaged" in reports
    assert all(report.startswith(name) and report.isprintable() for report in reports)


def flipped(source, target, text):
    data = bytearray(source.read_bytes())
    data[data.index(text) + len(text) - 1] ^= 0x80 if text.isupper() else 1
    target.parent.mkdir(exist_ok=True)
    target.write_bytes(data)
    return target


def test_a_vault_whose_error_sqlite_cannot_put_into_text_is_reported(stored, tmp_path):
    flipped(stored[0] / "vault.db", tmp_path / "chain" / "vault.db", b"CREATE TABLE")

    with pytest.raises(ChainError, match=r"vault\.db .* it is damaged"):
        list(stored_matches(tmp_path))


def test_a_damaged_nonce_is_never_given_out_and_spoils_no_other_value(stored, tmp_path):
    path = flipped(stored[0] / "vault.db", tmp_path / "vault.db", b'{"index":1')

    with closing(Vault(path)) as vault:
        with pytest.raises(ChainError, match="it is damaged"):
            vault.every(Answer)
        assert len(vault.every(SealedQuestion)) == 2


def test_a_damaged_transaction_is_a_lasting_fault_to_the_node_s_clients(stored, tmp_path):
    path = flipped(stored[0] / "chain.db", tmp_path / "chain.db", b"Program log: Joined")

    with closing(Chain(path)) as chain:
        refusal = error(chain, "getSignaturesForAddress", str(stored[1]))

    assert (refusal["code"], refusal["message"][-13:]) == (-32011, "it is damaged")


def test_a_damaged_schema_does_not_pass_for_an_empty_history(stored, tmp_path):
    path = flipped(stored[0] / "chain.db", tmp_path / "chain.db", b"id INTEGER PRIMARY")

    with pytest.raises(ChainError, match="it is damaged"):
        Ledger(path)


@pytest.mark.parametrize(
    ("kind", "whole", "damaged"),
    [
        (SealedQuestion, '"right":1', '"right":9'),
        (SealedQuestion, '="}', '9"}'),
        (Answer, '="}', '9"}'),
    ],
)
def test_a_secret_that_was_damaged_before_it_had_a_checksum_is_reported(
    stored, tmp_path, kind, whole, damaged
):
    path = shutil.copy(stored[0] / "vault.db", tmp_path / "vault.db")
    with closing(sqlite3.connect(path)) as db:
        db.execute("UPDATE kept SET value = replace(value, ?, ?)", (whole, damaged))
        db.executescript("ALTER TABLE kept DROP COLUMN checksum; PRAGMA user_version = 1")

    with closing(Vault(path)) as vault, pytest.raises(ChainError, match="it is damaged"):
        vault.every(kind)
