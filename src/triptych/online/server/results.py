"""Finished battles and duels: their replays, and the Elo ratings that they move."""

import time

import sqlalchemy as sa

from triptych.online.kinds import kind_of
from triptych.online.server.database import Database
from triptych.online.server.schema import matches, players, ratings, replays
from triptych.online.terms import Terms
from triptych.online.wire import Finished, Person, Rated

FIRST_RATING, MOST_CHANGE = 1500, 32
_LISTED, _RECENT = 100, 20


def elo_change(own: int, other: int, score: float) -> int:
    """`score` is 1 for a win, a half for a draw and 0 for a loss."""
    expected: float = 1 / (1 + 10 ** ((other - own) / 400))
    return round(MOST_CHANGE * (score - expected))


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database

    def record(
        self,
        id: str,
        terms: Terms,
        people: tuple[Person, Person],
        winner: int | None,
        replay: bytes | None,
        *,
        called_off: bool = False,
    ) -> None:
        """One that is recorded twice counts once."""
        first, second = people[0].key, people[1].key
        match = self._db.insert(
            matches, id=id, title=kind_of(terms).title(terms), first=first, second=second,
            winner=winner, change=0, ended=time.time(),
        )  # fmt: skip
        with self._db.begin() as db:
            if not db.execute(match.on_conflict_do_nothing().returning(matches.c.id)).first():
                return
            if replay:
                db.execute(sa.insert(replays).values(id=id, file=replay))
            if terms.rated and not called_off:
                change = self._rate(db, kind_of(terms).id, first, second, winner)
                db.execute(sa.update(matches).filter_by(id=id).values(change=change))

    def replay(self, id: str) -> bytes | None:
        found = self._db.rows(sa.select(replays.c.file).filter_by(id=id))
        return found[0].file if found else None

    def table(self, kind: str, key: str) -> list[Rated]:
        """The top of it, and the player with that key wherever they stand."""
        rank = sa.func.rank().over(order_by=ratings.c.rating.desc()).label("rank")
        every = (
            sa.select(rank, players.c.name, ratings.c.rating, ratings.c.played, ratings.c.player)
            .join(players, players.c.key == ratings.c.player)
            .where(ratings.c.kind == kind, ~players.c.removed)
        ).subquery()
        query = sa.select(every).order_by(every.c.player != key, every.c.rank).limit(_LISTED)
        return sorted((Rated(*row[:4]) for row in self._db.rows(query)), key=lambda r: r.rank)

    def finished(self, key: str) -> list[Finished]:
        first, second = players.alias(), players.alias()
        query = (
            sa.select(matches, first.c.name.label("x"), second.c.name.label("o"))
            .join(first, first.c.key == matches.c.first)
            .join(second, second.c.key == matches.c.second)
            .where((matches.c.first == key) | (matches.c.second == key))
        )
        return [
            Finished(m.id, m.title, (m.x, m.o), m.winner, m.change * (1 if m.first == key else -1))
            for m in self._db.rows(query.order_by(matches.c.ended.desc()).limit(_RECENT))
        ]

    def _rate(
        self, db: sa.Connection, kind: str, first: str, second: str, winner: int | None
    ) -> int:
        held = {}
        for key in sorted((first, second)):  # locked in one order, so that no two can deadlock
            row = self._db.insert(ratings, kind=kind, player=key, rating=FIRST_RATING, played=1)
            counted = row.on_conflict_do_update(
                index_elements=["kind", "player"], set_={"played": ratings.c.played + 1}
            )
            held[key] = db.execute(counted.returning(ratings.c.rating)).scalar_one()
        change = elo_change(held[first], held[second], 0.5 if winner is None else 1 - winner)
        for key, rating in ((first, held[first] + change), (second, held[second] - change)):
            db.execute(sa.update(ratings).filter_by(kind=kind, player=key).values(rating=rating))
        return change
