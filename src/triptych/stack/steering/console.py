"""The old console's handling: one charge counter, no hard drop, and no lock delay at all."""

from __future__ import annotations

from typing import TYPE_CHECKING

from triptych.stack import events as ev
from triptych.stack.finesse import Moves, shortest
from triptych.stack.piece import Piece
from triptych.stack.steering.modern import Steering

if TYPE_CHECKING:
    from triptych.stack.engine import Engine


class ConsoleSteering(Steering):
    """Moves the piece in Classic, where it locks as soon as it fails to fall."""

    SOFT_DROP_EXCUSES = False

    def __init__(self) -> None:
        super().__init__()
        self.charge = 0  # it counts only while a piece is in play
        self._pressed_at = -1
        self._hung = 0  # ticks that the first piece has waited
        self._moves = 0  # the columns that the piece has shifted, and the turns pressed

    def start_piece(self, game: Engine, piece: Piece) -> None:
        super().start_piece(game, piece)
        self._moves = 0

    def taps_for(self, game: Engine, piece: Piece) -> int | None:
        """Count a piece's columns and turns, unless its keys were as few as a slide allows.

        Tapping is quicker here than holding, and a press against a wall charges the repeat, so
        only moving the piece further than it had to go is waste.
        """
        taps = super().taps_for(game, piece)
        if taps is None or not game.rules.tuning.finesse.excuses_console_taps:
            return taps
        return taps if taps <= len(super().shortest(game, piece)) else self._moves

    def shortest(self, game: Engine, piece: Piece) -> Moves:
        slides = not game.rules.tuning.finesse.excuses_console_taps
        return shortest(game.rules.rotation, piece, slides)

    def delay(self, game: Engine, piece: Piece, cleared: bool) -> int:
        entries = game.rules.tuning.classic.entry_ticks
        return entries[min(piece.bottom, len(entries) - 1)] + game.speed.clear_ticks * cleared

    def _press_hard_drop(self, game: Engine, piece: Piece) -> None:
        game.events.append(ev.Blocked("hard_drop"))

    def _press_direction(self, game: Engine, direction: int) -> bool:
        game.keys.direction = direction
        if game.piece is None or "soft_drop" in game.keys.down:
            return True
        self._pressed_at = game.steps
        shifted = self._shift(game, game.piece, direction)
        self.charge = 0 if shifted else game.feel.das
        return shifted

    def _shift(self, game: Engine, piece: Piece, direction: int) -> bool:
        shifted = super()._shift(game, piece, direction)
        self._moves += shifted
        return shifted

    def _turn(self, game: Engine, piece: Piece, turn: str) -> bool:
        self._moves += 1
        return super()._turn(game, piece, turn)

    def _repeat(self, game: Engine) -> None:
        if game.piece is None or "soft_drop" in game.keys.down or self._pressed_at == game.steps:
            return
        self.charge += 1
        if self.charge >= game.feel.das:
            shifted = self._shift(game, game.piece, game.keys.direction)
            self.charge = game.feel.das - game.feel.arr * shifted

    def _press_soft_drop(self, game: Engine) -> None:
        super()._press_soft_drop(game)
        self._hung = game.rules.tuning.classic.first_hang

    def _sink(self, game: Engine, piece: Piece) -> None:
        speed, pushed = game.speed, game.keys.soft_dropping
        if not game.pieces and self._hung < game.rules.tuning.classic.first_hang:
            self._hung += 1
            return
        self.fall += speed.soft_fall if pushed else speed.fall
        if self.fall >= speed.row:
            self.fall = 0
            if self._descend(game, piece, 1) is piece:
                self.lock(game, piece, guard=False)
