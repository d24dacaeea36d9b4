"""What the embedded chain keeps on disk: its clock, its accounts and its transactions."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout
from solders.account import Account
from solders.pubkey import Pubkey
from solders.transaction import SanitizeError, VersionedTransaction

from triptych.chain.errors import ChainError
from triptych.store.sqlite_damage import (
    SQLITE_FAILURES,
    Damaged,
    add_checksums,
    check_structure,
    failure_text,
    is_damage,
    verified,
    with_checksum,
)

VERSION = 2
_FIRST_SCHEMA = (
    "CREATE TABLE origin (genesis BLOB NOT NULL, born INTEGER NOT NULL, age_ms INTEGER NOT NULL)",
    """CREATE TABLE accounts (address TEXT PRIMARY KEY, lamports INTEGER NOT NULL,
                           owner TEXT NOT NULL, executable INTEGER NOT NULL, data BLOB NOT NULL)""",
    """CREATE TABLE transactions (id INTEGER PRIMARY KEY, signature TEXT UNIQUE NOT NULL,
                               landed TEXT NOT NULL)""",
    "CREATE TABLE mentions (address TEXT, id INTEGER, PRIMARY KEY (address, id)) WITHOUT ROWID",
    "INSERT INTO origin VALUES (randomblob(32), strftime('%s', 'now'), 0)",
)
_BUSY_SECONDS = 2.0
_LAST_ID = 2**63 - 1
NO_RENT_EPOCH = 2**64 - 1


class LedgerFailure(ChainError):
    """The chain's file cannot be read or written."""

    def __init__(self, name: str, error: BaseException) -> None:
        super().__init__(failure_text(name, error))
        self.lasting = is_damage(error)


class InnerCall(msgspec.Struct, frozen=True):
    """An instruction that a program made. Its indexes are into the transaction's accounts."""

    program_id_index: int
    accounts: bytes
    data: bytes
    stack_height: int


class LandedTransaction(msgspec.Struct, frozen=True):
    """A transaction that the chain has run, with its outcome."""

    signature: str
    slot: int
    time: int
    wire: bytes
    err: Any  # in the JSON of Solana's RPC, or None
    fee: int
    logs: list[str]
    units: int
    before: list[int]  # each account's lamports
    after: list[int]
    inner: list[list[InnerCall]] | None = None  # for each instruction; version 1 did not keep them

    def __post_init__(self) -> None:
        """Catch the damage that a row can have had before it was given a checksum."""
        transaction = VersionedTransaction.from_bytes(self.wire)
        try:
            transaction.sanitize()
        except SanitizeError as error:
            raise ValueError(error) from None
        if str(transaction.signatures[0]) != self.signature:
            raise ValueError("that is another transaction's signature")


