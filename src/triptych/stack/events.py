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
    """Something that happened in a tick."""


class Spawned(Event, frozen=True):
    """A piece has come into play, from the queue or from the hold."""

    piece: Piece


class Shifted(Event, frozen=True):
    """The piece has moved sideways."""

    columns: int  # negative is left


class Turned(Event, frozen=True):
    """The piece has turned. `spin` is what it would score if it locked there."""

    piece: Piece
    spin: Spin


class Held(Event, frozen=True):
    """A piece has gone into the hold."""

    kind: str


class Blocked(Event, frozen=True):
    """A press could do nothing, because of a wall, a spent hold or the misdrop guard, say."""

    key: str


class SoftDropped(Event, frozen=True):
    """The piece has fallen while soft drop was held."""

    rows: int


class Landed(Event, frozen=True):
    """The piece has fallen onto the stack or the floor, and has not locked yet."""

    piece: Piece


class HardDropped(Event, frozen=True):
    """The piece has been dropped all the way at once."""

    piece: Piece  # where it landed
    rows: int


class Locked(Event, frozen=True):
    """A piece has become part of the board."""

    piece: Piece
    taps: int | None = None  # the shifts and turns pressed, where finesse can judge them


class Cleared(Event, frozen=True):
    """Full rows have been removed."""

    rows: tuple[int, ...]  # lowest first
    board: Board  # with those rows still in it


class Scored(Event, frozen=True):
    """A clear or a spin has been paid."""

    award: Award


class ComboEnded(Event, frozen=True):
    """A lock that cleared nothing has broken a combo."""

    combo: int


class LevelledUp(Event, frozen=True):
    """Cleared lines have raised the level."""

    level: int


class Rose(Event, frozen=True):
    """Garbage has been pushed in under the stack."""

    rows: int  # of garbage


class Wiped(Event, frozen=True):
    """The whole board has been emptied."""

    board: Board  # as it was


class ZoneCharged(Event, frozen=True):
    """The Zone meter has become usable, or full."""

    full: bool


class ZoneBegan(Event, frozen=True):
    """Zone has started: gravity stops, and clears pay `multiplier` times."""

    multiplier: int


class ZoneEnded(Event, frozen=True):
    """Zone is over, and the lines that it stored are removed."""

    lines: int
    board: Board  # with those lines still at its floor


class SectionBegan(Event, frozen=True):
    """Master or Death has entered its next hundred levels."""

    level: int


class LevelStopped(Event, frozen=True):
    """The level has reached its section's last, and only a clear will take it further."""


class Judged(Event, frozen=True):
    """A section was notably quick (cool) or slow (regret)."""

    verdict: Literal["cool", "regret"]


class Graded(Event, frozen=True):
    """The grade in Master or Death has gone up or down."""

    name: str
    better: bool


class RollBegan(Event, frozen=True):
    """The credit roll, which ends Master and Death, has started."""


class Sent(Event, frozen=True):
    """An attack has left for the opponent."""

    rows: int  # one packet, for the opponent to take


class Received(Event, frozen=True):
    """A packet of garbage has been taken, and waits to rise."""

    rows: int


class Cancelled(Event, frozen=True):
    """An attack has cancelled garbage that was waiting."""

    rows: int


class Faulted(Event, frozen=True):
    """The finesse trainer has sent a piece back."""

    piece: Piece  # where it would have locked
    taps: int
    shortest: tuple[str, ...]


class Edited(Event, frozen=True):
    """One of Training's tools has been used."""

    command: str  # a training command's first word


class Finished(Event, frozen=True):
    """The game or the battle is over."""

    outcome: Outcome


class AtSeat(Event, frozen=True):
    """The events that one game of a battle reported in this tick."""

    seat: int
    events: list[Event]


class RoundEnded(Event, frozen=True):
    """A battle's round is over."""

    winner: int | None  # a seat, or None for a draw


class RoundBegan(Event, frozen=True):
    """A battle's next round has started, after the break."""

    number: int


def at_seat(events: Iterable[Event], seat: int) -> list[Event]:
    """Pick one seat's events out of a battle's."""
    return [e for at in events if isinstance(at, AtSeat) and at.seat == seat for e in at.events]
