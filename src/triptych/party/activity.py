"""What a party asks of whatever is played in it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

import msgspec
from msgspec import Meta

from triptych.core.rng import Rng
from triptych.party.cards import Card
from triptych.party.clock import Clock
from triptych.party.inputs import ByGuest, ByHost, Changed, Seat
from triptych.party.roster import Roster
from triptych.party.rules import Rules
from triptych.party.scoresheet import Scoresheet
from triptych.party.views import View
from triptych.trivia.question import FEWEST_SECONDS, MOST_SECONDS

Seconds = Annotated[int, Meta(ge=FEWEST_SECONDS, le=MOST_SECONDS)]
NOT_NOW = "that cannot be done just now"


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """The host's choices for an activity. A subclass's tag is the activity's id."""

    accuracy_only: bool = False  # speed earns nothing
    seconds: Seconds | None = None  # for questions with no time of their own; else by difficulty


@dataclass(frozen=True, slots=True)
class PartyContext:
    """The parts of its party that an activity works with."""

    rules: Rules
    roster: Roster
    clock: Clock
    rng: Rng


S = TypeVar("S", bound=Settings)
GuestScreenT = TypeVar("GuestScreenT", bound=View, covariant=True)
HostScreenT = TypeVar("HostScreenT", bound=View, covariant=True)


class Activity(ABC, Generic[S, GuestScreenT, HostScreenT]):
    """One thing that a party plays. Its times are all the clock's play time.

    A method that raises IllegalMove must have changed nothing, and a view changes nothing.
    Once it is `over`, it is asked only for views and given only the host's inputs.
    """

    def __init__(self, context: PartyContext, settings: S, cards: Sequence[Card]) -> None:
        """Begin, with at least one card, not yet shuffled. Raises IllegalMove if it cannot."""
        self.context, self.settings, self.cards = context, settings, cards
        self.sheet = Scoresheet(context.roster)
        self.over = False
        self.auto_advance: bool | None = None  # None where the host has no such choice

    @property
    @abstractmethod
    def deadline(self) -> int | None:
        """When `tick` is next due, if ever."""

    @abstractmethod
    def tick(self) -> Changed:
        """Take the step that the deadline's passing calls for."""

    @abstractmethod
    def play(self, seat: Seat, move: ByGuest) -> Changed:
        """Act on a guest's input, or raise IllegalMove."""

    @abstractmethod
    def command(self, command: ByHost) -> Changed:
        """Act on a host's input that the party itself does not, or raise IllegalMove."""

    @abstractmethod
    def guest_screen(self, seat: Seat, now: int) -> GuestScreenT:
        """Return what one guest is shown."""

    @abstractmethod
    def host_screen(self, now: int) -> HostScreenT:
        """Return what the projector shows, which the whole room can see."""

    def points_shown(self, seat: Seat) -> int:
        """Return a guest's points in it, as they may be shown."""
        return self.sheet.standings.points(seat)

    def end(self) -> None:
        """End at once."""
        self.over = True

    def on_guest(self, seat: Seat) -> Changed:
        """Note that a guest has joined, come back, been lost or removed, or had their time changed.

        The roster says how they stand. Their own view is sent again, whatever this returns.
        """
        return ()

    def on_restart(self) -> None:
        """Give the phones time to come back. No play time passed while the server was down."""
