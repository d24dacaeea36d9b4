"""The CPU opponent of a battle in the window. It thinks in a process of its own.

A view crosses the pipe and a plan comes back. Only the pressing of keys happens on this side.
"""

import sys

import msgspec

from triptych.runs.worker import Worker, serve
from triptych.stack import Game
from triptych.stack.bot.executor import PlanExecutor
from triptych.stack.bot.levels import cpu_level
from triptych.stack.bot.planner import Plan, Planner
from triptych.stack.bot.view import View
from triptych.stack.cpu_options import AUTO

_VIEWS, _PLANS = msgspec.json.Decoder(View), msgspec.json.Decoder(Plan)


class CpuPlayer:
    def __init__(self, level: int, speed: str = AUTO) -> None:
        cpu = cpu_level(level, speed)
        self._pilot = PlanExecutor(cpu.ticks_a_tap, cpu.ticks_a_piece, self._plan_for)
        self._worker = Worker(__name__, str(level))
        self._asked: View | None = None  # one question at a time, so none can pile up

    @property
    def failed(self) -> bool:
        """Whether its process could not start, or has died. It then leaves the pieces to fall."""
        return self._worker.failed

    def inputs(self, game: Game) -> list[str]:
        """This tick's inputs for the CPU's own game, which has BOT_HANDLING. Never waits."""
        return self._pilot.inputs(game)

    def close(self) -> None:
        self._worker.close()

    def _plan_for(self, view: View) -> Plan | None:
        if self._asked:
            if (answer := self._worker.answer()) is None:
                return None
            asked, self._asked = self._asked, None
            if asked.same_choice(view):
                return _PLANS.decode(answer)
        self._asked = view
        self._worker.ask(msgspec.json.encode(view))
        return None


def _think(level: int) -> None:
    cpu = cpu_level(level)
    planner = Planner(cpu.width, cpu.depth, cpu.flaws)
    serve(lambda request: msgspec.json.encode(planner.plan(_VIEWS.decode(request))))


if __name__ == "__main__":
    _think(int(sys.argv[1]))
