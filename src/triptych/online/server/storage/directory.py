"""Which process has which room. A room's state is here too, so any process can take it over."""

import time
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec.structs import replace

from triptych.core.errors import TriptychError
from triptych.online.server.storage.database import Database, checksummed, to_json
from triptych.online.server.storage.schema import processes, room_members, rooms
from triptych.online.wire import Person, RoomInfo

BEAT_SECONDS = 2
DEAD_AFTER_SECONDS = 10
_LISTED = 50
_MATCHMAKING = 0x717569636B  # the number of an advisory lock


class Occupant(NamedTuple):
    """Whoever has a seat."""

    person: Person
    ready: bool = False


class Listing(NamedTuple):
    """A room as it is stored."""

    kind: str
    info: RoomInfo  # with its least seats, all empty
    occupants: Mapping[int, Occupant]  # by seat
    quick: str | None  # its mode, while a quick match waits in it
    state: str | None  # its activity's snapshot

    def seated_info(self) -> RoomInfo:
        """Return its info with each occupant in their seat."""
        count = max(len(self.info.seats), max(self.occupants, default=0) + 1)
        every = map(self.occupants.get, range(count))
        return replace(self.info, seats=tuple(each and each.person for each in every))


class Directory:
    """The stored list of processes and rooms. `url` leads to this process, and is its name."""

    def __init__(self, database: Database, url: str, only_kind: str = "") -> None:
        """Open the list. With `only_kind`, rooms of other kinds are left just as they are."""
        self._db, self.url, self._genesis = database, url, ""
        self._in_scope = rooms.c.kind == only_kind if only_kind else sa.true()
        self.others: Sequence[str] = ()  # the living processes' URLs, as of the last beat
        if not database.is_shared:  # so any other process has ended
            database.change(sa.delete(processes))

    def use_chain(self, genesis: str) -> None:
        """Note this process's chain. Raises TriptychError if the other processes are not on it."""
        others = processes.c.url != self.url, processes.c.genesis.not_in(("", genesis))
        if found := self._db.rows(_living().where(*others)):
            raise TriptychError(
                f"the server at {found[0].url} shares this database but is on another chain; "
                "give every process the same --solana-rpc"
            )
        self._genesis = genesis

    def beat(self) -> None:
        """Show the other processes that this one is alive."""
        row = self._db.insert(processes, url=self.url, genesis=self._genesis, beat=time.time())
        self._db.change(row.on_conflict_do_update(index_elements=["url"], set_=row.excluded))
        if self._db.is_shared:
            self.others = [url for (url,) in self._db.rows(_living()) if url != self.url]

    def retire(self) -> None:
        """Take this process off the list, with those of its rooms that cannot outlive it."""
        self._delete(process=self.url, state=None)
        self._db.change(sa.delete(processes).filter_by(url=self.url))

    def add(self, listing: Listing, creator: str) -> str | None:
        """List a new room, and return this process's URL; or None, if its code is in use.

        A quick match is not listed if someone waits at another process, whose URL is returned.
        Processes take turns at that, so of two who come at once, the second finds the first.
        """
        row = self._db.insert(rooms, code=listing.info.code, process=self.url, **_columns(listing))
        with self._db.begin() as db:
            if listing.quick:
                self._db.take_lock(db, _MATCHMAKING)
                if other := db.scalar(self._waiting_elsewhere(listing.quick, creator)):
                    return other
            if not db.scalar(row.on_conflict_do_nothing().returning(rooms.c.code)):
                return None
            _write_members(db, listing, None)
        return self.url

    def update(self, listing: Listing, before: Listing | None) -> bool:
        """Store what differs from `before`. Returns False if another process has the room."""
        mine = sa.update(rooms).filter_by(code=listing.info.code, process=self.url)
        with self._db.begin() as db:
            if not db.scalar(mine.values(_columns(listing)).returning(rooms.c.code)):
                return False
            _write_members(db, listing, before)
        return True

    def remove(self, code: str, *, anywhere: bool = False) -> None:
        """Delete a room, if it is this process's or `anywhere` is set."""
        self._delete(code=code, **({} if anywhere else {"process": self.url}))

    def claim(self, code: str) -> tuple[str, Listing] | None:
        """Return a room's process and listing, after taking it over if its process is dead."""
        wanted = rooms.c.code == code, self._in_scope
        orphan = sa.update(rooms).where(*wanted, rooms.c.process.not_in(_living()))
        self._db.change(orphan.values(process=self.url))
        return next(iter(self._read(_with_members(sa.select(rooms).where(*wanted)))), None)

    def kind_of(self, code: str) -> str | None:
        """Return the id of a room's kind, or None if there is no such room."""
        found = self._db.rows(sa.select(rooms.c.kind).filter_by(code=code))
        return found[0].kind if found else None

    def unattended(self, attended: Collection[str]) -> list[str]:
        """Return the rooms of dead processes, and those of this one from before it last started."""
        stray = (rooms.c.process == self.url) | rooms.c.process.not_in(_living())
        found = self._db.rows(sa.select(rooms.c.code).where(stray, self._in_scope))
        return [code for (code,) in found if code not in attended]

    def quick_elsewhere(self, mode: str, key: str) -> str | None:
        """Return a process on which someone else waits for a quick match."""
        found = self._db.rows(self._waiting_elsewhere(mode, key))
        return found[0].process if found else None

    def stored(self, kind: str) -> list[Listing]:
        """Return every process's rooms of a kind that have a snapshot."""
        query = sa.select(rooms).filter_by(kind=kind).where(rooms.c.state.is_not(None))
        return [listing for _, listing in self._read(_with_members(query))]

    def listed(self, kinds: Collection[str]) -> list[RoomInfo]:
        """Return the rooms of those kinds that anyone may see, the latest to change first."""
        return [room.seated_info() for _, room in self._read(_PUBLIC, kinds=kinds)]

    def rooms_of(self, key: str, kinds: Collection[str]) -> list[RoomInfo]:
        """Return the rooms of those kinds in which a player has a seat."""
        return [room.seated_info() for _, room in self._read(_OWN, kinds=kinds, key=key)]

    def count_rooms_of(self, key: str) -> int:
        return len(self._db.rows(sa.select(room_members.c.room).filter_by(player=key)))

    def _waiting_elsewhere(self, mode: str, key: str) -> sa.Select[str]:
        query = sa.select(rooms.c.process).filter_by(quick=mode).order_by(rooms.c.changed)
        others = rooms.c.process != self.url, rooms.c.process.in_(_living())
        return query.where(*others, ~_seats(key)).limit(1)

    def _read(self, query: sa.Executable, **parameters: object) -> list[tuple[str, Listing]]:
        """Run a query of `_with_members`, and return each room's process and listing."""
        found = []
        for _, group in groupby(self._db.rows(query, **parameters), itemgetter(0)):
            row, *_ = rows = list(group)
            seated = {m.seat: Occupant(Person(m.player, m.name), m.ready) for m in rows if m.player}
            info = self._db.decode(row.info, RoomInfo)
            found.append((row.process, Listing(row.kind, info, seated, row.quick, row.state)))
        return found

    def _delete(self, **which: str | None) -> None:
        with self._db.begin() as db:
            codes = db.scalars(sa.delete(rooms).filter_by(**which).returning(rooms.c.code)).all()
            db.execute(sa.delete(room_members).where(room_members.c.room.in_(codes)))


