"""A duel as the database holds it, so that it outlives its process."""

import secrets
import time
from collections.abc import Sequence
from typing import ClassVar

import msgspec

from triptych.duel.setup import Setup
from triptych.duel.timing import FIRST_RULES
from triptych.online.server.activities.duel.referee import MatchLog
from triptych.online.server.older_clients import options_under
from triptych.online.server.rooms.activity import Snapshot
from triptych.online.terms import Terms
from triptych.online.wire import Person, Phase, Wager


class MatchState(msgspec.Struct):
    """One match of a room, from its invitation to its end."""

    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(12))
    seed: int = msgspec.field(default_factory=lambda: secrets.randbits(48))
    opened: float = msgspec.field(default_factory=time.time)
    phase: Phase = "waiting"
    turn: int | None = None
    lone: bool = False  # the pool had one question only, whose key a skip would show
    log: MatchLog | None = msgspec.field(default=None, name="script")  # if it is free
    wager: Wager | None = None
    genesis: str = ""
    rules: int = FIRST_RULES  # settled as it begins

    def setup(self, terms: Terms, people: Sequence[Person]) -> Setup:
        names = people[0].name, people[1].name
        options = options_under(self.rules, terms.options)
        return Setup(
            terms.mode, self.seed, options, names, lone=self.lone, online=True, rules=self.rules
        )


class StoredPicture(msgspec.Struct, frozen=True):
    """A picture that a free match's log names. It has a row of its own."""

    STORED_AS: ClassVar[str] = "StoredPicture"

    webp: bytes
    format: int = 1


class DuelSnapshot(Snapshot):
    """What a duel stores. Formats 1 and 2 had the terms and seats too, which are not read."""

    NEWEST_FORMAT = 3

    match: MatchState = msgspec.field(name="fixture")
    newest_rules: dict[str, int] = msgspec.field(default_factory=dict)  # of each player's client
