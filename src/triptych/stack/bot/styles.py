"""What the bot cares about, as tables of weights, and which table suits a position."""

from dataclasses import dataclass, replace

from triptych.stack.bot.view import View
from triptych.stack.grid import STRIDE

_DANGER_HEIGHT = 14


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    # The surface
    step: int  # for each row of difference between neighbouring columns
    cliff: int  # again, for each beyond the first
    high_cliff: int  # and beyond the second
    shaft: int  # for each row that a one-wide gap, other than the well, is deeper than one
    block: int
    tall: int  # times the square of the height above calm
    # Covered cells
    hole: int
    open_hole: int  # back, if a piece could slide in
    holed_row: int
    lid: int  # a block straight on a hole
    over_hole: int  # a block up to four rows above one
    over_top_hole: int  # a block anywhere above the holes that will be dug out next
    # Set-ups
    ready_row: int = 0  # full but for the well, up to four
    well_at: tuple[int, ...] = (0,) * 10  # by column
    notch: int = 0  # a T slot that lacks its roof
    slots: tuple[int, ...] = ()  # a T slot, by the rows that it would clear, from none
    held_t: int = 0
    chain: int = 0  # being ready for a back-to-back
    # Locks
    clears: tuple[int, ...] = (0, 0, 0, 0)  # by rows
    minis: tuple[int, ...] = (0, 0, 0)
    spins: tuple[int, ...] = (0, 0, 0)
    perfect_clear: int = 0
    back_to_back: int = 0
    combo: int = 0  # for each two clears in a row before this one
    wasted_t: int = 0
    haste: int = 10  # the percentage of each position on the way that counts


ATTACK = Style(
    step=-24, cliff=-15, high_cliff=-20, shaft=-60, block=0, tall=-10,
    hole=-150, open_hole=80, holed_row=-200, lid=-150, over_hole=-25, over_top_hole=-15,
    ready_row=50, well_at=(10, -20, 30, 40, 30, 30, 40, 30, -20, 10),
    notch=40, slots=(20, 150, 450), held_t=50, chain=150,
    clears=(-200, -160, -100, 450), minis=(-100, -60, 0), spins=(100, 650, 900),
    perfect_clear=1200, back_to_back=120, combo=100, wasted_t=-120,
)  # fmt: skip
QUADS = replace(
    ATTACK, notch=0, slots=(), held_t=0, chain=0, wasted_t=0, back_to_back=0, combo=0,
    minis=(-200, -160, 0), spins=(-200, -160, -100),
    well_at=(60, -40, 0, 0, 0, 0, 0, 0, -40, 80),
)  # fmt: skip
DIG = Style(
    step=-24, cliff=-15, high_cliff=-20, shaft=-60, block=-10, tall=-10,
    hole=-100, open_hole=50, holed_row=-300, lid=-100, over_hole=-25, over_top_hole=-60,
)  # fmt: skip
NOVICE = replace(DIG, over_hole=0, over_top_hole=0, holed_row=0, lid=-200, hole=-20)


def style_for(view: View) -> Style:
    height = view.bits.bit_length() // STRIDE + 1
    if view.aim in ("dig", "combo") or height + view.garbage >= _DANGER_HEIGHT:
        return DIG
    return ATTACK if view.aim == "attack" else QUADS
