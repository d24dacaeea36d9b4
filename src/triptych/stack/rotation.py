"""Where pieces appear and how they turn."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from triptych.core.errors import unknown
from triptych.stack.board import Board
from triptych.stack.grid import KINDS, ROW, STRIDE, VISIBLE, WIDTH, Cell
from triptych.stack.piece import ORIGIN, SHAPES, Piece, Shape

TURNS: Mapping[str, int] = {"cw": 1, "flip": 2, "ccw": 3}  # in clockwise quarters
_CROWDED = ROW << 15 * STRIDE  # a block on this row makes pieces appear one row higher


class Kick(NamedTuple):
    test: int  # 0 is the turn in place
    shift: int  # added to the piece's position
    upward: bool


class Turn(NamedTuple):
    target: Shape
    kicks: tuple[Kick, ...]


class RotationSystem:
    def __init__(self, kicks: Callable[[str, int, int], tuple[Cell, ...]]) -> None:
        """`kicks(kind, from, to)` gives the (dx, dy) to try after the turn in place."""
        self._spawns = {kind: _spawn_rows(SHAPES[kind][0]) for kind in KINDS}
        self.turns: dict[tuple[str, str, str], Turn] = {}  # by kind, facing and turn
        for kind, shapes in SHAPES.items():
            for start, shape in enumerate(shapes):
                for turn, quarters in TURNS.items():
                    end = (start + quarters) % 4
                    tests = enumerate(((0, 0), *kicks(kind, start, end)))
                    tried = tuple(Kick(test, dy * STRIDE + dx, dy > 0) for test, (dx, dy) in tests)
                    self.turns[kind, shape.facing, turn] = Turn(shapes[end], tried)

    def spawn(self, board: Board, kind: str) -> Piece:
        """Where `kind` appears. It may overlap the stack, which is a block-out."""
        usual, raised = self._spawns[kind]
        return raised if board.bits & _CROWDED or board.bits & usual.mask else usual

    def rotate(self, board: Board, piece: Piece, turn: str) -> Piece | None:
        """`piece` after the turn `cw`, `ccw` or `flip`, or None if no kick fits."""
        if turn not in TURNS:
            raise unknown("turn", turn, TURNS)
        found = self.kick(board, piece, turn)
        return found[0] if found else None

    def kick(self, board: Board, piece: Piece, turn: str) -> tuple[Piece, Kick] | None:
        """Like `rotate`, but also says which test fitted."""
        target, kicks = self.turns[piece.kind, piece.facing, turn]
        for kick in kicks:
            turned = target[piece.at + kick.shift]
            if turned and not turned.mask & board.bits:
                return turned, kick
        return None


def _spawn_rows(shape: Shape) -> tuple[Piece, Piece]:
    top = max(y for _, y in shape.offsets)
    at = ORIGIN + (VISIBLE - 1 - top) * STRIDE + (WIDTH - shape.size) // 2
    return shape.must(at), shape.must(at + STRIDE)


_STATES = "0R2L"
_COMMON_KICKS = {
    "0R 2R": ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    "R0 R2": ((1, 0), (1, -1), (0, 2), (1, 2)),
    "0L 2L": ((1, 0), (1, 1), (0, -2), (1, -2)),
    "L0 L2": ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
}
_I_KICKS = {
    "0R L2": ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    "R0 2L": ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    "R2 0L": ((-1, 0), (2, 0), (-1, 2), (2, -1)),
    "2R L0": ((1, 0), (-2, 0), (1, -2), (-2, 1)),
}
_FLIP_KICKS = {
    "02": ((0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    "20": ((0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)),
    "RL": ((1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    "LR": ((-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
}


def _srs_kicks(kind: str, start: int, end: int) -> tuple[Cell, ...]:
    if kind == "O":
        return ()
    table = (_I_KICKS if kind == "I" else _COMMON_KICKS) | _FLIP_KICKS
    name = _STATES[start] + _STATES[end]
    return next(kicks for names, kicks in table.items() if name in names.split())


SRS = RotationSystem(_srs_kicks)
