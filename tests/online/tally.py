"""Tally, a kind of room for thirty that the server knows nothing of. Run this to serve it.

A host with no seat begins and ends it. In between, each player adds points to a score that only
they are shown, and late arrivals are given a seat.
"""

import logging
from dataclasses import replace

from triptych.core.modes import ModeInfo
from triptych.online import wire
from triptych.online.kinds import RoomKind
from triptych.online.server.config import Config
from triptych.online.server.logs import log_to
from triptych.online.server.rooms.activity import Activity, Snapshot
from triptych.online.server.running import serve
from triptych.store.files import data_home


class Advance(wire.Message, tag="tally_advance"):
    pass


class Add(wire.Message, tag="tally_add"):
    points: int


class Score(wire.Message, tag="tally_score"):
    own: int | None
    total: int


class TallySnapshot(Snapshot):
    host: str
    phase: wire.Phase
    scores: dict[str, int]


TALLY = RoomKind(
    "tally", {"tally": ModeInfo("tally", "Tally", "The highest score wins.", (), None)}, 3, 30,
    Advance | Add, Score, most_spectators=1,
)  # fmt: skip
LARGE_TALLY = replace(TALLY, most_seats=500)


class Tally(Activity):
    snapshot_type = TallySnapshot

    @property
    def phase(self):
        return self.state.phase

    @property
    def seats_newcomers(self):
        return self.phase != "over"

    async def open(self, creator):
        self.state = TallySnapshot(1, creator.key, "waiting", {})

    def is_host(self, key):
        return key == self.state.host

    def snapshot(self):
        return None if self.phase == "over" else self.state

    async def restore(self, snapshot):
        self.state = snapshot

    def state_for(self, client):
        scores = self.state.scores
        return [Score(scores.get(client.person.key), sum(scores.values()))]

    def placings(self):
        scores = [self.state.scores.get(person and person.key, 0) for person in self.room.seats]
        return [1 + sum(other > own for other in scores) for own in scores]

    async def handle(self, client, request):
        room, key, scores = self.room, client.person.key, self.state.scores
        match request, self.phase, self.is_host(key):
            case Add(points), "playing", False:
                scores[key] = scores.get(key, 0) + points
            case Advance(), "waiting", True:
                self.state.phase = "playing"
            case Advance(), "playing", True:
                self.services.results.record(room.result(room.code))
                self.state.phase = "over"
            case _:
                raise wire.Denied("not_allowed", "not now")
        await room.store()
        if room.has_news:
            room.announce()
        room.show_state(client)


if __name__ == "__main__":
    import sys

    port, database = sys.argv[1:]
    log_to(logging.StreamHandler())
    config = Config(data_home(), port=int(port), database=database, stakes=False)
    serve(config, lambda address, _: print("Serving at", address, flush=True), {TALLY: Tally})
