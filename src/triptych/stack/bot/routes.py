"""The fewest taps that bring a piece to each resting place.

A route is spelled in modern keys: `soft_drop` falls all the way, and `hard_drop` locks.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from triptych.stack.board import Board
from triptych.stack.keys import DIRECTIONS
from triptych.stack.piece import Piece
from triptych.stack.rotation import TURNS, RotationSystem
from triptych.stack.spins import Spin, spin_after_turn

FALL, LOCK = "soft_drop", "hard_drop"

Route = tuple[str, ...]
Target = tuple[int, Spin]  # the cells covered, as a mask, and the spin scored
_State = tuple[Piece, Spin]

_MOVES = (*TURNS, *DIRECTIONS, FALL)


def routes(
    board: Board, start: Piece, spin: Spin, rotation: RotationSystem
) -> Iterator[tuple[Target, Route]]:
    """Yield each target that the piece can reach with its shortest route, shortest first."""
    frontier: deque[tuple[_State, Route]] = deque([((start, spin), ())])
    visited = {(start, spin)}
    found = {target := _locked(board, (start, spin))}
    yield target, (LOCK,)
    while frontier:
        state, taps = frontier.popleft()
        for key in _MOVES:
            moved = _moved(board, state, key, rotation)
            if moved is None or moved in visited:
                continue
            visited.add(moved)
            frontier.append((moved, (*taps, key)))
            if key != FALL and (target := _locked(board, moved)) not in found:
                found.add(target)
                yield target, (*taps, key, LOCK)


def destination(
    board: Board, start: Piece, spin: Spin, rotation: RotationSystem, keys: Iterable[str]
) -> Target | None:
    """Return where `keys` lock the piece, or None if one of them is blocked."""
    state = start, spin
    for key in keys:
        if key in _MOVES:
            if (moved := _moved(board, state, key, rotation)) is None:
                return None
            state = moved
    return _locked(board, state)


def _moved(board: Board, state: _State, key: str, rotation: RotationSystem) -> _State | None:
    piece = state[0]
    if key in DIRECTIONS:
        shifted = piece.shape[piece.at + DIRECTIONS[key]]
        return (shifted, "none") if shifted and board.fits(shifted) else None
    if key == FALL:
        return state if board.rests(piece) else (board.dropped(piece), "none")
    # Where a piece has only one upward kick, no route counts on it.
    if (kicked := rotation.kick(board, piece, key, lifted=True)) is None:
        return None
    turned, kick = kicked
    return turned, spin_after_turn(board.bits, turned, key, kick.test) if rotation.spins else "none"


def _locked(board: Board, state: _State) -> Target:
    piece, spin = state
    return (piece.mask, spin) if board.rests(piece) else (board.dropped(piece).mask, "none")
