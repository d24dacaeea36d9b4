"""A duel's room as the database holds it, so that it outlives its process."""

import secrets
import time
from typing import ClassVar

import msgspec

from triptych.duel.setup import Setup
from triptych.duel.timing import FIRST_RULES
from triptych.online.server.duel_referee import Script
from triptych.online.server.older_clients import options_under
from triptych.online.terms import Terms
from triptych.online.wire import Person, Phase, Wager

FORMAT = 2


class Fixture(msgspec.Struct):
    """One match of a room."""

    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(12))
    seed: int = msgspec.field(default_factory=lambda: secrets.randbits(48))
    opened: float = msgspec.field(default_factory=time.time)
    phase: Phase = "waiting"
    turn: int | None = None
    lone: bool = False  # the pool had one question only, whose key a skip would show
    script: Script | None = None  # if it is free
    wager: Wager | None = None
    genesis: str = ""
    rules: int = FIRST_RULES  # settled as it begins

    def setup(self, terms: Terms, people: tuple[Person, Person]) -> Setup:
        names = people[0].name, people[1].name
        options = options_under(self.rules, terms.options)
        return Setup(
            terms.mode, self.seed, options, names, lone=self.lone, online=True, rules=self.rules
        )


class StoredPicture(msgspec.Struct, frozen=True):
    """A picture that a free match's script names. It has a row of its own."""

    STORED_AS: ClassVar[str] = "StoredPicture"

    webp: bytes
    format: int = 1


class Header(msgspec.Struct):
    """All that every format, however new, has in common."""

    format: int


class Stored(Header):
    terms: Terms
    seats: list[Person | None]
    ready: list[bool]
    fixture: Fixture
    newest_rules: dict[str, int] = {}  # that each seated player's client has, by their key
