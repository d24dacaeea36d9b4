"""The bot's evaluation of a board. Each feature is found for all cells at once, on bitboards."""

from triptych.stack.bot.styles import Style
from triptych.stack.grid import COLUMN, FIELD, ROW, STRIDE, WIDTH, full_rows, without_rows
from triptych.stack.spins import Spin

_UP, _UP_2, _UP_4, _UP_8, _UP_16 = (rows * STRIDE for rows in (1, 2, 4, 8, 16))
_ROWS = 26  # no living stack is taller, and shorter integers are quicker
_LEFT = COLUMN & (1 << _ROWS * STRIDE) - 1
_RIGHT = _LEFT << WIDTH - 1
_CARRIES = _LEFT << WIDTH
_CELLS = ROW * _LEFT
_PAIRS = _CELLS ^ _RIGHT  # cells that have a neighbour on the right
_COLUMNS = tuple(_LEFT << x for x in range(WIDTH))
_T_DOWN = 0b111 << STRIDE | 0b010
_WALLS = _LEFT | _RIGHT
_CALM_HEIGHT = 9
_QUAD = 4


def clear_value(style: Style, spin: Spin, lines: int, after: int) -> int:
    """Score a clear. `after` is the board that it leaves, which is 0 for a perfect clear."""
    values = style.clears if spin == "none" else style.spins if spin == "full" else style.minis
    return (values or style.clears)[lines - 1] + (0 if after else style.perfect_clear)


def height_value(style: Style, height: int) -> int:
    """Score a stack's height, which costs nothing until it passes the calm height."""
    return style.tall * (height - _CALM_HEIGHT) ** 2 if height > _CALM_HEIGHT else 0


def board_value(style: Style, bits: int, floor: int) -> int:
    """Score a board by a style's weights; higher is better. `bits` stands on `floor` rows.

    This is the search's inner loop, so it is kept as one function.
    """
    value = height_value(style, floor + bits.bit_length() // STRIDE + 1)
    covered = _shadow(bits)
    if style.slots and (notches := bits << 1 & bits >> 1 & ~covered):
        free = _CELLS ^ bits
        if notches := notches & (free << 1 & free >> 1) >> _UP:
            slots = notches & (bits << 1 & ~covered >> 1 | bits >> 1 & ~covered << 1) >> _UP_2
            if slots:
                # The roof of a T slot is no fault, so judge the board that the spin would leave.
                bits |= _T_DOWN << slots.bit_length() - 2
                rows = full_rows(bits)
                bits = without_rows(bits, rows)
                covered = _shadow(bits)
                value += style.slots[len(rows)]
            else:
                value += style.notch

    # The lowest column is the well, wherever it is. The surface is judged as if it were not there.
    sky = FIELD ^ covered
    y, x = divmod((sky ^ sky - 1).bit_length() - 1, STRIDE)
    well = _COLUMNS[x]
    ready = ((bits | well) + _LEFT & _CARRIES) >> y * STRIDE
    surface = covered | (covered << 1 if x else covered >> 1) & well
    steps = (surface ^ surface >> 1) & _PAIRS
    value += (
        style.well_at[x]
        + style.ready_row * min(ready.bit_count(), _QUAD)
        + style.step * steps.bit_count()
        + style.well_depth * (surface ^ covered).bit_count()
        + style.edge * (((bits ^ bits >> 1) & _PAIRS).bit_count() - (bits & _WALLS).bit_count())
        + style.block * bits.bit_count()
    )
    if cliffs := steps & steps >> _UP:
        shafts = (surface << 1 | _LEFT) & (surface >> 1 | _RIGHT) & ~surface
        value += (
            style.cliff * cliffs.bit_count()
            + style.high_cliff * (cliffs & cliffs >> _UP).bit_count()
            + style.shaft * (shafts & shafts >> _UP).bit_count()
        )
    if holes := covered ^ bits:
        over = holes << _UP | holes << _UP_2
        over |= over << _UP_2
        top = holes.bit_length() // STRIDE * STRIDE
        top_holes = holes >> top
        lower = holes ^ top_holes << top
        second = lower.bit_length() // STRIDE * STRIDE
        value += (
            style.hole * holes.bit_count()
            + style.open_hole * (holes & (sky << 1 & sky << 2 | sky >> 1 & sky >> 2)).bit_count()
            + style.holed_row * (holes + _CELLS & _CARRIES).bit_count()
            + style.lid * (holes & bits >> _UP).bit_count()
            + style.over_hole * (over & bits).bit_count()
            + style.over_top_hole * (top_holes * _LEFT & bits >> top).bit_count()
            + style.over_next_hole * ((lower >> second) * _LEFT & bits >> second).bit_count()
        )
    return value


def _shadow(bits: int) -> int:
    """`grid.fill_down`, for a stack no taller than 32."""
    bits |= bits >> _UP
    bits |= bits >> _UP_2
    bits |= bits >> _UP_4
    bits |= bits >> _UP_8
    return bits | bits >> _UP_16
