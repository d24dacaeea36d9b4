"""The two older rotation systems. Pieces spawn flat side up, and S, Z and I have two states."""

from collections.abc import Iterator, Mapping

from triptych.stack.board import Board
from triptych.stack.grid import KINDS, STRIDE, Cell
from triptych.stack.piece import SHAPES, Piece, Shape
from triptych.stack.rotation import STATES, Kick, RotationSystem, Turn, kick_tests, spawn_rows

# The SRS states that each kind passes through, clockwise from its spawn.
_THREE_WIDE = dict.fromkeys("TJL", "2L0R")
_NES_STATES = _THREE_WIDE | {"S": "2R", "Z": "2R", "I": "2R", "O": "0"}
_ARS_STATES = _THREE_WIDE | {"S": "2L", "Z": "2R", "I": "0R", "O": "0"}
_FLAT = ("north", "south")


def _shape(kind: str, state: str) -> Shape:
    return SHAPES[kind][STATES.index(state)]


def _quarter_turns(states: Mapping[str, str]) -> Iterator[tuple[Shape, str, Shape]]:
    for kind, cycle in states.items():
        for index, state in enumerate(cycle):
            for turn, step in (("cw", 1), ("ccw", -1)):
                yield _shape(kind, state), turn, _shape(kind, cycle[(index + step) % len(cycle)])


class _Nes(RotationSystem):
    """Classic's rotation: no kicks, no flip, and no higher spawn on a crowded board."""

    spins = flips = tabular = False

    def __init__(self) -> None:
        spawns, turns = {}, {}
        for kind in KINDS:
            shape = _shape(kind, _NES_STATES[kind][0])
            usual, _ = spawn_rows(shape, nudge=int(shape.size == 3))
            spawns[kind] = usual, usual
        for start, turn, end in _quarter_turns(_NES_STATES):
            turns[start.kind, start.facing, turn] = Turn(end, kick_tests(()))
            turns[start.kind, start.facing, "flip"] = Turn(start, ())
        super().__init__("NES", spawns, turns)


class _Ars(RotationSystem):
    """The arcade's rotation, which kicks one column right or left, with exceptions.

    The flip key turns counter-clockwise.
    """

    spins = flips = tabular = False

    def __init__(self) -> None:
        turns = {}
        for start, turn, end in _quarter_turns(_ARS_STATES):
            made = Turn(end, kick_tests(_ars_kicks(end), _lowered(start) - _lowered(end)))
            for key in (turn, "flip") if turn == "ccw" else (turn,):
                turns[start.kind, start.facing, key] = made
        spawns = {kind: spawn_rows(_shape(kind, _ARS_STATES[kind][0])) for kind in KINDS}
        super().__init__("ARS", spawns, turns)

    def kick(
        self, board: Board, piece: Piece, turn: str, lifted: bool = False
    ) -> tuple[Piece, Kick] | None:
        target, kicks = self.turns[piece.kind, piece.facing, turn]
        for kick in kicks:
            if kick.test == 1 and not self._may_kick(board, piece, turn):
                return None
            turned = target[piece.at + kick.shift]
            if turned and board.fits(turned) and not (kick.upward and lifted):
                return turned, kick
        return None

    def _may_kick(self, board: Board, piece: Piece, turn: str) -> bool:
        if piece.kind == "I":
            return board.rests(piece) if piece.facing in _FLAT else _touches(board, piece)
        turned = self.in_place(piece, turn)
        if piece.kind not in _THREE_WIDE or piece.facing not in _FLAT or turned is None:
            return True
        blocked = [(-y, x) for x, y in turned.cells if board.bits >> y * STRIDE + x & 1]
        return min(blocked)[1] != piece.cells[0][0] + 1  # the first blocked cell is not mid-column


def _lowered(shape: Shape) -> int:
    """Return 1 for a T, J or L with its flat side down, which lies a row lower in its box."""
    return int(shape.kind in _THREE_WIDE and shape.facing == "north")


def _ars_kicks(end: Shape) -> tuple[Cell, ...]:
    if end.kind == "I":
        return ((1, 0), (2, 0), (-1, 0)) if end.facing in _FLAT else ((0, 1), (0, 2))
    if end.kind == "T" and end.facing == "north":
        return (1, 0), (-1, 0), (0, 1)
    return (1, 0), (-1, 0)


def _touches(board: Board, piece: Piece) -> bool:
    beside = (piece.moved(dx, dy) for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)))
    return not all(moved and board.fits(moved) for moved in beside)


NES = _Nes()
ARS = _Ars()
