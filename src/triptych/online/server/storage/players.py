"""Who has signed in, who has been removed, and the questions that each has had."""

import time
import unicodedata

import sqlalchemy as sa

from triptych.online.server.storage.database import Database, to_json
from triptych.online.server.storage.schema import match_players, players, room_members
from triptych.online.wire import Denied, Member, Person, is_guest
from triptych.online.wire.browser import GUEST_KEY_LENGTH
from triptych.trivia.dealer import Memory

_LISTED = 200
_SEATING_SECONDS = 60  # by when a guest who was admitted has a stored seat, if they got one
_IS_UNSEATED_GUEST = (sa.func.length(players.c.key) == GUEST_KEY_LENGTH) & ~sa.exists().where(
    room_members.c.player == players.c.key
)


def removal() -> Denied:
    """Return the refusal for a player whom the host has removed."""
    return Denied("removed", "the host has removed you from this server", fatal=True)


class Players:
    """The stored players."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def admit(self, person: Person) -> None:
        """Record a sign-in. Raises Denied.

        A name belongs to the first key that uses it, but a browser's nickname is nobody's.
        """
        if person.key in self.removed():
            raise removal()
        if is_guest(person):
            self._forget_guests()
        folded = "".join(unicodedata.normalize("NFKC", person.name).casefold().split())
        named = {
            "name": person.name,
            "folded": person.key if is_guest(person) else folded,
            "seen": time.time(),
        }
        row = self._db.insert(players, key=person.key, removed=False, **named)
        try:
            self._db.change(row.on_conflict_do_update(index_elements=["key"], set_=named))
        except sa.exc.IntegrityError:
            text = f"someone else is called {person.name} on this server; choose another name"
            raise Denied("name_taken", text, fatal=True) from None

    def person(self, key: str) -> Person:
        found = self._db.rows(sa.select(players.c.name).filter_by(key=key))
        return Person(key, found[0].name if found else key[:8])

    def members(self) -> list[Member]:
        """Return those who have signed in, the latest first. A guest is one only while seated."""
        query = sa.select(players.c.key, players.c.name, players.c.removed).order_by(
            players.c.seen.desc()
        )
        rows = self._db.rows(query.where(~_IS_UNSEATED_GUEST).limit(_LISTED))
        return [Member(Person(key, name), removed) for key, name, removed in rows]

    def removed(self) -> set[str]:
        return {key for (key,) in self._db.rows(sa.select(players.c.key).where(players.c.removed))}

    def set_removed(self, key: str, removed: bool) -> None:
        self._db.change(sa.update(players).filter_by(key=key).values(removed=removed))

    def memory(self, key: str) -> Memory:
        """Return which questions a player has had, and which they missed."""
        found = self._db.rows(sa.select(players.c.memory).filter_by(key=key))
        text = found[0].memory if found else None
        return self._db.decode(text, Memory) if text else Memory()

    def remember(self, key: str, memory: Memory) -> None:
        self._db.change(sa.update(players).filter_by(key=key).values(memory=to_json(memory)))

    def _forget_guests(self) -> None:
        """Delete the guests who have gone, unless they were removed or a match names them."""
        named = sa.exists().where(match_players.c.player == players.c.key)
        gone = _IS_UNSEATED_GUEST & (players.c.seen < time.time() - _SEATING_SECONDS)
        self._db.change(sa.delete(players).where(gone, ~players.c.removed, ~named))
