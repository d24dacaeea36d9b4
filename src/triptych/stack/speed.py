"""How fast a level is, and how lines earn levels."""

from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil, lcm


@dataclass(frozen=True, slots=True)
class Speed:
    """The timing of one level. Falling is counted in whole steps, so that it is exact."""

    gravity: Fraction  # rows a tick
    soft_base: Fraction  # what the soft-drop factor multiplies
    lock_ticks: int | None  # None: a resting piece never locks by itself
    clear_ticks: int
    entry_ticks: int = 0
    entry_after_clear: int = 0
    das: int | None = None  # in place of the player's
    row: int = field(init=False)  # steps in one row
    fall: int = field(init=False)  # steps a tick
    soft_fall: int = field(init=False)  # steps a tick, for each unit of the soft-drop factor

    def __post_init__(self) -> None:
        row = lcm(self.gravity.denominator, self.soft_base.denominator)
        object.__setattr__(self, "row", row)
        object.__setattr__(self, "fall", int(self.gravity * row))
        object.__setattr__(self, "soft_fall", int(self.soft_base * row))


@dataclass(frozen=True, slots=True)
class Curve:
    """A mode's levels: the first, the speed of each, and how lines earn the next.

    A run that starts on a high level stays there until its lines earn a higher one.
    """

    start: int
    speeds: tuple[Speed, ...]  # from level 0; the last goes on for ever
    earned: Callable[[int], int] | None = None  # the level for so many lines; None: lines earn none

    def speed(self, level: int) -> Speed:
        return self.speeds[min(level, len(self.speeds) - 1)]


@dataclass(frozen=True, slots=True)
class EvenLevels:
    """Levels of equal length: `level` ends at `first` lines, and each later one takes `each`."""

    level: int
    first: int
    each: int

    def __call__(self, lines: int) -> int:
        return self.level + 1 + (lines - self.first) // self.each


@dataclass(frozen=True, slots=True)
class GrowingLevels:
    """Levels that take ever more lines, by a table of the total that ends each, from level 1."""

    totals: tuple[int, ...]
    growth: Fraction  # past the table, a level takes this many lines times its number

    def __call__(self, lines: int) -> int:
        level, total = bisect_right(self.totals, lines) + 1, self.totals[-1]
        while level > len(self.totals) and lines >= (total := total + ceil(self.growth * level)):
            level += 1
        return level
