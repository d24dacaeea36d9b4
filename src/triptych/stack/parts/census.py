"""The counts that Classic players watch."""

from triptych.stack.engine import Engine
from triptych.stack.grid import KINDS
from triptych.stack.parts.base import Lock, Part


class Census(Part):
    """Counts the pieces dealt of each kind, the wait for an I, and the quads."""

    dealt = (0,) * len(KINDS)  # in the order of KINDS
    drought = 0  # pieces since the last I
    quads = 0

    def quad_percent(self, game: Engine) -> int | None:
        """Return the percentage of lines that were cleared by quads, or None before any line."""
        return 400 * self.quads // game.lines if game.lines else None

    def on_spawn(self, game: Engine) -> None:
        if game.piece:
            kind = game.piece.kind
            self.dealt = tuple(n + (k == kind) for k, n in zip(KINDS, self.dealt, strict=True))
            self.drought = 0 if kind == "I" else self.drought + 1

    def on_lock(self, game: Engine, lock: Lock) -> None:
        self.quads += len(lock.rows) == 4
