"""The embedded chain's file: whole transactions or none, and one process at a time."""

import sqlite3
from contextlib import closing

import pytest
from solders.keypair import Keypair

from tests.support.chain import (
    BASE64,
    FEE,
    RIGHT,
    SOL,
    STAKE,
    Venue,
    ask,
    balance,
    error,
    funded,
    payment,
    play,
    result,
    send,
    wire,
)
from tests.support.command import output, python
from triptych.chain.errors import ChainError
from triptych.chain.node import Chain, ledger
from triptych.chain.program import PROGRAM_ID

SECOND_COPY = """
import pathlib, sys
from triptych.chain.errors import ChainError
from triptych.chain.node import ledger
ledger._BUSY_SECONDS = 0
try:
    ledger.Ledger(pathlib.Path(sys.argv[1])).set_age(10**9)
except ChainError as error:
    print(error)
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "chain.db"


def test_a_second_copy_is_turned_away_and_the_first_goes_on(path, monkeypatch):
    monkeypatch.setattr(ledger, "_BUSY_SECONDS", 0)
    Chain(path).close()
    with closing(Chain(path)) as chain:
        with pytest.raises(ChainError, match="another running Triptych"):
            Chain(path)  # in this process, where closing a file could drop the first one's lock
        assert "another running Triptych" in output(python("-c", SECOND_COPY, path))
        key = funded(chain)

    with closing(Chain(path)) as chain:
        assert (balance(chain, key), chain.slot) == (SOL, 0)


def test_a_chain_keeps_its_genesis_hash_and_shares_it_with_no_other(chain, path):
    hashes = []
    for _ in range(2):
        with closing(Chain(path)) as stored:
            hashes.append(result(stored, "getGenesisHash"))

    assert hashes[0] == hashes[1] != result(chain, "getGenesisHash")


def test_an_emptied_account_stays_empty_after_a_restart(path):
    with closing(Chain(path)) as chain:
        payer, payee = funded(chain), Keypair()
        send(chain, payment(chain, payer, payee, SOL - FEE))

    with closing(Chain(path)) as chain:
        assert (balance(chain, payer), balance(chain, payee)) == (0, SOL - FEE)


def test_a_transaction_that_cannot_be_stored_is_not_acknowledged_and_has_not_happened(chain):
    payer, payee = funded(chain), Keypair()
    transaction, db = payment(chain, payer, payee, STAKE), chain.ledger._db
    db.execute(
        "CREATE TRIGGER full BEFORE INSERT ON accounts BEGIN SELECT RAISE(FAIL, 'full'); END"
    )

    assert error(chain, "sendTransaction", wire(transaction), BASE64)["code"] == -32603
    assert (balance(chain, payer), balance(chain, payee)) == (SOL, 0)

    db.execute("DROP TRIGGER full")
    send(chain, transaction)
    assert (balance(chain, payer), balance(chain, payee)) == (SOL - STAKE - FEE, STAKE)


def test_the_faucet_gives_again_when_it_is_asked_again_in_the_same_slot(chain):
    key = funded(chain)
    result(chain, "requestAirdrop", str(key.pubkey()), SOL)

    assert balance(chain, key) == 2 * SOL


def test_lamports_sent_to_the_program_do_not_stop_it_after_a_restart(tmp_path):
    with closing(Venue(tmp_path)) as venue:
        data = result(venue.chain, "getAccountInfo", str(PROGRAM_ID), BASE64)["value"]["data"]
        ask(venue.chain, "requestAirdrop", str(PROGRAM_ID), SOL)
        held = balance(venue.chain, PROGRAM_ID)

    with closing(Venue(tmp_path)) as venue:
        found = result(venue.chain, "getAccountInfo", str(PROGRAM_ID), BASE64)["value"]
        assert (found["data"], found["lamports"]) == (data, held)
        assert len(play(venue.begin(), "pick:0.0", RIGHT).moves) == 2


def edit(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"not a database" * 99),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:6000]),
    "newer": lambda path: edit(path, "PRAGMA user_version = 99"),
    "no origin": lambda path: edit(path, "DELETE FROM origin"),
    "no accounts": lambda path: edit(path, "DROP TABLE accounts"),
    "a bad account": lambda path: edit(path, "UPDATE accounts SET owner = '?'"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_left_as_it_is(path, damage):
    with closing(Chain(path)) as chain:
        funded(chain)
    DAMAGE[damage](path)
    before = path.read_bytes()

    for _ in range(2):  # the first try must not keep it locked
        with pytest.raises(ChainError, match=r"chain\.db cannot be used"):
            Chain(path)
    assert path.read_bytes() == before
