"""The board: the blocks that have locked, and the questions that rules ask about them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from triptych.core.errors import BadValue, quoted
from triptych.stack import grid
from triptych.stack.grid import FIELD, HEIGHT, PAINT_BITS, PAINT_STRIDE, PAINTS, ROW, STRIDE, WIDTH
from triptych.stack.piece import Piece

EMPTY = "."
_PAINT_CELL = (1 << PAINT_BITS) - 1
_PAINT_ROW = (1 << PAINT_STRIDE) - 1
_UNCOLOURED = str.maketrans(dict.fromkeys(PAINTS, grid.GARBAGE))


class Board:
    """The locked blocks, as a read-only bitboard. Methods that edit it return a new board.

    Boards are equal when the same cells are filled, whatever their colours.
    """

    __slots__ = ("bits", "paint")

    def __init__(self, bits: int = 0, paint: int = 0) -> None:
        self.bits = bits
        self.paint = paint

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Board":
        """Build a board from rows of text, top row first, with the last resting on the floor.

        `.` is an empty cell, and `#` or a piece's letter is a filled one. Raises BadValue.
        """
        listed = rows.split() if isinstance(rows, str) else list(rows)
        if len(listed) > HEIGHT:
            raise BadValue(f"a board has at most {HEIGHT} rows, not {len(listed)}")
        bits = paint = 0
        for y, row in enumerate(reversed(listed)):
            if len(row) != WIDTH or not set(row) <= {EMPTY, *PAINTS}:
                marks = EMPTY + "".join(PAINTS)
                raise BadValue(f"a row is {WIDTH} characters out of {marks}, not {quoted(row)}")
            for x, letter in enumerate(row):
                if letter != EMPTY:
                    bits |= grid.bit(x, y)
                    paint |= grid.paint(letter, x, y)
        return cls(bits, paint)

    def rows(self, *, letters: bool = False) -> list[str]:
        """Return all 40 rows, top first, in `.` and `#`, or with `letters` in pieces' letters."""
        rows = [self.row_letters(y) for y in reversed(range(HEIGHT))]
        return rows if letters else [row.translate(_UNCOLOURED) for row in rows]

    def stack_rows(self) -> list[str]:
        """Return the rows in letters from the highest block down, as `from_rows` takes them."""
        return [self.row_letters(y) for y in reversed(range(self.height))]

    def row_letters(self, y: int) -> str:
        return _letters(self.bits >> y * STRIDE & ROW, self.paint >> y * PAINT_STRIDE & _PAINT_ROW)

    def blocks(self) -> Iterator[tuple[int, int, str]]:
        """Yield the (x, y, letter) of each filled cell."""
        for y in range(self.height):
            for x, letter in enumerate(self.row_letters(y)):
                if letter != EMPTY:
                    yield x, y, letter

    @property
    def height(self) -> int:
        """The number of rows up to and including the highest block."""
        return (self.bits.bit_length() + STRIDE - 1) // STRIDE

    def fits(self, piece: Piece) -> bool:
        """Whether `piece` overlaps no block."""
        return not piece.mask & self.bits

    def rests(self, piece: Piece) -> bool:
        """Whether `piece` stands on the floor or on a block."""
        return not piece.bottom or bool(piece.mask >> STRIDE & self.bits)

    def drop_distance(self, piece: Piece) -> int:
        """Return the number of rows that `piece` can fall."""
        bits, bottom = self.bits, piece.bottom
        rows = bottom - (bits.bit_length() + STRIDE - 1) // STRIDE  # open air needs no testing
        if rows < 0:
            rows = 0
        below = piece.mask >> (rows + 1) * STRIDE
        while rows < bottom and not below & bits:
            below >>= STRIDE
            rows += 1
        return rows

    def dropped(self, piece: Piece) -> Piece:
        """Return `piece` where it would land."""
        return piece.shape.piece_at(piece.at - self.drop_distance(piece) * STRIDE)

    def with_piece(self, piece: Piece) -> "Board":
        """Return the board with `piece` locked on it. Full rows are not removed."""
        return Board(self.bits | piece.mask, self.paint | piece.paint)

    def raised(self, rows: Iterable[int]) -> "Board":
        """Return the board with rows of garbage pushed in from below, each given as bits.

        The result may be taller than the field; `cropped` cuts it back.
        """
        bits, paint = self.bits, self.paint
        for row in rows:
            bits, paint = bits << STRIDE | row, paint << PAINT_STRIDE
        return Board(bits, paint)

    def cropped(self) -> "Board":
        """Return the board without the rows that are above the field."""
        return Board(self.bits & FIELD, self.paint & (1 << HEIGHT * PAINT_STRIDE) - 1)

    def with_cell(self, x: int, y: int, letter: str) -> "Board":
        """Return the board with one cell painted as `letter`, or emptied if that is `.`."""
        bits = self.bits & ~grid.bit(x, y)
        paint = self.paint & ~(_PAINT_CELL << y * PAINT_STRIDE + x * PAINT_BITS)
        if letter == EMPTY:
            return Board(bits, paint)
        return Board(bits | grid.bit(x, y), paint | grid.paint(letter, x, y))

    def without_rows(self, rows: tuple[int, ...]) -> "Board":
        return Board(
            grid.without_rows(self.bits, rows), grid.without_rows(self.paint, rows, PAINT_STRIDE)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.bits == other.bits

    def __hash__(self) -> int:
        return hash(self.bits)

    def __repr__(self) -> str:
        return f"Board.from_rows({self.rows()[HEIGHT - self.height :]})"


@lru_cache(maxsize=256)
def _letters(bits: int, paint: int) -> str:
    """Spell one row. A block with no paint is garbage."""
    codes = (paint >> x * PAINT_BITS & _PAINT_CELL for x in range(WIDTH))
    return "".join(
        (PAINTS[code - 1] if code else grid.GARBAGE) if bits >> x & 1 else EMPTY
        for x, code in enumerate(codes)
    )
