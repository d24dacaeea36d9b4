"""A bot in a process of its own, whose inputs the window reads without ever waiting.

Both sides hold the same deterministic game, so only inputs cross the pipe: the window asks with an
empty line, and the bot answers with a JSON list that has the inputs of each of its next ticks.
"""

import json
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress

from triptych import stack
from triptych.core.ticks import SECOND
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
        self._process: subprocess.Popen[bytes] | None = None
        with suppress(OSError):  # without its bot the demo stands still, and nothing else suffers
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(seed)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            threading.Thread(target=self._listen, args=(self._process,), daemon=True).start()

    def take(self) -> list[str] | None:
        """The next tick's inputs, or None if the bot has not got that far."""
        if self._asked < _BATCH and self._process and self._process.stdin:
            self._asked += _BATCH
            with suppress(OSError):
                self._process.stdin.write(b"\n")
                self._process.stdin.flush()
        if not self._ticks:
            return None
        self._asked -= 1
        return self._ticks.popleft()

    def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.kill()
            with suppress(OSError):
                process.stdin.close()
            process.wait()

    def _listen(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdout is not None
        with process.stdout as lines, suppress(ValueError):  # a line cut short by close()
            for line in lines:
                self._ticks.extend(json.loads(line))


def _serve(seed: int) -> None:
    game, bot = demo_game(seed), demo_bot()
    for _request in sys.stdin:  # ends when the window goes, however it goes
        batch = []
        for _ in range(_BATCH):
            batch.append(bot.inputs(game))
            game.tick(batch[-1])
        print(json.dumps(batch), flush=True)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
