"""The bot's search for Combo's four-wide well.

Few moves clear a line there, so every line of play can be followed.
"""

from functools import lru_cache

from triptych.stack.board import Board
from triptych.stack.bot.beam import SearchMove, next_pieces
from triptych.stack.bot.view import View
from triptych.stack.grid import KINDS, STRIDE, full_rows, without_rows
from triptych.stack.parts.garbage import ComboWell
from triptych.stack.placements import reachable
from triptych.stack.rotation import SRS

_UNSEEN = 3  # pieces past the previews that a position is judged by
_CERTAIN: int = len(KINDS) ** _UNSEEN
_ROOMY = 7  # blocks in the well: with so many, far more pieces can clear than with three
_LOW_ROWS = 8


def best_combo_move(view: View, moves: list[SearchMove], prepare: bool) -> SearchMove | None:
    """Return the move that keeps the combo going longest, or None if it cannot go on.

    Misses are free until the first clear. With `prepare`, the bot uses them to build a better
    start, which takes longer to search.
    """

    def prospects(move: SearchMove) -> int:
        _, held, queue = next_pieces(view.hold, view.kind + view.queue, move.hold)
        return _prospects(_cleared(view.bits | move.mask), held, queue) - len(queue) * _CERTAIN

    choices = [move for move in moves if full_rows(view.bits | move.mask)]
    if prepare and not view.streak.clears and (view.bits ^ ComboWell.WALLS).bit_count() < _ROOMY:
        choices = [move for move in moves if not move.mask >> _LOW_ROWS * STRIDE]
    return max(choices, key=prospects, default=None)


@lru_cache(maxsize=1 << 12)
def _prospects(bits: int, held: str | None, queue: str) -> int:
    """Score a position by how long its combo can last.

    Each preview that clears outweighs any odds for the pieces after the previews.
    """
    if not queue:
        return _odds(bits, held, _UNSEEN)
    best = 0
    for hold in (False, True):
        kind, kept, rest = next_pieces(held, queue, hold)
        for after in _clears(bits, kind) if kind else ():
            best = max(best, (len(queue) - len(rest)) * _CERTAIN + _prospects(after, kept, rest))
    return best


@lru_cache(maxsize=1 << 14)
def _odds(bits: int, held: str | None, pieces: int) -> int:
    """Count the sequences of so many pieces with which every piece can clear a line."""
    if not pieces:
        return 1
    total = 0
    for kind in KINDS:
        options = [(after, held) for after in _clears(bits, kind)]
        if held:
            options += [(after, kind) for after in _clears(bits, held)]
        total += max((_odds(after, kept, pieces - 1) for after, kept in options), default=0)
    return total


@lru_cache(maxsize=1 << 12)
def _clears(bits: int, kind: str) -> tuple[int, ...]:
    """List the boards that `kind` can leave by clearing."""
    board = Board(bits)
    if not board.fits(piece := SRS.spawn(board, kind)):
        return ()
    locked = {bits | place.piece.mask for place in reachable(board, piece, SRS)}
    return tuple(_cleared(each) for each in locked if full_rows(each))


def _cleared(bits: int) -> int:
    return without_rows(bits, full_rows(bits)) | ComboWell.WALLS
