"""Finesse: the fewest keys that bring a piece over its place, on an empty board with no flips."""

from collections.abc import Iterator
from functools import cache

from triptych.stack.board import Board
from triptych.stack.grid import STRIDE
from triptych.stack.keys import DIRECTIONS
from triptych.stack.piece import Piece
from triptych.stack.rotation import RotationSystem

Moves = tuple[str, ...]  # of left, right, wall_left, wall_right, cw and ccw
_EMPTY = Board()


def shortest(rotation: RotationSystem, piece: Piece, slides: bool = True) -> Moves:
    """Return the fewest moves from the spawn to above `piece`.

    Without `slides`, the piece is only tapped sideways, and never held to a wall.
    """
    return _table(rotation, piece.kind, slides)[_outline(piece)]


def _outline(piece: Piece) -> int:
    return piece.mask >> piece.bottom * STRIDE


@cache
def _table(rotation: RotationSystem, kind: str, slides: bool) -> dict[int, Moves]:
    paths: list[tuple[Piece, Moves]] = [(rotation.spawn(_EMPTY, kind), ())]
    seen, table = {paths[0][0]}, dict[int, Moves]()
    for piece, moves in paths:
        table.setdefault(_outline(piece), moves)
        for move, moved in _moves(rotation, piece, slides):
            if moved and moved not in seen:
                seen.add(moved)
                paths.append((moved, (*moves, move)))
    return table


def _moves(
    rotation: RotationSystem, piece: Piece, slides: bool
) -> Iterator[tuple[str, Piece | None]]:
    """Yield each single move, with where it leaves the piece.

    Taps come first, so that of two equal ways the one with no waiting is shown.
    """
    for key, direction in DIRECTIONS.items():
        yield key, piece.moved(direction, 0)
    for turn in ("cw", "ccw"):
        yield turn, rotation.rotate(_EMPTY, piece, turn)
    for key, direction in DIRECTIONS.items() if slides else ():
        at_wall = piece
        while further := at_wall.moved(direction, 0):
            at_wall = further
        yield f"wall_{key}", at_wall
