"""The parts that a mode is composed of: a goal, a speed curve, hazards and scoring."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import lcm
from typing import TYPE_CHECKING, Literal, Protocol

from triptych.stack.board import Board
from triptych.stack.events import Outcome
from triptych.stack.rotation import SRS, RotationSystem
from triptych.stack.scoring import Scoring
from triptych.stack.tuning import Tuning

if TYPE_CHECKING:
    from triptych.stack.engine import Engine


@dataclass(frozen=True, slots=True)
class Goal:
    """The run is over once one of its figures reaches a target."""

    figure: Literal["lines", "attack", "ticks"]
    target: int
    outcome: Outcome = "won"

    def progress(self, game: "Engine") -> int:
        done: int = getattr(game, self.figure)
        return done


@dataclass(frozen=True, slots=True)
class Speed:
    """The timing of one level. Falling is counted in whole steps, so that it is exact."""

    gravity: Fraction  # rows a tick
    soft_base: Fraction  # what the soft-drop factor multiplies
    lock_ticks: int
    clear_ticks: int
    entry_ticks: int = 0
    row: int = field(init=False)  # steps in one row
    fall: int = field(init=False)  # steps a tick
    soft_fall: int = field(init=False)  # steps a tick, for each unit of the soft-drop factor

    def __post_init__(self) -> None:
        row = lcm(self.gravity.denominator, self.soft_base.denominator)
        object.__setattr__(self, "row", row)
        object.__setattr__(self, "fall", int(self.gravity * row))
        object.__setattr__(self, "soft_fall", int(self.soft_base * row))


class Curve(Protocol):
    def level(self, lines: int) -> int: ...

    def speed(self, level: int) -> Speed: ...


@dataclass(frozen=True, slots=True)
class FixedCurve:
    """One level for the whole run."""

    at_level: int
    timing: Speed

    def level(self, lines: int) -> int:
        return self.at_level

    def speed(self, level: int) -> Speed:
        return self.timing


@dataclass(frozen=True, slots=True)
class RisingCurve:
    """A level for every few lines. A higher start holds until the lines catch up with it."""

    start: int
    lines_a_level: int
    speeds: tuple[Speed, ...]  # from level 1; the last goes on for ever

    def level(self, lines: int) -> int:
        return max(self.start, lines // self.lines_a_level + 1)

    def speed(self, level: int) -> Speed:
        return self.speeds[min(level, len(self.speeds)) - 1]


class Hazard(Protocol):
    def after_lock(self, game: "Engine", lines: int) -> Board:
        """The board that the next piece meets, after a lock that cleared `lines`."""


@dataclass(frozen=True, slots=True)
class Sweep:
    """Empties the board once it is this tall, so that the run never ends."""

    height: int

    def after_lock(self, game: "Engine", lines: int) -> Board:
        return Board() if game.board.height >= self.height else game.board


@dataclass(frozen=True, slots=True)
class Rules:
    """All that the engine knows of a mode."""

    tuning: Tuning
    curve: Curve
    scoring: Scoring
    goal: Goal | None = None
    hazards: tuple[Hazard, ...] = ()
    rotation: RotationSystem = SRS
