"""A bot in a process of its own, whose inputs the window reads without ever waiting.

Both sides hold the same deterministic game, so only inputs cross the pipe: each request is
answered with the inputs of the bot's next ticks.
"""

from collections import deque
from collections.abc import Callable, Iterator

from triptych import stack
from triptych.core.ticks import SECOND
from triptych.runs.workers import Worker
from triptych.stack.bot import BOT_HANDLING, Bot

_BATCH = 2 * SECOND
_TICKS_A_TAP = 6

Batch = list[list[str]]  # the inputs of each tick


def demo_game(seed: int) -> stack.Game:
    """Start the game that the home screen's bot plays."""
    return stack.new_game("marathon", seed, handling=BOT_HANDLING, goal=150)


def demo_bot() -> Bot:
    return Bot(_TICKS_A_TAP)


class BotFeed(Worker[int, None, Batch]):
    """The inputs of `demo_game(seed)`, played by the bot. Without it, the demo stands still."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._ticks: deque[list[str]] = deque()
        self.start()

    def take(self) -> list[str] | None:
        """Return the next tick's inputs, or None if the bot has not got that far."""
        if answered := self.answer():
            self._ticks.extend(answered[1])
        if len(self._ticks) < _BATCH and not self.busy:
            self.ask(None)
        return self._ticks.popleft() if self._ticks else None

    @staticmethod
    def serve(seed: int, requests: Iterator[None], reply: Callable[[Batch], None]) -> None:
        game, bot = demo_game(seed), demo_bot()
        for _ in requests:
            batch = []
            for _tick in range(_BATCH):
                batch.append(bot.inputs(game))
                game.tick(batch[-1])
            reply(batch)
