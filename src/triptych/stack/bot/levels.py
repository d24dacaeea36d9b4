"""The five CPU opponents."""

from collections.abc import Mapping
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.stack.bot.planner import FLAWLESS, Flaws
from triptych.stack.bot.styles import DIG, NOVICE


class Level(NamedTuple):
    """The arguments of a `Bot`."""

    ticks_a_tap: int
    width: int
    depth: int
    ticks_a_piece: int
    flaws: Flaws = FLAWLESS


_FUMBLING = Flaws(holds=False, tucks=False, slip_percent=11, style=NOVICE)
_PLAIN = Flaws(tucks=False, slip_percent=3, style=DIG)  # keeps low, but builds nothing

LEVELS: Mapping[int, Level] = {
    1: Level(ticks_a_tap=20, ticks_a_piece=100, width=1, depth=1, flaws=_FUMBLING),
    2: Level(ticks_a_tap=9, ticks_a_piece=40, width=1, depth=1, flaws=_PLAIN),
    3: Level(ticks_a_tap=4, ticks_a_piece=15, width=2, depth=2),
    4: Level(ticks_a_tap=2, ticks_a_piece=6, width=3, depth=3),
    5: Level(ticks_a_tap=0, ticks_a_piece=1, width=8, depth=6),
}


def cpu_level(level: int) -> Level:
    if level not in LEVELS:
        raise BadValue(f"a CPU level is from 1 to {len(LEVELS)}, not {quoted(level)}")
    return LEVELS[level]
