"""Each open party's set-up, its log of inputs, and its pictures."""

import time
from collections.abc import Iterator, Mapping, Sequence

import sqlalchemy as sa

from triptych.online.server.storage.database import Database, checksummed, to_json
from triptych.online.server.storage.schema import parties, party_inputs, party_pictures, rooms
from triptych.party.record import LogEntry, Setup


class PartyLogs:
    """The stored parties, by id."""

    def __init__(self, database: Database, url: str) -> None:
        self._db, self._url = database, url

    def create(self, id: str, setup: Setup) -> None:
        row = checksummed(setup=to_json(setup))
        self._db.change(sa.insert(parties).values(id=id, opened=time.time(), **row))

    def ids(self) -> list[str]:
        return [id for (id,) in self._db.rows(sa.select(parties.c.id))]

    def setup(self, id: str) -> Setup | None:
        """Return a party's set-up, or None if it has been deleted."""
        found = self._db.rows(sa.select(parties.c.setup).filter_by(id=id))
        return self._db.decode(found[0].setup, Setup) if found else None

    def groups(self, id: str) -> Iterator[tuple[int, list[LogEntry]]]:
        """Yield a party's inputs in order, in the numbered groups in which they were stored."""
        query = sa.select(party_inputs).filter_by(party=id).order_by("number")
        for row in self._db.rows(query):
            yield row.number, self._db.decode(row.entries, list[LogEntry])

    def append(self, id: str, code: str, number: int, entries: Sequence[LogEntry]) -> bool:
        """Put a group of inputs on the disk, under the next number. It can safely be repeated.

        Returns False, and stores nothing, if another process has taken the party's room over.
        """
        row = self._db.insert(
            party_inputs, party=id, number=number, **checksummed(entries=to_json(entries))
        )
        mine = sa.select(rooms.c.code).filter_by(code=code, process=self._url)
        with self._db.begin() as db:
            if not db.scalar(mine.with_for_update()):  # so a takeover waits, and then reads these
                return False
            db.execute(row.on_conflict_do_nothing())
        return True

    def rewrite(self, id: str, groups: Mapping[int, Sequence[LogEntry]]) -> None:
        """Replace some of a party's groups of inputs, by number."""
        with self._db.begin() as db:
            for number, entries in groups.items():
                row = sa.update(party_inputs).filter_by(party=id, number=number)
                db.execute(row.values(checksummed(entries=to_json(entries))))

    def keep_pictures(self, id: str, pictures: Mapping[str, bytes]) -> None:
        if rows := [{"name": name, "party": id, "webp": webp} for name, webp in pictures.items()]:
            with self._db.begin() as db:
                db.execute(sa.insert(party_pictures), rows)

    def picture(self, name: str) -> bytes | None:
        """Return the WebP file that is kept under a name, if there is one."""
        found = self._db.rows(sa.select(party_pictures.c.webp).filter_by(name=name))
        return found[0].webp if found else None

    def delete(self, id: str) -> None:
        with self._db.begin() as db:
            db.execute(sa.delete(party_pictures).filter_by(party=id))
            db.execute(sa.delete(party_inputs).filter_by(party=id))
            db.execute(sa.delete(parties).filter_by(id=id))
