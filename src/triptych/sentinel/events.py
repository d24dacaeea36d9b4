"""What a tick reports. Enemies are named by their `id`, and slots are counted from 0."""

from typing import Literal

import msgspec

from triptych.sentinel.board import Board
from triptych.sentinel.colours import Colour

Outcome = Literal["won", "defeated", "retreated"]
RestartCause = Literal["mistake", "absence"]


class Event(msgspec.Struct, frozen=True):
    pass


# The board


class Refused(Event, frozen=True):
    """A move that changed nothing."""

    cells: tuple[int, ...]
    reason: str


class Swapped(Event, frozen=True):
    first: int
    second: int


class Matched(Event, frozen=True):
    colour: Colour
    cells: tuple[int, ...]
    chain: int  # 0 if the player's swap made it, then one more for each wave of cascades
    bonus_at: int | None  # where it leaves dynamite or a bomb


class Detonated(Event, frozen=True):
    cell: int
    reach: int
    by_hand: bool


class Blasted(Event, frozen=True):
    """The stones of one colour that a chain of bonuses destroyed."""

    colour: Colour
    cells: tuple[int, ...]


class Removed(Event, frozen=True):
    cell: int
    piece: str


class Fell(Event, frozen=True):
    board: Board
    rows: tuple[int, ...]  # how far the piece in each cell came down


class Converted(Event, frozen=True):
    colour: Colour
    cells: tuple[int, ...]


class Shuffled(Event, frozen=True):
    before: Board


class Advanced(Event, frozen=True):
    progress: int


class Restarted(Event, frozen=True):
    """The combination has gone back to its start."""

    cause: RestartCause
    needed: Colour
    lost: int


# The mech


class Energised(Event, frozen=True):
    slot: int | None  # None where no slot would take it
    amount: int
    colour: Colour
    cells: tuple[int, ...]  # where it came from


class Charged(Event, frozen=True):
    slot: int
    amount: int


class Drained(Event, frozen=True):
    slot: int


class Fired(Event, frozen=True):
    slot: int


class Shot(Event, frozen=True):
    slot: int
    enemy: int
    hit: bool


class Launched(Event, frozen=True):
    slot: int
    enemy: int
    ticks: int  # until it lands


class Splashed(Event, frozen=True):
    slot: int | None
    enemy: int


class Healed(Event, frozen=True):
    amount: int


class Shielded(Event, frozen=True):
    slot: int | None


class Evaded(Event, frozen=True):
    how: Literal["dodge", "barrier"]


class Damaged(Event, frozen=True):
    health: int  # lost
    absorbed: int


# The lane


class Entered(Event, frozen=True):
    enemy: int


class Attacked(Event, frozen=True):
    enemy: int
    melee: bool


class Hurt(Event, frozen=True):
    enemy: int
    amount: int
    slot: int | None


class Afflicted(Event, frozen=True):
    enemy: int
    status: str


class Killed(Event, frozen=True):
    enemy: int


class Unleashed(Event, frozen=True):
    """A boss's effect has acted."""

    colour: Colour


# The fight


class Paid(Event, frozen=True):
    credits: int
    enemy: int | None  # that dropped them


class MissionDone(Event, frozen=True):
    pass


class Finished(Event, frozen=True):
    outcome: Outcome
