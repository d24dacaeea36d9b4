"""The five CPU opponents."""

from collections.abc import Mapping
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.stack.bot.pilot import Pace
from triptych.stack.bot.planner import Skill
from triptych.stack.bot.styles import DIG, NOVICE


class Level(NamedTuple):
    pace: Pace
    skill: Skill


LEVELS: Mapping[int, Level] = {
    1: Level(Pace(20, 100), Skill(1, 1, holds=False, tucks=False, slip_percent=15, style=NOVICE)),
    2: Level(Pace(9, 40), Skill(1, 1, tucks=False, slip_percent=3, style=DIG)),
    3: Level(Pace(4, 15), Skill(2, 2)),
    4: Level(Pace(1, 6), Skill(3, 3)),
    5: Level(Pace(0), Skill(8, 5)),
}


def cpu_level(level: int) -> Level:
    if level not in LEVELS:
        raise BadValue(f"a CPU level is from 1 to {len(LEVELS)}, not {quoted(level)}")
    return LEVELS[level]
