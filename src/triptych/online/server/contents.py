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
from triptych.online.kinds import DUEL, kind_of
from triptych.online.server.activities.duel.referee import DuelReferee
from triptych.online.server.activities.duel.snapshot import DuelSnapshot, StoredPicture
from triptych.online.server.rooms.activity import Snapshot
from triptych.online.server.storage.schema import METADATA, room_members, rooms
from triptych.online.wire import FIRST_KINDS, DuelReceipt, Person, RoomInfo, Seeded
from triptych.stack.modes import mode_named
from triptych.store.sqlite_damage import verified
from triptych.trivia.dealer import Memory
from triptych.trivia.question import check_playable

_Row = sa.Row[*tuple[Any, ...]]

_SETTINGS = {
    "id": str, "house": str, "embedded_chain": str, "stakes": bool, "packs": list[str],
    "host_secret": str,
}  # fmt: skip
_KEPT = {
    kind.STORED_AS: kind for kind in (SealedQuestion, MatchTransaction, StoredMove, StoredPicture)
}
_CHECKSUMMED = {
    "rooms": ("kind", "info", "state"), "room_members": ("room", "seat", "player", "name", "ready"),
    "kept": ("value",), "receipts": ("value",),
    "parties": ("setup",), "party_inputs": ("entries",), "party_results": ("value",),
}  # fmt: skip
_decode = msgspec.json.decode


def check_contents(connection: sa.Connection) -> None:
    """Raise an error at the first row that is not as it was written, or cannot be used."""
    for table in METADATA.tables.values():
        kinds = [column.type.python_type for column in table.columns]
        for row in connection.execute(sa.select(table)):
            if not all(v is None or type(v) is kind for v, kind in zip(row, kinds, strict=True)):
                raise ValueError(f"a value in {table.name} has the wrong type")
            if columns := _CHECKSUMMED.get(table.name):
                verified([getattr(row, column) for column in (*columns, "checksum")])
            if check := _ROW_CHECKS.get(table.name):
                check(row)
    for row in connection.execute(sa.select(rooms).filter_by(kind=DUEL.id)).all():
        seated = sa.select(room_members.c.player, room_members.c.name).filter_by(room=row.code)
        _check_duel(row, [Person(*each) for each in connection.execute(seated.order_by("seat"))])


def _check_setting(row: _Row) -> None:
    value: Any = _decode(row.value, type=_SETTINGS.get(row.name, Any))
    if row.name == "house":
        Keypair.from_bytes(b58decode(value))


def _check_room(row: _Row) -> None:
    terms = _decode(row.info, type=RoomInfo).terms
    if row.kind in FIRST_KINDS:  # later kinds have always had checksums
        kind_of(terms).resolve(terms)


def _check_duel(row: _Row, people: list[Person]) -> None:
    if row.state is None or _decode(row.state, type=Snapshot).format > DuelSnapshot.NEWEST_FORMAT:
        return
    terms = _decode(row.info, type=RoomInfo).terms
    match = _decode(row.state, type=DuelSnapshot).match
    if bool(terms.stake) != bool(match.wager):
        raise ValueError("a room's stake does not agree with its match")
    if match.wager:
        Pubkey.from_string(match.wager.game)
    if match.phase == "playing":
        setup = match.setup(terms, people)
        if match.log:
            check_playable(match.log.questions)
            pictures = dict.fromkeys(match.log.picture_names, b"")  # which have their own rows
            DuelReferee(match.id, setup, match.log, None, time.monotonic, pictures)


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
