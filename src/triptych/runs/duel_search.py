"""Duel's search in a process of its own: a position crosses the pipe, and a square comes back."""

import msgspec

from triptych.duel.bot.position import Position
from triptych.duel.bot.search import best_cell
from triptych.duel.marks import Cell
from triptych.runs.worker import Worker, serve

_POSITIONS = msgspec.json.Decoder(Position)
_NODES_IN_A_FRAME = 40


class DuelSearchWorker:
    """Called with a position until it has an answer. Never waits, unless its process has failed."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._asked: Position | None = None  # one at a time, so none can pile up
        self._answered: tuple[Position, Cell] | None = None

    @property
    def failed(self) -> bool:
        return self._worker is not None and self._worker.failed

    def __call__(self, position: Position) -> Cell | None:
        if self._answered and self._answered[0] == position:
            return self._answered[1]
        worker = self._worker = self._worker or Worker(__name__)
        if worker.failed:  # a short search here is better than a match that cannot go on
            brief = msgspec.structs.replace(position, nodes=_NODES_IN_A_FRAME)
            self._answered = position, best_cell(brief)
        elif self._asked is None:
            self._asked = position
            worker.ask(msgspec.json.encode(position))
        elif answer := worker.answer():
            row, column = msgspec.json.decode(answer)
            self._answered, self._asked = (self._asked, (row, column)), None
        return None

    def close(self) -> None:
        """It starts again when it is next called."""
        if self._worker:
            self._worker.close()
        self._worker = self._asked = None


if __name__ == "__main__":
    serve(lambda request: msgspec.json.encode(best_cell(_POSITIONS.decode(request))))
