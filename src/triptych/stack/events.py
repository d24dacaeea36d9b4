"""What a tick reports. Screens, sound and statistics all work from these."""

from collections.abc import Iterable
from typing import Literal

import msgspec

from triptych.stack.board import Board
from triptych.stack.piece import Piece
from triptych.stack.scoring import Award
from triptych.stack.spins import Spin

Outcome = Literal["won", "topped_out", "ended"]


class Event(msgspec.Struct, frozen=True):
    pass


class Spawned(Event, frozen=True):
    piece: Piece


class Shifted(Event, frozen=True):
    columns: int  # negative is left


class Turned(Event, frozen=True):
    piece: Piece
    spin: Spin


class Held(Event, frozen=True):
    kind: str


class Blocked(Event, frozen=True):
    """A press that could do nothing: a wall, a spent hold, the misdrop guard."""

    key: str


class SoftDropped(Event, frozen=True):
    rows: int


class Landed(Event, frozen=True):
    piece: Piece


class HardDropped(Event, frozen=True):
    piece: Piece  # where it landed
    rows: int


class Locked(Event, frozen=True):
    piece: Piece
    taps: int | None = None  # the shifts and turns pressed, where finesse can judge them


class Cleared(Event, frozen=True):
    rows: tuple[int, ...]  # lowest first
    board: Board  # with those rows still in it


class Scored(Event, frozen=True):
    award: Award


class ComboEnded(Event, frozen=True):
    combo: int


class LevelledUp(Event, frozen=True):
    level: int


class Rose(Event, frozen=True):
    rows: int  # of garbage


class Wiped(Event, frozen=True):
    board: Board  # as it was


class ZoneCharged(Event, frozen=True):
    """The meter has become usable, or full."""

    full: bool


class ZoneBegan(Event, frozen=True):
    multiplier: int


class ZoneEnded(Event, frozen=True):
    lines: int
    board: Board  # with those lines still at its floor


class SectionBegan(Event, frozen=True):
    level: int


class LevelStopped(Event, frozen=True):
    """Only a clear will take the level further."""


class Judged(Event, frozen=True):
    """A section was notably quick or slow."""

    verdict: Literal["cool", "regret"]


class Graded(Event, frozen=True):
    name: str
    better: bool


class RollBegan(Event, frozen=True):
    pass


class Sent(Event, frozen=True):
    rows: int  # one packet, for the opponent to take


class Received(Event, frozen=True):
    rows: int


class Cancelled(Event, frozen=True):
    rows: int


class Faulted(Event, frozen=True):
    """The finesse trainer has sent a piece back."""

    piece: Piece  # where it would have locked
    taps: int
    shortest: tuple[str, ...]


class Edited(Event, frozen=True):
    command: str  # a training command's first word


class Finished(Event, frozen=True):
    outcome: Outcome


class AtSeat(Event, frozen=True):
    """What one game of a battle reported."""

    seat: int
    events: list[Event]


class RoundEnded(Event, frozen=True):
    winner: int | None  # a seat, or None for a draw


class RoundBegan(Event, frozen=True):
    number: int


def at_seat(events: Iterable[Event], seat: int) -> list[Event]:
    """Out of a battle's events, those of one game."""
    return [e for at in events if isinstance(at, AtSeat) and at.seat == seat for e in at.events]
