"""The protocol's messages, and its way of naming boards and places."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from triptych.stack import Board, Piece, Placement
from triptych.stack.board import EMPTY
from triptych.stack.grid import GARBAGE, HEIGHT, KINDS, WIDTH, Cell
from triptych.stack.piece import FACINGS
from triptych.stack.spins import Spin

LONGEST_LINE = 1024 * 1024

Kind = Literal["I", "J", "L", "O", "S", "T", "Z"]
Row = Annotated[list[str | None], msgspec.Meta(min_length=WIDTH, max_length=WIDTH)]
M = TypeVar("M", bound="Message")

_NORTH: Mapping[str, tuple[Cell, ...]] = {  # each piece's cells, from its centre
    "I": ((-1, 0), (0, 0), (1, 0), (2, 0)),
    "O": ((0, 0), (1, 0), (0, 1), (1, 1)),
    "T": ((-1, 0), (0, 0), (1, 0), (0, 1)),
    "L": ((-1, 0), (0, 0), (1, 0), (1, 1)),
    "J": ((-1, 0), (0, 0), (1, 0), (-1, 1)),
    "S": ((-1, 0), (0, 0), (0, 1), (1, 1)),
    "Z": ((-1, 1), (0, 1), (0, 0), (1, 0)),
}


def _offsets(kind: str, facing: str) -> list[Cell]:
    cells = list(_NORTH[kind])
    for _ in range(FACINGS.index(facing)):
        cells = [(dy, -dx) for dx, dy in cells]
    return sorted(cells)


class Location(msgspec.Struct, frozen=True):
    type: Kind
    orientation: Literal["north", "east", "south", "west"]
    x: int
    y: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        """Sorted, as a piece's are."""
        return tuple((self.x + dx, self.y + dy) for dx, dy in _offsets(self.type, self.orientation))

    def piece(self) -> Piece:
        """Raises BadValue if it is off the field."""
        return Piece.from_cells(self.type, self.orientation, self.cells)


class TbpMove(msgspec.Struct, frozen=True):
    location: Location
    spin: Spin = "none"

    @classmethod
    def of(cls, placement: Placement) -> "TbpMove":
        piece = placement.piece
        (x, y), (dx, dy) = piece.cells[0], _offsets(piece.kind, piece.facing)[0]
        return cls(Location(piece.kind, piece.facing, x - dx, y - dy), placement.spin)  # type: ignore[arg-type]

    def __str__(self) -> str:
        place = self.location
        return f"{place.type} facing {place.orientation} at x={place.x}, y={place.y}"


class Message(msgspec.Struct, tag=str.lower):
    pass


class Info(Message):
    name: str = ""
    version: str = ""
    author: str = ""
    features: list[Any] = []


class Ready(Message):
    pass


class Error(Message):
    reason: str = ""


class Suggestion(Message):
    moves: list[TbpMove]


class Rules(Message):
    randomizer: Any = "unknown"


class Start(Message):
    board: Annotated[list[Row], msgspec.Meta(max_length=HEIGHT)]  # the floor's row first
    queue: list[Kind]
    hold: Kind | None = None
    combo: Annotated[int, msgspec.Meta(ge=0)] = 0
    back_to_back: bool = False
    randomizer: Any = None


class Suggest(Message):
    pass


class Play(Message):
    move: TbpMove


class NewPiece(Message, tag="new_piece"):
    piece: Kind


class Stop(Message):
    pass


class Quit(Message):
    pass


class _Typed(msgspec.Struct):
    type: str


def line_of(message: Message) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def read_line(line: bytes, *kinds: type[M]) -> M | None:
    """None for a blank line, or a type that is not among `kinds`. Raises what is MALFORMED."""
    name = msgspec.json.decode(line, type=_Typed).type if line.strip() else None
    kind = next((kind for kind in kinds if kind.__struct_config__.tag == name), None)
    return msgspec.json.decode(line, type=kind) if kind else None


def rows_of(board: Board) -> list[list[str | None]]:
    cells = {EMPTY: None, GARBAGE: "G"}
    return [[cells.get(letter, letter) for letter in board.row_letters(y)] for y in range(HEIGHT)]


def board_of(rows: list[list[str | None]]) -> Board:
    letters: dict[str | None, str] = {None: EMPTY, **{kind: kind for kind in KINDS}}
    return Board.from_rows(
        "".join(letters.get(cell, GARBAGE) for cell in row) for row in rows[::-1]
    )
