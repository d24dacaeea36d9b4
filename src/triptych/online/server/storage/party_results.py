"""The results of parties' activities.

While a party is open, its results are made from its log when they are asked for, so they have
every answer that was scored, even after a kill. When it ends, they are stored in the log's place.
"""

import time
from collections.abc import Iterator
from typing import NamedTuple

import sqlalchemy as sa

from triptych.core.errors import TriptychError, quoted
from triptych.core.text import digest
from triptych.online.server.storage.database import Database, checksummed, to_json
from triptych.online.server.storage.party_logs import PartyLogs
from triptych.online.server.storage.schema import party_result_files, party_results
from triptych.online.wire import Denied
from triptych.party import inputs
from triptych.party.duels.replays import recorded_duels
from triptych.party.erasing import without_activity
from triptych.party.party import Party, PlayedActivity
from triptych.party.record import LogEntry
from triptych.results.duel_replays import kept_replay, replay_file
from triptych.results.from_party import result_of
from triptych.results.record import FORMAT, Result, Versioned


class _LoggedActivity(NamedTuple):
    """An activity in an open party's log."""

    party_id: str
    party: Party
    played: PlayedActivity

    @property
    def id(self) -> str:
        return f"{_prefix(self.party_id)}-{self.played.number}"

    def result(self) -> Result:
        return result_of(self.id, self.party, self.played)


class PartyResults:
    """Every activity's result, by id. An unknown id raises Denied."""

    def __init__(self, database: Database, logs: PartyLogs) -> None:
        self._db, self._logs = database, logs

    def newest_first(self) -> list[Result]:
        # The logs come first, so that a party that ends meanwhile is found in one place or both.
        found = {each.id: each.result() for id in self._logs.ids() for each in self._logged(id)}
        found |= {row.id: self._decode(row.value) for row in self._db.rows(party_results.select())}
        order = {id: (each.played_at, len(id), id) for id, each in found.items()}
        return [found[id] for id in sorted(found, key=order.__getitem__, reverse=True)]

    def find(self, id: str) -> Result:
        if logged := self._find_logged(id):
            return logged.result()
        query = party_results.select().filter_by(id=id)
        if not (id.isprintable() and (rows := self._db.rows(query))):
            raise Denied("no_room", f"there is no result {quoted(id)}; it may have been deleted")
        return self._decode(rows[0].value)

    def pictures(self, result: Result) -> dict[str, bytes]:
        """Return the pictures of a result's questions and duels, by name."""
        return {
            name: self._logs.picture(name) or self._file(result.id, name)
            for name in result.pictures
        }

    def replay(self, id: str, number: int) -> bytes:
        """Return the replay file of one of a result's duels, counting from 1."""
        logged = self._find_logged(id)
        result = logged.result() if logged else self.find(id)
        if not 1 <= number <= len(result.duels):
            raise Denied("no_room", "that result has no such duel")
        pictures = self.pictures(result)
        if logged:
            duel = recorded_duels(logged.played.activity)[number - 1]
            return replay_file(kept_replay(duel, pictures, result.played_at), pictures)
        return replay_file(self._file(id, _duel_file(number)), pictures)

    def close_party(self, party_id: str) -> None:
        """Store the results of a party that has ended, and delete its log."""
        for logged in self._logged(party_id, ending=True):
            self._store(logged)
        self._logs.delete(party_id)

    def remove(self, id: str, *, server_running: bool) -> None:
        """Delete a result, and its answers from an open party's log. Raises TriptychError.

        With no server running, a party that has no other result goes too, with its nicknames.
        """
        if not (logged := self._find_logged(id)):
            self.find(id)
        elif server_running and not logged.played.activity.over:
            raise TriptychError("that is still under way, so end it on the host's page first")
        elif server_running or len(logged.party.played) > 1:
            self._erase(logged)
        else:
            self._logs.delete(logged.party_id)
        with self._db.begin() as db:
            db.execute(sa.delete(party_result_files).filter_by(result=id))
            db.execute(sa.delete(party_results).filter_by(id=id))

    def _store(self, logged: _LoggedActivity) -> None:
        result = logged.result()
        files = dict(pictures := self.pictures(result))
        for number, duel in enumerate(recorded_duels(logged.played.activity), 1):
            files[_duel_file(number)] = kept_replay(duel, pictures, result.played_at)
        row = self._db.insert(party_results, id=result.id, **checksummed(value=to_json(result)))
        file_rows = [{"result": result.id, "name": name, "file": files[name]} for name in files]
        with self._db.begin() as db:
            if db.scalar(row.on_conflict_do_nothing().returning(party_results.c.id)) and files:
                db.execute(sa.insert(party_result_files), file_rows)

    def _file(self, id: str, name: str) -> bytes:
        query = sa.select(party_result_files.c.file).filter_by(result=id, name=name)
        return rows[0].file if (rows := self._db.rows(query)) else b""

    def _erase(self, logged: _LoggedActivity) -> None:
        old = dict(self._logs.groups(logged.party_id))
        new = zip(old, without_activity(old.values(), logged.played.number), strict=True)
        self._logs.rewrite(logged.party_id, {n: group for n, group in new if group != old[n]})

    def _logged(self, party_id: str, *, ending: bool = False) -> Iterator[_LoggedActivity]:
        """Replay a party, and yield its activities. If it is `ending`, none is left under way."""
        if (setup := self._logs.setup(party_id)) is None:
            return
        party = Party.replay(setup, (e for _, group in self._logs.groups(party_id) for e in group))
        now = time.time_ns() // 1_000_000
        party.apply(LogEntry(now, inputs.SERVER, inputs.Restart()))
        # A restart leaves time on every clock, so only a closing date can have passed.
        closed = (deadline := party.deadline_ms) is not None and deadline < now
        if party.under_way and (ending or closed):
            party.apply(LogEntry(now, inputs.HOST, inputs.End()))
        yield from (_LoggedActivity(party_id, party, played) for played in party.played)

    def _find_logged(self, id: str) -> _LoggedActivity | None:
        parties = (each for each in self._logs.ids() if id.startswith(_prefix(each)))
        return next((one for each in parties for one in self._logged(each) if one.id == id), None)

    def _decode(self, text: str) -> Result:
        if self._db.decode(text, Versioned).format > FORMAT:
            raise TriptychError("the results are from a newer Triptych; update to open them")
        return self._db.decode(text, Result)


def _duel_file(number: int) -> str:
    return f"duel-{number}"


def _prefix(party_id: str) -> str:
    return digest(party_id)[:8]
