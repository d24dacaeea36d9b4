"""The pictures of a free duel in play. Its room is written after every move, and they only once."""

from collections.abc import Iterable

import sqlalchemy as sa

from triptych.duel.recorded_questions import pictures_of
from triptych.online.server.activities.duel.snapshot import StoredPicture
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.schema import kept
from triptych.trivia.question import Question


class StoredPictures:
    """One match's pictures. Its methods wait on the database."""

    def __init__(self, database: Database, match: str) -> None:
        self._db, self._prefix = database, f"{match}/"
        self._names: set[str] = set()  # of those that are known to be stored

    def keep(self, questions: Iterable[Question]) -> None:
        """Store the pictures that are new."""
        for name, webp in pictures_of(questions).items():
            if name not in self._names:
                self._db.keep(StoredPicture(webp), self._prefix + name)
                self._names.add(name)

    def read(self, names: Iterable[str]) -> dict[str, bytes]:
        """Return stored pictures by name. One that is lost does not stop the match."""
        pictures = {}
        for name in names:
            found = self._db.find(StoredPicture, self._prefix + name)
            pictures[name] = found.webp if found else b""
        self._names.update(pictures)
        return pictures

    def discard(self) -> None:
        """Delete them, once the match's replay has them."""
        if self._names:
            mine = kept.c.kind == StoredPicture.STORED_AS, kept.c.game.startswith(self._prefix)
            self._db.change(sa.delete(kept).where(*mine))
