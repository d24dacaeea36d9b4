"""What a move did. The screen, its sounds and the terminal all work from these."""

from dataclasses import dataclass
from typing import Literal

from triptych.duel.marks import Cell, Line, Mark

Direction = Literal["down", "up", "right", "left"]
Ending = Literal["line", "draw", "resignation", "forfeit", "abort"]


@dataclass(frozen=True, slots=True)
class Marked:
    """A right answer has put a mark in a cell."""

    mark: Mark
    cell: Cell


@dataclass(frozen=True, slots=True)
class Missed:
    """A wrong or late answer has left the cell empty."""

    mark: Mark
    cell: Cell


@dataclass(frozen=True, slots=True)
class TimedOut:
    """A side has let its turn limit pass."""

    mark: Mark


@dataclass(frozen=True, slots=True)
class Shifted:
    """Every mark has moved one cell."""

    direction: Direction


@dataclass(frozen=True, slots=True)
class Grew:
    """The board has grown to `size` cells a side."""

    size: int


@dataclass(frozen=True, slots=True)
class Closed:
    """One of Ultimate's small boards was won, or filled with no line."""

    board: Cell  # on the outer grid
    owner: Mark | None


@dataclass(frozen=True, slots=True)
class Ended:
    """The match is over."""

    ending: Ending
    winner: Mark | None
    line: Line | None = None  # in Ultimate, of small boards


@dataclass(frozen=True, slots=True)
class Posed:
    """A question was put: for a cell just chosen, or in place of one skipped."""

    mark: Mark
    cell: Cell


@dataclass(frozen=True, slots=True)
class Hinted:
    """A side has used a hint."""

    mark: Mark
    hint: str


@dataclass(frozen=True, slots=True)
class Judged:
    """A question has been answered, or its time has run out (`late`)."""

    mark: Mark
    correct: bool
    late: bool


Event = Marked | Missed | TimedOut | Shifted | Grew | Closed | Ended | Posed | Hinted | Judged
