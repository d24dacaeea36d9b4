"""The 8x8 board as a value. A cell is `8 * row + column`, counted from the top left.

Sets of cells are bit masks, so that every line or swap of a colour is found at once.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.core.rng import Rng
from triptych.sentinel.colours import COLOURS, Colour

SIZE = 8
CELLS = SIZE * SIZE
STONES = "YRGBNV"  # in the order of COLOURS
DYNAMITE, BOMB, EMPTY = "*", "@", "."
BONUSES = DYNAMITE + BOMB
COLOUR_OF: dict[str, Colour] = dict(zip(STONES, COLOURS, strict=True))
STONE_OF = {colour: stone for stone, colour in COLOUR_OF.items()}

_ALL = (1 << CELLS) - 1
_FIRST_COLUMN = _ALL // 0xFF
_NOT_FIRST, _NOT_LAST = _ALL ^ _FIRST_COLUMN, _ALL ^ _FIRST_COLUMN << SIZE - 1
_PIECES = STONES + BONUSES + EMPTY
_BINARY = {
    wanted: str.maketrans({piece: "01"[piece in wanted] for piece in _PIECES})
    for wanted in (*STONES, STONES, BONUSES)
}


class Match(NamedTuple):
    """Three or more stones of one colour in a line, or several such lines that touch."""

    colour: Colour
    cells: tuple[int, ...]  # top left first


class Swap(NamedTuple):
    """A legal swap of two neighbouring cells, and the matches that it would make."""

    first: int
    second: int
    sizes: dict[Colour, int]  # of the matches that it makes

    @property
    def code(self) -> str:
        """The input that makes this swap."""
        return f"swap/{self.first}/{self.second}"


def cells_in(mask: int) -> Iterator[int]:
    """Yield the cells of a mask, from the top left."""
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def mask_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in set(cells))


@cache
def square(centre: int, reach: int) -> int:
    """Return a mask of the cells up to `reach` from `centre`, as far as the board goes."""
    row, column = divmod(centre, SIZE)
    return mask_of(
        cell
        for cell in range(CELLS)
        if abs(cell // SIZE - row) <= reach and abs(cell % SIZE - column) <= reach
    )


def adjacent(first: int, second: int) -> bool:
    return bool(_spread(1 << first) >> second & 1) and first != second


@dataclass(frozen=True)
class Board:
    """The stones and bonuses in the 64 cells. It never changes: an edit returns a new board."""

    cells: str  # a letter for each

    @classmethod
    def from_rows(cls, rows: Iterable[str] | str) -> "Board":
        """Build a board from eight rows of letters, top row first. Raises BadValue.

        Stones are YRGBNV (N is brown), dynamite is `*` and a bomb is `@`.
        """
        listed = rows.split() if isinstance(rows, str) else list(rows)
        for row in listed:
            if not isinstance(row, str) or len(row) != SIZE or set(row) - set(STONES + BONUSES):
                raise BadValue(f"a row is {SIZE} of {STONES}{BONUSES}, not {quoted(row)}")
        if len(listed) != SIZE:
            raise BadValue(f"a board has {SIZE} rows, not {len(listed)}")
        return cls("".join(listed))

    @classmethod
    def dealt(cls, rng: Rng, locked: int = 0) -> "Board":
        """Deal a random board that has no match, and at least one swap outside `locked`."""
        while True:
            cells = ""
            for cell in range(CELLS):
                beside = cells[-2:] if cell % SIZE > 1 else ""
                above = cells[-2 * SIZE :: SIZE] if cell >= 2 * SIZE else ""
                cells += rng.choice([stone for stone in STONES if stone * 2 not in (beside, above)])
            if (board := cls(cells)).can_swap(locked):
                return board

    def rows(self) -> list[str]:
        """Return the eight rows, top first, in the letters that `from_rows` takes."""
        return [self.cells[start : start + SIZE] for start in range(0, CELLS, SIZE)]

    @cached_property
    def stones(self) -> dict[Colour, int]:
        """Each colour's stones, as a mask of cells."""
        return {colour: self._mask(stone) for stone, colour in COLOUR_OF.items()}

    @cached_property
    def bonuses(self) -> int:
        """The dynamite and bombs, as a mask of cells."""
        return self._mask(BONUSES)

    def matches(self) -> list[Match]:
        """List the matches, by colour and then from the top left. Touching lines count as one."""
        found = []
        for colour, mask in self.stones.items():
            lined = _lined(mask)
            while lined:
                group = _group(lined & -lined, lined)
                found.append(Match(colour, tuple(cells_in(group))))
                lined ^= group
        return found

    def can_swap(self, locked: int = 0, colour: Colour | None = None) -> bool:
        """Whether any swap makes a match, or one of `colour`."""
        colours = (colour,) if colour else COLOURS
        return any(next(self._steps(each, locked), None) for each in colours)

    def swaps(self, locked: int = 0) -> list[Swap]:
        """List the swaps that make a match without moving a `locked` cell."""
        found: dict[tuple[int, int], dict[Colour, int]] = {}
        for colour, mask in self.stones.items():
            for source, target in self._steps(colour, locked):
                size = _group(1 << target, _lined(mask ^ 1 << source | 1 << target)).bit_count()
                found.setdefault((min(source, target), max(source, target)), {})[colour] = size
        return [Swap(first, second, found[first, second]) for first, second in sorted(found)]

    def swapped(self, first: int, second: int) -> "Board":
        return self.put({first: self.cells[second], second: self.cells[first]})

    def put(self, pieces: dict[int, str]) -> "Board":
        """Return the board with some cells replaced."""
        cells = list(self.cells)
        for cell, piece in pieces.items():
            cells[cell] = piece
        return Board("".join(cells))

    def settled(self, rng: Rng | None) -> tuple["Board", tuple[int, ...]]:
        """Let the pieces fall into the gaps. Return the board, and how far each piece fell.

        The cells left at the top are refilled from `rng`, or stay empty if it is None.
        """
        cells, falls = list(self.cells), [0] * CELLS
        for column in range(SIZE):
            if EMPTY not in self.cells[column::SIZE]:
                continue
            gaps = 0
            for cell in range(CELLS - SIZE + column, -1, -SIZE):
                if self.cells[cell] == EMPTY:
                    gaps += 1
                else:
                    cells[cell + gaps * SIZE], falls[cell + gaps * SIZE] = self.cells[cell], gaps
            for cell in range(column, gaps * SIZE, SIZE):
                cells[cell], falls[cell] = rng.choice(STONES) if rng else EMPTY, gaps
        return Board("".join(cells)), tuple(falls)

    def _mask(self, pieces: str) -> int:
        return int(self.cells.translate(_BINARY[pieces])[::-1], 2)

    def _steps(self, colour: Colour, locked: int) -> Iterator[tuple[int, int]]:
        """Each stone of `colour` and a neighbouring cell in which it would complete a line."""
        own = self.stones[colour]
        left, right = own << 1 & _NOT_FIRST, own >> 1 & _NOT_LAST  # cells with one on that side
        up, down = own << SIZE, own >> SIZE
        two_left, two_right = left & left << 1, right & right >> 1
        two_up, two_down = up & up << SIZE, down & down >> SIZE
        across, upright = two_left | two_right | left & right, two_up | two_down | up & down
        others = self._mask(STONES) & ~(own | locked)
        for offset, targets in (
            (-1, left & (two_right | upright)),
            (1, right & (two_left | upright)),
            (-SIZE, up & (two_down | across)),
            (SIZE, down & (two_up | across)),
        ):
            for target in cells_in(targets & others):
                if not locked >> target + offset & 1:
                    yield target + offset, target


def _lined(mask: int) -> int:
    """Return the cells of `mask` that are in a line of three or more."""
    across = mask & mask << 1 & _NOT_FIRST & mask >> 1 & _NOT_LAST  # the middles of threes
    upright = mask & mask << SIZE & mask >> SIZE
    return across | across << 1 | across >> 1 | upright | upright << SIZE | upright >> SIZE


def _spread(mask: int) -> int:
    """Return `mask` with the four neighbours of each of its cells."""
    return mask | mask << 1 & _NOT_FIRST | mask >> 1 & _NOT_LAST | mask << SIZE | mask >> SIZE


def _group(seed: int, within: int) -> int:
    """Return the cells of `within` that are connected to `seed`."""
    while (grown := _spread(seed) & within) != seed:
        seed = grown
    return seed
