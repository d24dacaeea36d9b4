"""Finished matches: their placings, their replays, and the Elo ratings that they move."""

import time
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import sqlalchemy as sa

from triptych.online.server.storage.database import Database
from triptych.online.server.storage.schema import match_players, matches, players, ratings, replays
from triptych.online.wire import Finished, Rated

FIRST_RATING, MOST_CHANGE = 1500, 32
_LISTED, _RECENT = 100, 20

# The lobby's queries are made once, since making one costs more than running it.
_KEY = sa.bindparam("key", type_=sa.Text)
_RANK = sa.func.rank().over(order_by=ratings.c.rating.desc()).label("rank")
_RANKED = (
    sa.select(_RANK, players.c.name, ratings.c.rating, ratings.c.played, ratings.c.player)
    .join(players, players.c.key == ratings.c.player)
    .where(ratings.c.kind == sa.bindparam("kind"), ~players.c.removed)
).subquery()
_TABLE = sa.select(_RANKED).order_by(_RANKED.c.player != _KEY, _RANKED.c.rank).limit(_LISTED)
_LATEST = (
    sa.select(matches, match_players.c.change.label("own_change"))
    .join(match_players, match_players.c.match == matches.c.id)
    .where(match_players.c.player == _KEY, matches.c.kind.in_(sa.bindparam("kinds")))
    .order_by(matches.c.ended.desc())
    .limit(_RECENT)
).subquery()
_FINISHED = (
    sa.select(_LATEST, players.c.name, match_players.c.place)
    .join(match_players, match_players.c.match == _LATEST.c.id)
    .join(players, players.c.key == match_players.c.player)
    .order_by(_LATEST.c.ended.desc(), _LATEST.c.id, match_players.c.seat)
)


class MatchResult(NamedTuple):
    """How a match ended."""

    id: str
    kind: str
    title: str
    places: Mapping[str, int]  # by key, in the order of the seats
    rated: bool


def elo_changes(held: Sequence[int], places: Sequence[int]) -> list[int]:
    """Return the change in each rating: the mean of Elo's changes against each other player."""
    changes = []
    for own, place in zip(held, places, strict=True):
        # Against themselves they draw, as expected, which adds nothing.
        score = sum(1 if place < other else 0.5 * (place == other) for other in places)
        expected = sum(1 / (1 + 10 ** ((other - own) / 400)) for other in held)
        changes.append(round(MOST_CHANGE * (score - expected) / max(len(held) - 1, 1)))
    return changes


class Results:
    """The stored matches, replays and ratings."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def record(self, result: MatchResult, replay: bytes | None = None) -> None:
        """Store a match, and move the ratings if it is rated. One stored twice counts once."""
        id, kind, title, places, rated = result
        match = self._db.insert(matches, id=id, kind=kind, title=title, ended=time.time())
        with self._db.begin() as db:
            if not db.scalar(match.on_conflict_do_nothing().returning(matches.c.id)):
                return
            if replay:
                db.execute(sa.insert(replays).values(id=id, file=replay))
            changes = self._rate(db, kind, places) if rated and len(places) > 1 else {}
            for seat, (key, place) in enumerate(places.items()):
                db.execute(
                    sa.insert(match_players).values((id, seat, key, place, changes.get(key, 0)))
                )

    def replay(self, id: str) -> bytes | None:
        found = self._db.rows(sa.select(replays.c.file).filter_by(id=id))
        return found[0].file if found else None

    def table(self, kind: str, key: str) -> list[Rated]:
        """Return the top of a kind's ratings, and the player with that key wherever they stand."""
        found = self._db.rows(_TABLE, kind=kind, key=key)
        return sorted((Rated(*row[:4]) for row in found), key=lambda rated: rated.rank)

    def finished(self, key: str, kinds: Collection[str]) -> list[Finished]:
        """Return a player's latest matches of those kinds, newest first."""
        found = []
        for _, group in groupby(self._db.rows(_FINISHED, key=key, kinds=kinds), lambda row: row.id):
            match, *_ = rows = list(group)
            names, places = tuple(row.name for row in rows), [row.place for row in rows]
            winner = places.index(1) if places.count(1) == 1 else None
            found.append(Finished(match.id, match.title, names, winner, match.own_change))
        return found

    def _rate(self, db: sa.Connection, kind: str, places: Mapping[str, int]) -> dict[str, int]:
        keys, held = sorted(places), []  # locked in one order, so that no two can deadlock
        for key in keys:
            row = self._db.insert(ratings, kind=kind, player=key, rating=FIRST_RATING, played=1)
            counted = row.on_conflict_do_update(
                index_elements=["kind", "player"], set_={"played": ratings.c.played + 1}
            )
            held.append(db.execute(counted.returning(ratings.c.rating)).scalar_one())
        changes = dict(zip(keys, elo_changes(held, [places[key] for key in keys]), strict=True))
        for key, change in changes.items():
            own = sa.update(ratings).filter_by(kind=kind, player=key)
            db.execute(own.values(rating=ratings.c.rating + change))
        return changes
