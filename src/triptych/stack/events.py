"""What a tick reports. Screens, sound and statistics all work from these."""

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


class Cleared(Event, frozen=True):
    rows: tuple[int, ...]  # lowest first
    board: Board  # with those rows still in it


class Scored(Event, frozen=True):
    award: Award


class ComboEnded(Event, frozen=True):
    combo: int


class LevelledUp(Event, frozen=True):
    level: int


class Finished(Event, frozen=True):
    outcome: Outcome
