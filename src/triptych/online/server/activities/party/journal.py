"""A party's rules together with its stored log, from which they can be rebuilt."""

import asyncio
import secrets
import time

from triptych.online.server.storage.party_logs import PartyLogs
from triptych.party.inputs import SERVER, Changed, Presence, Restart, Tick
from triptych.party.party import Party
from triptych.party.record import AnyInput, LogEntry, Setup


def now_ms() -> int:
    """Return the server's time, in ms since 1970."""
    return time.time_ns() // 1_000_000


class Journal:
    """Applies a party's inputs at once, and stores them a group at a time.

    Nothing of `party` may be shown while there are `unsaved` inputs, since a kill would undo them.
    """

    def __init__(self, logs: PartyLogs, id: str, setup: Setup) -> None:
        self._logs, self.id, self.party = logs, id, Party(setup)
        self.unsaved: list[LogEntry] = []
        self.used_ms = 0  # when someone last joined or played, or an activity ended
        self._next = 0  # the number of the next group

    @classmethod
    def create(cls, logs: PartyLogs) -> "Journal":
        """Store a new party. It waits on the database."""
        journal = cls(logs, secrets.token_hex(8), Setup(secrets.randbits(63)))
        logs.create(journal.id, journal.party.setup)
        return journal

    @classmethod
    def read(cls, logs: PartyLogs, id: str) -> "Journal | None":
        """Replay a stored party, or return None if it has ended. It waits on the database."""
        if (setup := logs.setup(id)) is None:
            return None
        journal = cls(logs, id, setup)
        for number, entries in logs.groups(id):
            for entry in entries:
                journal.party.apply_logged(entry)
                journal._note_use(entry)
            journal._next = number + 1
        return journal

    def apply(self, at_ms: int, move: AnyInput, who: int = SERVER) -> Changed:
        """Play an input, and return whose views it has changed. Raises IllegalMove."""
        entry = LogEntry(at_ms, who, move)
        changed = self.party.apply(entry)
        self._note_use(entry)
        self.unsaved.append(entry)
        return changed

    async def save(self, code: str) -> bool:
        """Store the unsaved inputs. Returns False if another process has the room of that code."""
        if entries := self.unsaved:
            if not await asyncio.to_thread(self._logs.append, self.id, code, self._next, entries):
                return False
            self._next, self.unsaved = self._next + 1, []
        return True

    def _note_use(self, entry: LogEntry) -> None:
        runs_by_itself = isinstance(entry.input, Tick) and self.party.under_way
        if not (runs_by_itself or isinstance(entry.input, Presence | Restart)):
            self.used_ms = entry.at_ms
