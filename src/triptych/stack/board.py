"""The locked blocks."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from triptych.core.errors import BadValue, quoted
from triptych.stack import grid
from triptych.stack.grid import HEIGHT, PAINT_BITS, PAINT_STRIDE, PAINTS, ROW, STRIDE, WIDTH
from triptych.stack.piece import Piece

_EMPTY = "."
_PAINT_ROW = (1 << PAINT_STRIDE) - 1
_UNCOLOURED = str.maketrans(dict.fromkeys(PAINTS, grid.GARBAGE))


class Board:
    """A read-only bitboard. Boards are equal when the same cells are filled, in any colour."""

    __slots__ = ("bits", "paint")

    def __init__(self, bits: int = 0, paint: int = 0) -> None:
        self.bits = bits
        self.paint = paint

    @classmethod
    def from_rows(cls, rows: Iterable[str]) -> "Board":
        """Top row first, resting on the floor. `.` is empty; `#` or a piece's letter is filled."""
        listed = rows.split() if isinstance(rows, str) else list(rows)
        if len(listed) > HEIGHT:
            raise BadValue(f"a board has at most {HEIGHT} rows, not {len(listed)}")
        bits = paint = 0
        for y, row in enumerate(reversed(listed)):
            if len(row) != WIDTH or not set(row) <= {_EMPTY, *PAINTS}:
                marks = _EMPTY + "".join(PAINTS)
                raise BadValue(f"a row is {WIDTH} characters out of {marks}, not {quoted(row)}")
            for x, letter in enumerate(row):
                if letter != _EMPTY:
                    bits |= grid.bit(x, y)
                    paint |= grid.paint(letter, x, y)
        return cls(bits, paint)

    def rows(self, *, letters: bool = False) -> list[str]:
        """All 40 rows, top first, in `.` and `#`; with `letters`, blocks name their piece."""
        rows = [self.row_letters(y) for y in reversed(range(HEIGHT))]
        return rows if letters else [row.translate(_UNCOLOURED) for row in rows]

    def row_letters(self, y: int) -> str:
        return _letters(self.bits >> y * STRIDE & ROW, self.paint >> y * PAINT_STRIDE & _PAINT_ROW)

    def blocks(self) -> Iterator[tuple[int, int, str]]:
        """(x, y, letter) of each filled cell."""
        for y in range(self.height):
            for x, letter in enumerate(self.row_letters(y)):
                if letter != _EMPTY:
                    yield x, y, letter

    @property
    def height(self) -> int:
        """The number of rows up to and including the highest block."""
        return (self.bits.bit_length() + STRIDE - 1) // STRIDE

    def fits(self, piece: Piece) -> bool:
        return not piece.mask & self.bits

    def drop_distance(self, piece: Piece) -> int:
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
        """Where `piece` would land: its ghost."""
        return piece.shape.must(piece.at - self.drop_distance(piece) * STRIDE)

    def with_piece(self, piece: Piece) -> "Board":
        return Board(self.bits | piece.mask, self.paint | piece.paint)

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
    """A block with no paint is garbage."""
    codes = (paint >> x * PAINT_BITS & (1 << PAINT_BITS) - 1 for x in range(WIDTH))
    return "".join(
        (PAINTS[code - 1] if code else grid.GARBAGE) if bits >> x & 1 else _EMPTY
        for x, code in enumerate(codes)
    )
