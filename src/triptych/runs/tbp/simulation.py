"""`sim`, with someone else's bot in the first seat."""

from collections.abc import Callable
from contextlib import closing

from triptych import stack
from triptych.core.options import Options
from triptych.core.ticks import MINUTE, SECOND
from triptych.runs.bot_play import stack_play
from triptych.runs.registry import Playable
from triptych.runs.tbp.player import TbpPlayer, check_rules
from triptych.runs.tbp.process import words_of

_TICKS_A_PIECE = SECOND // 4


def simulate_tbp_bot(
    command: str,
    mode: str,
    seed: int,
    options: Options,
    max_ticks: int,
    watch: Callable[[Playable], None] | None = None,
) -> tuple[Playable, str]:
    """Run a game of Stack with an outside bot, and return it with how the bot failed, if it did."""
    check_rules(stack.new_game(mode, seed, **options))  # type: ignore[arg-type]
    with closing(TbpPlayer(words_of(command), _TICKS_A_PIECE, waits=True)) as bot:
        heaping = 0  # ticks; some modes cannot be lost
        for ticks, played in enumerate(stack_play(mode, seed, options, bot)):
            if watch and ticks:
                watch(played)
            heaping += bool(bot.failure)
            if ticks >= max_ticks or heaping > MINUTE:
                break
        return played, bot.failure