def has_living_process(database: Database) -> bool:
    """Whether any process has shown lately that it is alive."""
    return bool(database.rows(_living()))


def _living() -> sa.Select[str]:
    return sa.select(processes.c.url).where(processes.c.beat > time.time() - DEAD_AFTER_SECONDS)


def _seats(key: object) -> sa.ColumnElement[bool]:
    return rooms.c.code.in_(sa.select(room_members.c.room).filter_by(player=key))


def _with_members(query: sa.Select[*tuple[Any, ...]]) -> sa.Executable:
    found = query.subquery()
    joined = found.outerjoin(room_members, room_members.c.room == found.c.code)
    return sa.select(joined).order_by(found.c.changed.desc(), found.c.code)


def _for_the_lobby(which: sa.ColumnElement[bool]) -> sa.Executable:
    columns = (sa.null().label("state") if c is rooms.c.state else c for c in rooms.c)
    query = sa.select(*columns).where(which, rooms.c.kind.in_(sa.bindparam("kinds")))
    return _with_members(query.order_by(rooms.c.changed.desc()).limit(_LISTED))


# These are made once, since making one costs more than running it.
_PUBLIC, _OWN = _for_the_lobby(rooms.c.listed), _for_the_lobby(_seats(sa.bindparam("key")))


def _columns(listing: Listing) -> dict[str, object]:
    checked = checksummed(kind=listing.kind, info=to_json(listing.info), state=listing.state)
    return checked | {
        "listed": listing.info.terms.listed,
        "quick": listing.quick,
        "changed": time.time(),
    }


def _write_members(db: sa.Connection, listing: Listing, before: Listing | None) -> None:
    """Write the rows of the seats that have changed, or of all if what is stored is not known."""
    code, old, new = listing.info.code, before.occupants if before else {}, listing.occupants
    changed = [seat for seat in old.keys() | new.keys() if old.get(seat) != new.get(seat)]
    stale = sa.delete(room_members).filter_by(room=code)
    db.execute(stale.where(room_members.c.seat.in_(changed)) if before else stale)
    rows = [
        checksummed(room=code, seat=seat, player=person.key, name=person.name, ready=ready)
        for seat, (person, ready) in new.items()
        if seat in changed
    ]
    if rows:
        db.execute(sa.insert(room_members), rows)
