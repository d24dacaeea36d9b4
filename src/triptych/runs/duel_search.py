"""Duel's search in a process of its own: a position crosses the pipe, and a square comes back."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from triptych.duel.bot.position import Position
from triptych.duel.bot.search import best_cell
from triptych.duel.marks import Cell
from triptych.runs.workers import Worker

_NODES_IN_A_FRAME = 40


class DuelSearchWorker(Worker[None, Position, Cell]):
    """Chooses the computer's square. Call it with a position, each tick, until it has an answer."""

    def __init__(self) -> None:
        super().__init__(None)
        self._latest: tuple[Position, Cell] | None = None

    def __call__(self, position: Position) -> Cell | None:
        if self._latest and self._latest[0] == position:
            return self._latest[1]
        if self.failed:  # a short search here is better than a match that cannot go on
            self._latest = position, best_cell(replace(position, nodes=_NODES_IN_A_FRAME))
        elif self.busy:  # one question at a time, so none can pile up
            self._latest = self.answer() or self._latest
        else:
            self.ask(position)
        return None

    @staticmethod
    def serve(setup: None, positions: Iterator[Position], reply: Callable[[Cell], None]) -> None:
        for position in positions:
            reply(best_cell(position))
