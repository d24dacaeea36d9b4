"""How the playfield maps onto the bits of one integer.

Cell (x, y) is bit `y * STRIDE + x`. Each row has three unused bits after its ten cells, so a
whole bitboard can be shifted by any kick without one row spilling into the next.
"""

WIDTH = 10
HEIGHT = 40
VISIBLE = 20
STRIDE = 13

ROW = (1 << WIDTH) - 1
COLUMN = sum(1 << y * STRIDE for y in range(HEIGHT))
FIELD = ROW * COLUMN

# Colours live in a second integer, four bits to a cell: 0 for none, else 1 + an index of PAINTS.
KINDS = ("I", "J", "L", "O", "S", "T", "Z")
GARBAGE = "#"
PAINTS = (*KINDS, GARBAGE)
PAINT_BITS = 4
PAINT_STRIDE = WIDTH * PAINT_BITS

Cell = tuple[int, int]


def bit(x: int, y: int) -> int:
    """Return the bitboard that has only the cell (x, y)."""
    return 1 << y * STRIDE + x


def paint(letter: str, x: int, y: int) -> int:
    """Return the colour bits that paint the cell (x, y) as `letter`."""
    return PAINTS.index(letter) + 1 << y * PAINT_STRIDE + x * PAINT_BITS


def fill_down(bits: int) -> int:
    """Return `bits` with every cell straight below one of them filled too."""
    bits |= bits >> STRIDE
    bits |= bits >> 2 * STRIDE
    bits |= bits >> 4 * STRIDE
    bits |= bits >> 8 * STRIDE
    bits |= bits >> 16 * STRIDE
    return bits | bits >> 32 * STRIDE


def full_rows(bits: int) -> tuple[int, ...]:
    """Return the y of each full row, lowest first."""
    carries = (bits + COLUMN) >> WIDTH & COLUMN  # adding 1 to a row carries only if it is full
    if not carries:
        return ()
    return tuple(y for y in range(carries.bit_length() // STRIDE + 1) if carries >> y * STRIDE & 1)


def rows_touched(mask: int, rows: tuple[int, ...]) -> tuple[int, ...]:
    """Return those of `rows` in which `mask` has a cell."""
    return tuple(y for y in rows if mask >> y * STRIDE & ROW)


def without_rows(bits: int, rows: tuple[int, ...], stride: int = STRIDE) -> int:
    """Remove `rows` (lowest first) and let those above come down."""
    for y in reversed(rows):
        cut = y * stride
        bits = bits >> cut + stride << cut | bits & (1 << cut) - 1
    return bits
