"""Reading every row of a database, to find the damage that SQLite's own check cannot see.

A question's key is as plausible with a bit flipped as without, so whatever holds one has a
checksum. Rows are decoded too, as one may have been damaged before it was given its checksum.
"""

import time
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import sqlalchemy as sa
from base58 import b58decode
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.history import StoredMove
from triptych.chain.house import SealedQuestion
from triptych.chain.match_transaction import MatchTransaction
from triptych.core.record import Figure
from triptych.online.kinds import kind_of
from triptych.online.server.duel_referee import DuelReferee
from triptych.online.server.schema import METADATA
from triptych.online.server.stored_duel import FORMAT, Header, Stored, StoredPicture
from triptych.online.wire import DuelReceipt, RoomInfo, Seeded
from triptych.stack.modes import mode_named
from triptych.store.sqlite_damage import verified
from triptych.trivia.dealer import Memory
from triptych.trivia.question import check_playable

_Row = sa.Row[*tuple[Any, ...]]

_SETTINGS = {"id": str, "house": str, "embedded_chain": str, "stakes": bool, "packs": list[str]}
_KEPT = {
    kind.STORED_AS: kind for kind in (SealedQuestion, MatchTransaction, StoredMove, StoredPicture)
}
_CHECKSUMMED = {"rooms": "state", "kept": "value", "receipts": "value"}
_decode = msgspec.json.decode


def check_contents(connection: sa.Connection) -> None:
    """Raise an error at the first row that is not as it was written, or cannot be used."""
    for table in METADATA.tables.values():
        kinds = [column.type.python_type for column in table.columns]
        for row in connection.execute(sa.select(table)):
            if not all(v is None or type(v) is kind for v, kind in zip(row, kinds, strict=True)):
                raise ValueError(f"a value in {table.name} has the wrong type")
            if column := _CHECKSUMMED.get(table.name):
                verified([getattr(row, column), row.checksum])
            if check := _ROW_CHECKS.get(table.name):
                check(row)


def _check_setting(row: _Row) -> None:
    value: Any = _decode(row.value, type=_SETTINGS.get(row.name, Any))
    if row.name == "house":
        Keypair.from_bytes(b58decode(value))


def _check_room(row: _Row) -> None:
    terms = _decode(row.info, type=RoomInfo).terms
    kind_of(terms).resolve(terms)
    if row.state is None or _decode(row.state, type=Header).format > FORMAT:
        return
    stored = _decode(row.state, type=Stored)
    terms, fixture, (first, second) = stored.terms, stored.fixture, stored.seats
    kind_of(terms).resolve(terms)
    if [person and person.key for person in stored.seats] != [row.first, row.second]:
        raise ValueError("a room's seats do not agree with its row")
    if bool(terms.stake) != bool(fixture.wager):
        raise ValueError("a room's stake does not agree with its match")
    if fixture.wager:
        Pubkey.from_string(fixture.wager.game)
    if first and second and fixture.phase == "playing":
        setup = fixture.setup(terms, (first, second))
        if fixture.script:
            check_playable(fixture.script.questions)
            pictures = dict.fromkeys(fixture.script.picture_names, b"")  # which have their own rows
            DuelReferee(fixture.id, setup, fixture.script, None, time.monotonic, pictures)


def _check_kept(row: _Row) -> None:
    value: Any = _decode(row.value, type=_KEPT.get(row.kind, Any))
    if isinstance(value, MatchTransaction) and not all(event.is_sound for event in value.events):
        raise ValueError("a transaction has an event that the program does not log")


def _check_ticket(row: _Row) -> None:
    seeded = _decode(row.terms, type=Seeded)
    mode_named(seeded.mode).resolve(seeded.options)


_ROW_CHECKS: Mapping[str, Callable[[_Row], object]] = {
    "settings": _check_setting,
    "players": lambda row: row.memory and _decode(row.memory, type=Memory),
    "rooms": _check_room,
    "kept": _check_kept,
    "tickets": _check_ticket,
    "bests": lambda row: _decode(row.result, type=dict[str, Figure]),
    "receipts": lambda row: _decode(row.value, type=DuelReceipt),
}
