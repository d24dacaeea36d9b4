"""A bot that thinks as it plays: a planner and a pilot in one process."""

from typing import Self

from triptych.stack.bot.levels import cpu_level
from triptych.stack.bot.pilot import Pace, Pilot
from triptych.stack.bot.planner import Planner, Skill
from triptych.stack.game import Game


class Bot:
    """Plays any game that has BOT_HANDLING: `game.tick(bot.inputs(game))`."""

    def __init__(self, ticks_a_tap: int = 4, width: int = 6, depth: int = 5) -> None:
        self._pilot = Pilot(Pace(ticks_a_tap), Planner(Skill(width, depth)).plan)

    @classmethod
    def of(cls, pace: Pace, skill: Skill) -> Self:
        bot = cls()
        bot._pilot = Pilot(pace, Planner(skill).plan)
        return bot

    def inputs(self, game: Game) -> list[str]:
        return self._pilot.inputs(game)


def cpu_bot(level: int) -> Bot:
    """The opponent of a CPU Battle, from level 1 to 5."""
    return Bot.of(*cpu_level(level))
