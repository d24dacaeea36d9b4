"""Which process has which room. A duel's state is here too, so any process can take it over."""

import time
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from triptych.core.errors import TriptychError
from triptych.online.server.database import Database, checksummed, to_json
from triptych.online.server.schema import processes, rooms
from triptych.online.wire import RoomInfo

BEAT_SECONDS = 2
_DEAD_AFTER_SECONDS = 10
_LISTED = 50
_MATCHMAKING = 0x717569636B  # the number of an advisory lock


class Listing(NamedTuple):
    info: RoomInfo
    quick: str | None
    state: str | None


class Directory:
    def __init__(self, database: Database, url: str, genesis: str) -> None:
        """`url` leads to this process, and is its name. Raises TriptychError."""
        self._db, self.url, self._genesis = database, url, genesis
        if not database.is_shared:  # so any other process has ended
            database.change(sa.delete(processes))
        others = _living().where(processes.c.url != url, processes.c.genesis != genesis)
        if found := database.rows(others):
            raise TriptychError(
                f"the server at {found[0].url} shares this database but is on another chain; "
                "give every process the same --solana-rpc"
            )

    def beat(self) -> None:
        row = self._db.insert(processes, url=self.url, genesis=self._genesis, beat=time.time())
        self._db.change(row.on_conflict_do_update(index_elements=["url"], set_=row.excluded))

    def retire(self) -> None:
        self._db.change(sa.delete(rooms).filter_by(process=self.url, state=None))
        self._db.change(sa.delete(processes).filter_by(url=self.url))

    def add(self, listing: Listing) -> str | None:
        """List a new room, and return this process's URL; or None, if its code is in use.

        A quick match is not listed if a rival waits at another process, whose URL is returned.
        Processes take turns at that, so of two who come at once, the second finds the first.
        """
        columns = _columns(listing)
        row = self._db.insert(rooms, code=listing.info.code, process=self.url, **columns)
        with self._db.begin() as db:
            if listing.quick:
                self._db.take_lock(db, _MATCHMAKING)
                if other := db.scalar(self._waiting_elsewhere(listing.quick, columns["first"])):
                    return other
            added = db.scalar(row.on_conflict_do_nothing().returning(rooms.c.code))
        return self.url if added else None

    def update(self, listing: Listing) -> bool:
        """False if another process has taken the room over."""
        mine = sa.update(rooms).filter_by(code=listing.info.code, process=self.url)
        return bool(self._db.change(mine.values(_columns(listing))))

    def remove(self, code: str) -> None:
        self._db.change(sa.delete(rooms).filter_by(code=code, process=self.url))

    def claim(self, code: str) -> tuple[str, str | None] | None:
        """The room's process and state, once it has been taken over if its process is dead."""
        orphan = sa.update(rooms).where(rooms.c.code == code, rooms.c.process.not_in(_living()))
        self._db.change(orphan.values(process=self.url))
        found = self._db.rows(sa.select(rooms.c.process, rooms.c.state).filter_by(code=code))
        return (found[0].process, found[0].state) if found else None

    def unattended(self, attended: Collection[str]) -> list[str]:
        """The rooms of dead processes, and those of this one from before it last started."""
        stray = (rooms.c.process == self.url) | rooms.c.process.not_in(_living())
        found = self._db.rows(sa.select(rooms.c.code).where(stray))
        return [code for (code,) in found if code not in attended]

    def quick_elsewhere(self, mode: str, key: str) -> str | None:
        """A process on which someone else waits for a quick match."""
        found = self._db.rows(self._waiting_elsewhere(mode, key))
        return found[0].process if found else None

    def listed(self) -> list[RoomInfo]:
        return self._infos(rooms.c.listed)

    def rooms_of(self, key: str) -> list[RoomInfo]:
        return self._infos((rooms.c.first == key) | (rooms.c.second == key))

    def _waiting_elsewhere(self, mode: str, key: object) -> sa.Select[str]:
        query = sa.select(rooms.c.process).filter_by(quick=mode).order_by(rooms.c.changed)
        others = rooms.c.process != self.url, rooms.c.process.in_(_living())
        return query.where(*others, rooms.c.first.is_distinct_from(key)).limit(1)

    def _infos(self, which: sa.ColumnElement[bool]) -> list[RoomInfo]:
        query = sa.select(rooms.c.info).where(which).order_by(rooms.c.changed.desc())
        found = self._db.rows(query.limit(_LISTED))
        return [self._db.decode(text, RoomInfo) for (text,) in found]


def _living() -> sa.Select[str]:
    return sa.select(processes.c.url).where(processes.c.beat > time.time() - _DEAD_AFTER_SECONDS)


def _columns(listing: Listing) -> dict[str, object]:
    first, second = (person and person.key for person in listing.info.seats)
    return {
        "first": first, "second": second, "listed": listing.info.terms.listed,
        "quick": listing.quick, "info": to_json(listing.info), "changed": time.time(),
        **checksummed("state", listing.state),
    }  # fmt: skip