class Ledger:
    """The chain's SQLite file. Its methods raise LedgerFailure.

    One process has it at a time, since the VM's memory would not see another's changes. A lock
    file sees to that, so that a backup can still read the database.
    """

    def __init__(self, path: Path | None) -> None:
        """Open it, or raise ChainError. With no path it lasts as long as the process."""
        self._name = path.name if path else "the chain"
        with self._reporting(), ExitStack() as opened:
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                opened.callback(_lock(path).release)
            self._db = sqlite3.connect(
                path or ":memory:", timeout=_BUSY_SECONDS, check_same_thread=False
            )
            opened.callback(self._db.close)
            self._load()
            self._opened = opened.pop_all()

    def set_age(self, age_ms: int) -> None:
        with self._reporting(), self._db as db:
            checksum = with_checksum(self.genesis, self.born, age_ms)[-1]
            db.execute("UPDATE origin SET age_ms = ?, checksum = ?", (age_ms, checksum))
        self.age_ms = age_ms

    def commit(
        self,
        landed: LandedTransaction,
        mentioned: list[Pubkey],
        changed: Mapping[Pubkey, Account | None],
    ) -> None:
        """Store a transaction and the accounts that it changed: all of it or none."""
        with self._reporting(), self._db as db:
            id = self.count() + 1
            row = with_checksum(id, landed.signature, msgspec.json.encode(landed).decode())
            db.execute("INSERT INTO transactions VALUES (?, ?, ?, ?)", row)
            db.executemany("INSERT INTO mentions VALUES (?, ?)", [(str(k), id) for k in mentioned])
            for address, new in changed.items():
                if new is None:
                    db.execute("DELETE FROM accounts WHERE address = ?", (str(address),))
                else:
                    row = with_checksum(
                        str(address), new.lamports, str(new.owner), int(new.executable), new.data
                    )
                    db.execute("INSERT OR REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?)", row)

    def count(self) -> int:
        """Return the number of transactions stored."""
        with self._reporting():
            return int(self._db.execute("SELECT max(id) FROM transactions").fetchone()[0] or 0)

    def find(self, signature: str) -> LandedTransaction | None:
        found = self._landed("transactions WHERE signature = ?", signature)
        return found[0] if found else None

    def mentioning(
        self, address: Pubkey, limit: int, before: str | None, until: str | None
    ) -> list[LandedTransaction]:
        """Return those that name an address, newest first, between two that are left out."""
        source = """
            mentions JOIN transactions USING (id) WHERE address = ?
            AND id < ? AND id > ? ORDER BY id DESC LIMIT ?
        """
        top = self._id(before) if before else _LAST_ID
        return self._landed(source, str(address), top, self._id(until or ""), limit)

    def close(self) -> None:
        self._opened.close()

    def _load(self) -> None:
        db = self._db
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA wal_autocheckpoint = 1")  # so that the file is whole without its log
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise ChainError(f"{self._name} cannot be used: it is from a newer Triptych")
        if db.execute("PRAGMA page_count").fetchone() == (1,):
            log = f"{self._name}-wal"
            raise ChainError(f"{self._name} cannot be used: it needs {log}, which is missing")
        check_structure(db)
        with db:  # a file that turns out to be damaged is not upgraded
            db.execute("BEGIN")
            self._upgrade(version)
            (origin,) = db.execute("SELECT * FROM origin").fetchall()
            self.genesis: bytes
            self.born: int
            self.genesis, self.born, self.age_ms = verified(origin)
            if (type(self.genesis), type(self.born), type(self.age_ms)) != (bytes, int, int):
                raise Damaged
            if db.execute("SELECT 1 FROM transactions WHERE id IS NULL LIMIT 1").fetchall():
                raise Damaged  # the words PRIMARY KEY have been lost from its schema
            # Programs come last, as loading one needs its other accounts.
            rows = db.execute("SELECT * FROM accounts ORDER BY executable").fetchall()
            self.restored = [_account(verified(row)) for row in rows]  # as they are on opening
        db.execute("PRAGMA journal_mode = WAL")  # so that a reader holds up no write

    def _upgrade(self, version: int) -> None:
        db = self._db
        if version < 1:
            for statement in _FIRST_SCHEMA:
                db.execute(statement)
        if version < 2:
            for table in ("origin", "accounts", "transactions"):
                add_checksums(db, table)
            # A second copy of each mention, which `check_structure` compares with the first.
            db.execute("CREATE INDEX mentions_by_id ON mentions (id)")
            db.execute(f"PRAGMA user_version = {VERSION}")

    def _landed(self, source: str, *arguments: object) -> list[LandedTransaction]:
        with self._reporting():
            sql = f"SELECT id, signature, landed, checksum FROM {source}"
            rows = self._db.execute(sql, arguments).fetchall()
            return [msgspec.json.decode(verified(row)[-1], type=LandedTransaction) for row in rows]

    def _id(self, signature: str) -> int:
        with self._reporting():
            sql = "SELECT id FROM transactions WHERE signature = ?"
            row = self._db.execute(sql, (signature,)).fetchone()
            return int(row[0]) if row else 0

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except (*SQLITE_FAILURES, OSError, TypeError, ValueError, OverflowError) as error:
            raise LedgerFailure(self._name, error) from None


def _lock(path: Path) -> FileLock:
    lock = FileLock(f"{path.resolve()}.lock", thread_local=False)
    try:
        lock.acquire(timeout=_BUSY_SECONDS)
    except Timeout:
        raise ChainError("another running Triptych has the chain open") from None
    return lock


def _account(row: Sequence[Any]) -> tuple[Pubkey, Account]:
    address, lamports, owner, executable, data = row
    account = Account(lamports, data, Pubkey.from_string(owner), bool(executable), NO_RENT_EPOCH)
    return Pubkey.from_string(address), account
