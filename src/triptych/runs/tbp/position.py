"""What a bot knows of a game, as each side of the protocol keeps track of it."""

from typing import NamedTuple

from triptych.core.errors import IllegalMove
from triptych.stack import Board, Piece
from triptych.stack.grid import full_rows
from triptych.stack.scoring import Streak
from triptych.stack.spins import Spin

_QUAD = 4


class Position(NamedTuple):
    """The board, queue, hold and streak that a bot has been told of."""

    board: Board
    queue: str  # the piece in play first
    hold: str | None
    streak: Streak

    def after(self, piece: Piece, spin: Spin) -> "Position":
        """Return the position once a piece has locked. Raises IllegalMove.

        A kind other than the one in play means that hold was used.
        """
        queue, hold = self.queue, self.hold
        if piece.kind == queue[:1]:
            queue = queue[1:]
        elif queue and piece.kind == (hold or queue[1:2]):
            queue, hold = queue[1 if hold else 2 :], queue[0]
        else:
            raise IllegalMove(f"{piece.kind} is neither in play nor to be had by holding")
        board = self.board.with_piece(piece)
        rows, clears, difficult = full_rows(board.bits), self.streak.clears, self.streak.difficult
        if rows:
            difficult = difficult + 1 if len(rows) >= _QUAD or spin != "none" else 0
        streak = Streak(clears + 1 if rows else 0, difficult)
        return Position(board.without_rows(rows), queue, hold, streak)
