"""The arcade's handling: a hard drop only lands, soft drop locks, and only falling buys time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from triptych.stack.piece import Piece
from triptych.stack.steering.modern import Steering

if TYPE_CHECKING:
    from triptych.stack.engine import Engine


class ArcadeSteering(Steering):
    """Moves the piece under Master's and Death's classic rules."""

    SOFT_DROP_EXCUSES = False
    KEEPS_EARLY_TAPS = False  # as on the machine, letting go calls off an early turn

    def _press_hard_drop(self, game: Engine, piece: Piece) -> None:
        landed = game.piece = game.board.dropped(piece)
        if landed is not piece:
            game.lock_ticks, self._landed = 0, True
            self._pay_drop(game, landed, piece.bottom - landed.bottom)

    def _press_soft_drop(self, game: Engine) -> None:
        super()._press_soft_drop(game)
        self._lock_if_pushed(game)

    def _move(self, game: Engine, piece: Piece, moved: Piece) -> None:
        game.piece = moved

    def _descend(self, game: Engine, piece: Piece, most: int) -> Piece:
        lower = super()._descend(game, piece, most)
        if lower is not piece:
            game.lock_ticks = 0
        return lower

    def _sink(self, game: Engine, piece: Piece) -> None:
        super()._sink(game, piece)
        self._lock_if_pushed(game)

    def _lock_if_pushed(self, game: Engine) -> None:
        if game.piece and game.keys.soft_dropping and game.board.rests(game.piece):
            self.lock(game, game.piece, guard=False)
