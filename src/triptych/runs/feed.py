"""A bot in a process of its own, whose inputs the window reads without ever waiting.

Both sides hold the same deterministic game, so only inputs cross the pipe: the window asks with an
empty line, and the bot answers with a JSON list that has the inputs of each of its next ticks.
"""

import json
import sys
from collections import deque

from triptych import stack
from triptych.core.ticks import SECOND
from triptych.runs.worker import Worker, serve
from triptych.stack.bot import BOT_HANDLING, Bot

_BATCH = 2 * SECOND
_TICKS_A_TAP = 6


def demo_game(seed: int) -> stack.Game:
    return stack.new_game("marathon", seed, handling=BOT_HANDLING, goal=150)


def demo_bot() -> Bot:
    return Bot(_TICKS_A_TAP)


class BotFeed:
    """The inputs of `demo_game(seed)`, played by the bot."""

    def __init__(self, seed: int) -> None:
        self._ticks: deque[list[str]] = deque()
        self._asked = 0  # ticks requested and not yet taken
        # Without its bot the demo stands still, and nothing else suffers.
        self._worker = Worker(__name__, str(seed))

    def take(self) -> list[str] | None:
        """The next tick's inputs, or None if the bot has not got that far."""
        if self._asked < _BATCH:
            self._asked += _BATCH
            self._worker.ask()
        if batch := self._worker.answer():
            self._ticks.extend(json.loads(batch))
        if not self._ticks:
            return None
        self._asked -= 1
        return self._ticks.popleft()

    def close(self) -> None:
        self._worker.close()


def _play(seed: int) -> None:
    game, bot = demo_game(seed), demo_bot()

    def next_batch(_request: bytes) -> bytes:
        batch = []
        for _ in range(_BATCH):
            batch.append(bot.inputs(game))
            game.tick(batch[-1])
        return json.dumps(batch).encode()

    serve(next_batch)


if __name__ == "__main__":
    _play(int(sys.argv[1]))
