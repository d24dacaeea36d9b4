"""What a tick reports. Enemies are named by their `id`, and slots are counted from 0."""

from typing import Literal

import msgspec

from triptych.sentinel.board import Board
from triptych.sentinel.colours import Colour

Outcome = Literal["won", "defeated", "retreated"]
RestartCause = Literal["mistake", "absence"]


class Event(msgspec.Struct, frozen=True):
    """Something that happened in a tick of a fight."""


# The board


class Refused(Event, frozen=True):
    """A move was not allowed, and changed nothing."""

    cells: tuple[int, ...]
    reason: str


class Swapped(Event, frozen=True):
    """The player has swapped two stones."""

    first: int
    second: int


class Matched(Event, frozen=True):
    """A match has been cleared from the board."""

    colour: Colour
    cells: tuple[int, ...]
    chain: int  # 0 if the player's swap made it, then one more for each wave of cascades
    bonus_at: int | None  # where it leaves dynamite or a bomb


class Detonated(Event, frozen=True):
    """Dynamite or a bomb has gone off, by the player's hand or in another's blast."""

    cell: int
    reach: int
    by_hand: bool


class Blasted(Event, frozen=True):
    """A chain of bonuses has destroyed these stones of one colour."""

    colour: Colour
    cells: tuple[int, ...]


class Removed(Event, frozen=True):
    """The player has spent a removal on one cell."""

    cell: int
    piece: str


class Fell(Event, frozen=True):
    """The pieces have fallen into the gaps, and new stones have filled the top."""

    board: Board
    rows: tuple[int, ...]  # how far the piece in each cell came down


class Converted(Event, frozen=True):
    """An item has turned these stones to its colour."""

    colour: Colour
    cells: tuple[int, ...]


class Shuffled(Event, frozen=True):
    """The board had no move left, and has been shuffled."""

    before: Board


class Advanced(Event, frozen=True):
    """The combination has moved on."""

    progress: int


class Restarted(Event, frozen=True):
    """The combination has gone back to its start."""

    cause: RestartCause
    needed: Colour
    lost: int


# The mech


class Energised(Event, frozen=True):
    """Energy from stones has gone into an item, or has been lost."""

    slot: int | None  # None where no slot would take it
    amount: int
    colour: Colour
    cells: tuple[int, ...]  # where it came from


class Charged(Event, frozen=True):
    """An item has gained charge from a move or from an effect, and not from stones."""

    slot: int
    amount: int


class Drained(Event, frozen=True):
    """A boss has emptied an item."""

    slot: int


class Fired(Event, frozen=True):
    """An item was full, and has spent its charge on its effects."""

    slot: int


class Shot(Event, frozen=True):
    """A gun has fired one bullet."""

    slot: int
    enemy: int
    hit: bool


class Launched(Event, frozen=True):
    """A missile has left for an enemy."""

    slot: int
    enemy: int
    ticks: int  # until it lands


class Splashed(Event, frozen=True):
    """Damage has spread around the enemy that was hit."""

    slot: int | None
    enemy: int


class Healed(Event, frozen=True):
    """The mech has regained health."""

    amount: int


class Shielded(Event, frozen=True):
    """An item has raised or refilled a shield, or raised a barrier."""

    slot: int | None


class Evaded(Event, frozen=True):
    """The mech has avoided damage altogether."""

    how: Literal["dodge", "barrier"]


class Damaged(Event, frozen=True):
    """The mech has been hit."""

    health: int  # lost
    absorbed: int


# The lane


class Entered(Event, frozen=True):
    """An enemy has come into the lane."""

    enemy: int


class Attacked(Event, frozen=True):
    """An enemy has shot at the mech, or struck it."""

    enemy: int
    melee: bool


class Hurt(Event, frozen=True):
    """An enemy has taken damage from the item in `slot`, or with None from the class."""

    enemy: int
    amount: int
    slot: int | None


class Afflicted(Event, frozen=True):
    """An enemy has gained a status that it did not have."""

    enemy: int
    status: str


class Killed(Event, frozen=True):
    """An enemy has died and left the lane."""

    enemy: int


class Unleashed(Event, frozen=True):
    """A boss's effect has acted."""

    colour: Colour


# The fight


class Paid(Event, frozen=True):
    """The player has earned credits."""

    credits: int
    enemy: int | None  # that dropped them


class MissionDone(Event, frozen=True):
    """The mission has reached its goal."""


class Finished(Event, frozen=True):
    """The fight is over."""

    outcome: Outcome
