"""How much the bot likes a board: flat, with the right column open and a slot for the T."""

from triptych.stack.grid import COLUMN, FIELD, ROW, STRIDE, WIDTH, fill_down
from triptych.stack.spins import Spin

_WELL = COLUMN << WIDTH - 1
_NEIGHBOURS = (ROW >> 2) * COLUMN  # columns whose right-hand neighbour is also part of the stack
_LEFT_WALL = COLUMN
_BESIDE_WELL = COLUMN << WIDTH - 2
_CALM_HEIGHT = 10  # above this, any clear is welcome

_HOLE = -420
_ROW_WITH_HOLES = -260
_OVER_HOLE = -36
_STEP = -22
_CLIFF = -26  # for each row that a step is taller than two
_SHAFT = -90  # for each row that a one-wide gap is deeper than one
_IN_WELL = -70
_TALL = -7  # times the square of the height above calm, for each row's worth of blocks up there
_T_SLOT = 800
_T_SLOT_ROW = 170  # for each of its two rows that the T would complete

_CLEARS: dict[tuple[Spin, int], int] = {
    ("none", 1): -230,
    ("none", 2): -200,
    ("none", 3): -120,
    ("none", 4): 520,
    ("mini", 1): -120,
    ("mini", 2): -60,
    ("full", 1): 60,
    ("full", 2): 900,
    ("full", 3): 1200,
}
_PERFECT_CLEAR = 1500


def clear_value(spin: Spin, lines: int, after: int) -> int:
    return _CLEARS[spin, lines] + (0 if after else _PERFECT_CLEAR)


def board_value(bits: int, t_soon: bool) -> int:
    covered = fill_down(bits)
    steps = (covered ^ covered >> 1) & _NEIGHBOURS
    shafts = (covered << 1 | _LEFT_WALL) & (covered >> 1 | _BESIDE_WELL) & ~(covered | _WELL)
    value = (
        _STEP * steps.bit_count()
        + _CLIFF * (steps & steps >> 2 * STRIDE).bit_count()
        + _SHAFT * (shafts & shafts >> STRIDE & FIELD).bit_count()
        + _IN_WELL * (covered & _WELL).bit_count()
    )
    if high := covered >> _CALM_HEIGHT * STRIDE:
        excess = high.bit_length() // STRIDE + 1
        value += _TALL * excess * (high.bit_count() + 2 * excess)
    if holes := covered ^ bits:
        over = holes << STRIDE | holes << 2 * STRIDE
        over |= over << 2 * STRIDE
        value += (
            _HOLE * holes.bit_count()
            + _ROW_WITH_HOLES * ((holes + FIELD) >> WIDTH & COLUMN).bit_count()
            + _OVER_HOLE * (over & bits).bit_count()
        )
        if t_soon and not high:
            value += _t_slot_value(bits, covered)
    return value


def _t_slot_value(bits: int, covered: int) -> int:
    """A notch for the T's point, three free cells above it, and a roof over just one side."""
    free = FIELD ^ bits
    notch = bits << 1 & bits >> 1 & ~covered & FIELD
    bar = (free << 1 & free >> 1) >> STRIDE
    roof = (bits << 1 & ~covered >> 1 | bits >> 1 & ~covered << 1) >> 2 * STRIDE
    slots = notch & bar & roof
    if not slots:
        return 0
    y = (slots.bit_length() - 1) // STRIDE
    low, high = bits >> y * STRIDE & ROW, bits >> (y + 1) * STRIDE & ROW
    complete = (low.bit_count() == WIDTH - 1) + (high.bit_count() == WIDTH - 3)
    return _T_SLOT + _T_SLOT_ROW * complete
