"""Stack's leaderboards: the seeds handed out, and each player's best verified run."""

import secrets
import time

import sqlalchemy as sa

from triptych.core.errors import BadValue
from triptych.core.options import Options
from triptych.core.record import Figure
from triptych.online.rules_versions import NEWEST_RULES
from triptych.online.server.storage.database import Database, to_json
from triptych.online.server.storage.schema import bests, players, replays, tickets
from triptych.online.server.verifier import Verified
from triptych.online.wire import Board, Denied, Place, Ranked, Seeded
from triptych.stack.modes import mode_named
from triptych.stack.setup import GAME
from triptych.store.records import board_key

_TICKET_SECONDS = 24 * 3600
_TICKETS_A_PLAYER = 32
_LISTED = 100
_ENTRIES = bests.join(players, (players.c.key == bests.c.player) & ~players.c.removed)


def ranked_options(mode: str, options: Options) -> Options:
    """Return every option of a mode that has a leaderboard. Raises BadValue."""
    if (info := mode_named(mode)).ranking is None:
        raise BadValue(f"{info.name} has no leaderboard")
    return info.resolve(options)


class Leaderboards:
    """The stored tickets and best runs."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def issue(self, key: str, mode: str, options: Options) -> Seeded:
        """Hand a player a seed, with a ticket that is good for one run."""
        options, id = ranked_options(mode, options), secrets.token_urlsafe(16)
        seeded = Seeded(mode, options, secrets.randbits(48), id, NEWEST_RULES[GAME])
        own = sa.select(tickets.c.id).filter_by(player=key).order_by(tickets.c.issued.desc())
        with self._db.begin() as db:
            db.execute(sa.delete(tickets).where(tickets.c.id.in_(own.offset(_TICKETS_A_PLAYER))))
            row = {"id": id, "player": key, "terms": to_json(seeded), "issued": time.time()}
            db.execute(sa.insert(tickets).values(row))
        return seeded

    def ticket(self, id: str) -> Seeded:
        """Return what was handed out with a ticket. Raises Denied if it is used or too old."""
        fresh = tickets.c.issued > time.time() - _TICKET_SECONDS
        if not (found := self._db.rows(sa.select(tickets.c.terms).filter_by(id=id).where(fresh))):
            raise _no_ticket()
        return self._db.decode(found[0].terms, Seeded)

    def enter(self, seeded: Seeded, run: Verified) -> Ranked:
        """Rank a verified run, and use its ticket up. Of two equal runs, the earlier is higher."""
        board, replay = board_key(GAME, seeded.mode, seeded.options), secrets.token_hex(12)
        with self._db.begin() as db:
            used = sa.delete(tickets).filter_by(id=seeded.ticket).returning(tickets.c.player)
            if (key := db.scalar(used)) is None:
                raise _no_ticket()
            db.execute(sa.select(players.c.key).filter_by(key=key).with_for_update())
            old = db.execute(sa.select(bests).filter_by(board=board, player=key)).first()
            if best := old is None or run.standing < old.standing:
                if old:
                    db.execute(sa.delete(bests).filter_by(board=board, player=key))
                    db.execute(sa.delete(replays).filter_by(id=old.replay))
                db.execute(sa.insert(replays).values(id=replay, file=run.file))
                row = board, key, run.standing, to_json(run.replay.result), replay, time.time()
                db.execute(sa.insert(bests).values(row))
            order = sa.select(bests.c.player).select_from(_ENTRIES).where(bests.c.board == board)
            keys = list(db.scalars(order.order_by(bests.c.standing, bests.c.entered)))
        if key not in keys:
            raise Denied("removed", "the host has removed you from this server")
        return Ranked(keys.index(key) + 1, len(keys), best, run.replay.result)

    def board(self, mode: str, options: Options) -> Board:
        options = ranked_options(mode, options)
        query = (
            sa.select(players.c.name, bests.c.result, bests.c.replay)
            .select_from(_ENTRIES)
            .where(bests.c.board == board_key(GAME, mode, options))
            .order_by(bests.c.standing, bests.c.entered)
        )
        places = [
            Place(rank, name, self._db.decode(result, dict[str, Figure]), replay)
            for rank, (name, result, replay) in enumerate(self._db.rows(query.limit(_LISTED)), 1)
        ]
        return Board(mode, options, places)


def _no_ticket() -> Denied:
    return Denied("not_allowed", "its seed was not handed out in the last day, or has been used")
