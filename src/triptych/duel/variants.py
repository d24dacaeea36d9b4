"""The five boards. They share one turn logic, and differ only in what is written here."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from triptych.duel.events import Direction, Grew, Shifted
from triptych.duel.grid import Grid
from triptych.duel.nested import Nested

Board = Grid | Nested

DAY = 24 * 60 * 60
BLITZ_SECONDS = 300
DIRECTIONS: tuple[Direction, ...] = ("down", "up", "right", "left")  # by the slot


@dataclass(frozen=True, slots=True)
class Shift:
    """Shifting Board's change: every few rounds, all marks move a cell as the slot picks."""

    every: int  # rounds

    def __call__(
        self, grid: Grid, round: int, correct: bool, slot: int
    ) -> tuple[Grid, Shifted] | None:
        if round % self.every:
            return None
        direction = DIRECTIONS[slot % len(DIRECTIONS)]
        return grid.shifted(direction), Shifted(direction)

    def rounds_left(self, grid: Grid, rounds: int) -> int | None:
        """Return the rounds until the next shift, counting the one being played."""
        return self.every - rounds % self.every


@dataclass(frozen=True, slots=True)
class Grow:
    """Scale Up's change: a right answer brings the board up to the size that is due."""

    sizes: tuple[tuple[int, int], ...]  # pairs of a round, and the size due from then on

    def __call__(
        self, grid: Grid, round: int, correct: bool, slot: int
    ) -> tuple[Grid, Grew] | None:
        size = self.size_due(round)
        return (grid.grown(size), Grew(size)) if correct and size > grid.size else None

    def size_due(self, round: int) -> int:
        """Return the size that the board is due by a round, or 0 before it first grows."""
        return max((size for first, size in self.sizes if round >= first), default=0)

    def rounds_left(self, grid: Grid, rounds: int) -> int | None:
        """Return the rounds until it can next grow, counting this one, or None at full size."""
        first = next((first for first, size in self.sizes if size > grid.size), None)
        return None if first is None else max(first - rounds, 1)


@dataclass(frozen=True, slots=True)
class Variant:
    """One of the five boards: how it starts, how it changes, and its turn limit."""

    start: Board
    change: Shift | Grow | None = None  # after each round
    turn_seconds: int = DAY


VARIANTS: Mapping[str, Variant] = MappingProxyType({
    "classic": Variant(Grid()),
    "shifting": Variant(Grid(), Shift(every=3)),
    "scaleup": Variant(Grid(), Grow(sizes=((4, 4), (9, 5)))),
    "blitz": Variant(Grid(), turn_seconds=BLITZ_SECONDS),
    "ultimate": Variant(Nested()),
})  # fmt: skip
