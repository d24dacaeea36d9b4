"""`sim`, with someone else's bot in the first seat."""

from collections.abc import Callable
from contextlib import closing

from triptych import stack
from triptych.core.errors import BadValue
from triptych.core.options import Options
from triptych.core.ticks import MINUTE, SECOND
from triptych.runs.bot_play import stack_play
from triptych.runs.registry import GameInfo, Playable
from triptych.runs.tbp.player import TbpPlayer, check_rules
from triptych.runs.tbp.process import words_of
from triptych.stack.setup import GAME

_TICKS_A_PIECE = SECOND // 4


def simulate_outsider(
    command: str,
    game: GameInfo,
    mode: str,
    seed: int,
    options: Options,
    max_ticks: int,
    watch: Callable[[Playable], None] | None = None,
) -> tuple[Playable, str]:
    """Run a game with an outside bot, and return it with how the bot failed, if it did."""
    if game.id != GAME:
        raise BadValue("--bot is for Stack")
    check_rules(stack.new_game(mode, seed, **options))  # type: ignore[arg-type]
    with closing(TbpPlayer(words_of(command), _TICKS_A_PIECE, waits=True)) as outsider:
        heaping = 0  # ticks; some modes cannot be lost
        for ticks, played in enumerate(stack_play(mode, seed, options, outsider)):
            if watch and ticks:
                watch(played)
            heaping += bool(outsider.failure)
            if ticks >= max_ticks or heaping > MINUTE:
                break
        return played, outsider.failure
