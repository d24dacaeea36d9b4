"""What a level's number decides."""

from math import isqrt
from typing import NamedTuple

from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.tuning import TUNING, Tuning

MAX_LEVEL = 99_999


class Level(NamedTuple):
    """The numbers of one level: its enemies' strength, its pay, and how it is won."""

    number: int
    health: int  # of a plain enemy
    damage: int  # of a plain shot
    bounty: int  # the unit of credits
    spawn_ticks: int
    colours: tuple[Colour, ...]  # of its small enemies
    steps: int  # in the combination; none on a boss level
    boss_effects: int  # none on a regular level
    boss_health_percent: int

    @property
    def has_boss(self) -> bool:
        return self.boss_effects > 0


def level_at(number: int, tuning: Tuning = TUNING) -> Level:
    """Work out the level that has this number."""
    table = tuning.levels
    boss = number > table.last or number % table.boss_every == 0
    spawn = max(table.quickest_spawn, table.slowest_spawn - number // table.levels_a_spawn_tick)
    steps = min(table.steps_over_level + number, table.steps_over_root + isqrt(number))
    return Level(
        number=number,
        health=_polynomial(table.health, number),
        damage=_polynomial(table.damage, number),
        bounty=_polynomial(table.bounty, number),
        spawn_ticks=spawn * table.boss_spawn_percent // 100 if boss else spawn,
        colours=COLOURS[: table.first_colours + number // table.levels_a_colour],
        steps=0 if boss else steps,
        boss_effects=min(len(COLOURS), -(-number // table.levels_an_effect)) if boss else 0,
        boss_health_percent=_polynomial(table.boss_health_percent, min(number, table.last)),
    )


def _polynomial(coefficients: tuple[int, ...], level: int) -> int:
    return sum(factor * level**degree for degree, factor in enumerate(coefficients))
