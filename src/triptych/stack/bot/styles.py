"""What the bot cares about, as tables of weights, and which table suits a position."""

from collections.abc import Mapping
from dataclasses import dataclass

from triptych.stack.bot.view import Aim, View
from triptych.stack.grid import STRIDE

_DANGER_HEIGHT = 14


@dataclass(frozen=True, slots=True, eq=False)
class Style:
    """The weights by which the bot scores boards and locks. A positive weight is a reward."""

    # The surface
    step: int  # for each row of difference between neighbouring columns
    cliff: int  # again, for each beyond the first
    high_cliff: int  # and beyond the second
    shaft: int  # for each row that a one-wide gap, other than the well, is deeper than one
    edge: int  # a block beside an empty cell, less the blocks against a wall
    block: int
    well_depth: int
    tall: int  # times the square of the height above calm
    # Covered cells
    hole: int
    open_hole: int  # a refund, for a hole that a piece could slide into
    holed_row: int
    lid: int  # a block straight on a hole
    over_hole: int  # a block up to four rows above one
    over_top_hole: int  # a block anywhere above the holes that will be dug out next
    over_next_hole: int  # and above those in the row after that
    # Set-ups
    ready_row: int = 0  # full but for the well, up to four
    well_at: tuple[int, ...] = (0,) * 10  # by column
    notch: int = 0  # a T slot that lacks its roof
    slots: tuple[int, ...] = ()  # a T slot, by the rows that it would clear, from none
    held_t: int = 0
    chain: int = 0  # being ready for a back-to-back
    # Locks
    clears: tuple[int, ...] = (0, 0, 0, 0)  # by rows
    minis: tuple[int, ...] = ()  # if they differ
    spins: tuple[int, ...] = ()
    perfect_clear: int = 0
    back_to_back: int = 0
    combo: int = 0  # for each row of attack that the combo adds
    dug: int = 0  # for each row of garbage cleared
    wasted_t: int = 0
    haste: int = 0  # the percentage of each position on the way that counts


# These four were tuned by an evolution strategy, each on the games that it is used for.
ATTACK = Style(
    step=-24, cliff=2, high_cliff=-36, shaft=-55, edge=-43, block=-1, well_depth=2, tall=-18,
    hole=1, open_hole=116, holed_row=-260, lid=-75, over_hole=-35,
    over_top_hole=-32, over_next_hole=7,
    ready_row=28, well_at=(-43, -35, 39, 64, 50, 50, 64, 39, -35, -43),
    notch=151, slots=(154, 208, 444), held_t=89, chain=283,
    clears=(-165, -76, -10, 347), minis=(-90, -60), spins=(259, 597, 875),
    perfect_clear=1200, back_to_back=148, combo=180, wasted_t=-193, haste=0,
)  # fmt: skip
QUADS = Style(
    step=-11, cliff=-20, high_cliff=-20, shaft=-23, edge=-8, block=-3, well_depth=12, tall=-9,
    hole=-229, open_hole=127, holed_row=-198, lid=-107, over_hole=-11,
    over_top_hole=-21, over_next_hole=-8,
    ready_row=48, well_at=(250, -24, 23, 0, 0, 0, 0, 23, -24, 250),
    clears=(-326, -199, -91, 559),
    haste=11,
)  # fmt: skip
CAUTION = Style(
    step=-10, cliff=-11, high_cliff=-6, shaft=-85, edge=-22, block=1, well_depth=-2, tall=-8,
    hole=-69, open_hole=80, holed_row=-220, lid=-133, over_hole=-20,
    over_top_hole=-24, over_next_hole=-4,
    ready_row=43, well_at=(179, -72, 18, 0, 0, 0, 0, 18, -72, 179),
    clears=(-97, -119, -18, 529),
    haste=15,
)  # fmt: skip
DIG = Style(
    step=-16, cliff=-11, high_cliff=-13, shaft=-37, edge=-55, block=-6, well_depth=3, tall=-6,
    hole=-53, open_hole=91, holed_row=-253, lid=-124, over_hole=-11,
    over_top_hole=-83, over_next_hole=-15,
    ready_row=-13, well_at=(-6, -19, 0, 0, 0, 0, 0, 0, -19, -6),
    clears=(-26, -21, 0, 0),
    combo=-7, dug=27, haste=1,
)  # fmt: skip

# Takes any clear that comes. It tries to make no hole, but piles more blocks on any that it has.
NOVICE = Style(
    step=-30, cliff=-10, high_cliff=-10, shaft=-40, edge=-10, block=-6, well_depth=0, tall=-10,
    hole=-40, open_hole=0, holed_row=0, lid=-250, over_hole=0,
    over_top_hole=0, over_next_hole=0,
    clears=(150, 200, 250, 300),
)  # fmt: skip

_STYLES: Mapping[Aim, Style] = {
    "attack": ATTACK,
    "quads": QUADS,
    "caution": CAUTION,
    "dig": DIG,
    "combo": DIG,  # only once nothing clears
}


def style_for(view: View, depth: int) -> Style:
    """Choose the weights for a position: digging when the stack is high, else the mode's aim."""
    if view.bits.bit_length() // STRIDE + 1 + view.waiting >= _DANGER_HEIGHT:
        return DIG
    if view.aim == "attack" and depth == 1:  # a bot that reads no previews buries its T slots
        return QUADS
    return _STYLES[view.aim]
