"""The fewest taps that bring a piece to each resting place."""

from collections import deque
from collections.abc import Iterator

from triptych.stack.board import Board
from triptych.stack.keys import DIRECTIONS
from triptych.stack.piece import Piece
from triptych.stack.rotation import TURNS, RotationSystem
from triptych.stack.spins import Spin, spin_after_turn

Route = tuple[str, ...]
Target = tuple[int, Spin]  # the cells covered, as a mask, and the spin scored


def routes(
    board: Board, start: Piece, spin: Spin, rotation: RotationSystem
) -> Iterator[tuple[Target, Route]]:
    """Each target once, shortest route first. Soft drop is taken to be instant."""
    frontier: deque[tuple[Piece, Spin, Route]] = deque([(start, spin, ())])
    visited = {(start, spin)}
    found: set[Target] = set()
    while frontier:
        piece, spin, taps = frontier.popleft()
        landed = board.dropped(piece)
        target: Target = landed.mask, spin if landed is piece else "none"
        if target not in found:
            found.add(target)
            yield target, (*taps, "hard_drop")

        moves: list[tuple[str, Piece, Spin]] = []
        for turn in TURNS:
            if kicked := rotation.kick(board, piece, turn):
                turned, kick = kicked
                moves.append((turn, turned, spin_after_turn(board.bits, turned, turn, kick.test)))
        for key, direction in DIRECTIONS.items():
            shifted = piece.shape[piece.at + direction]
            if shifted and board.fits(shifted):
                moves.append((key, shifted, "none"))
        if landed is not piece:
            moves.append(("soft_drop", landed, "none"))
        for key, moved, moved_spin in moves:
            if (moved, moved_spin) not in visited:
                visited.add((moved, moved_spin))
                frontier.append((moved, moved_spin, (*taps, key)))
