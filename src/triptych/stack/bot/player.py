"""A bot that thinks as it plays: a planner and a pilot in one process."""

from triptych.stack.bot.executor import PlanExecutor
from triptych.stack.bot.levels import cpu_level
from triptych.stack.bot.planner import FLAWLESS, Flaws, Planner
from triptych.stack.cpu_options import AUTO
from triptych.stack.game import Game
from triptych.stack.parts.garbage import ComboWell, Dig, Tide
from triptych.stack.parts.inbox import Inbox
from triptych.stack.parts.sections import Sections

_ENDINGS = (ComboWell, Inbox, Sections)  # parts that end a game which has no goal
_PIECES_A_ROW = 4  # digging takes under three; the rest is for catching up


class Bot:
    """Plays any game that has BOT_HANDLING: `game.tick(bot.inputs(game))`.

    It looks `depth` pieces ahead and keeps the best `width` boards at each.
    """

    def __init__(
        self,
        ticks_a_tap: int = 4,
        width: int = 6,
        depth: int = 5,
        ticks_a_piece: int = 1,
        flaws: Flaws = FLAWLESS,
    ) -> None:
        self._pilot = PlanExecutor(ticks_a_tap, ticks_a_piece, Planner(width, depth, flaws).plan)

    def inputs(self, game: Game) -> list[str]:
        return self._pilot.inputs(game)


def cpu_bot(level: int, speed: str | float = AUTO) -> Bot:
    """The opponent of a CPU Battle, from level 1 to 5, at so many pieces a second or its own."""
    return Bot(*cpu_level(level, speed))


def bot_for(game: Game) -> Bot:
    """One that thinks hard in a short game, and takes its ease in one that could last for hours."""
    if tide := game.part(Tide):
        return Bot(ticks_a_tap=3, width=3, depth=3, ticks_a_piece=tide.period // _PIECES_A_ROW)
    if game.part(Dig):
        return Bot(width=12, depth=6)
    if game.rules.goal or any(isinstance(part, _ENDINGS) for part in game.parts):
        return Bot()
    return Bot(ticks_a_tap=7, width=5, depth=4)
