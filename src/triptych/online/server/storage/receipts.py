"""The receipts of staked duels. Each shows its questions' keys, so it is for its players only."""

from collections.abc import Sequence

import sqlalchemy as sa

from triptych.online.server.storage.database import Database, checksummed, to_json
from triptych.online.server.storage.schema import receipts
from triptych.online.wire import DuelReceipt, Person

_LISTED = 100


class Receipts:
    """The stored receipts."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def keep(self, kept: DuelReceipt, people: Sequence[Person]) -> None:
        """Store a receipt. One that is stored twice counts once."""
        row = self._db.insert(
            receipts, game=kept.receipt.game, first=people[0].key, second=people[1].key,
            ended=kept.ended.timestamp(), **checksummed(value=to_json(kept)),
        )  # fmt: skip
        self._db.change(row.on_conflict_do_nothing())

    def games_of(self, key: str) -> list[str]:
        """List the addresses of a player's latest matches that have a receipt, newest first."""
        query = sa.select(receipts.c.game).where(_played_by(key)).order_by(receipts.c.ended.desc())
        return [game for (game,) in self._db.rows(query.limit(_LISTED))]

    def find(self, key: str, games: Sequence[str]) -> list[DuelReceipt]:
        """Return the receipts of those of `games` that the player played in, oldest first."""
        wanted = receipts.c.game.in_([game for game in games if game.isalnum()])
        query = sa.select(receipts.c.value).where(wanted, _played_by(key))
        found = self._db.rows(query.order_by(receipts.c.ended))
        return [self._db.decode(text, DuelReceipt) for (text,) in found]


def _played_by(key: str) -> sa.ColumnElement[bool]:
    return (receipts.c.first == key) | (receipts.c.second == key)
