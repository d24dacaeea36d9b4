"""A game's account, decoded. `program/game.h` has the same layout."""

import struct
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from solders.pubkey import Pubkey

from triptych.chain.errors import ChainError
from triptych.duel.events import Ending
from triptych.duel.grid import LARGEST
from triptych.duel.marks import EMPTY, Cell, Mark
from triptych.duel.money import HINT_PRICES
from triptych.duel.nested import PLACES, SIDE
from triptych.duel.variants import DAY, VARIANTS

MODE_ORDER = ("classic", "shifting", "scaleup", "blitz", "ultimate")  # by the on-chain enum
HINT_ORDER = tuple(HINT_PRICES)
SIDES: tuple[Mark | None, ...] = (None, "X", "O")
ENDINGS: tuple[Ending | None, ...] = (None, "line", "draw", "resignation", "forfeit")
GRACE_SECONDS = 5  # after a question's own
HOUSE_SECONDS = DAY  # that it may owe a step
_HELD = 2**62  # the least `answer_by` of a question whose clock the house has stopped
VERSION = 1
GRID_SIZE, ULTIMATE_SIZE = 264, 328
_HEADER = struct.Struct("<8B3Q32s32s32s2I3q32s32s6B2x")
_SIZES = {1: GRID_SIZE, 2: ULTIMATE_SIZE}  # by kind
_NINE = SIDE * SIDE


class Step(IntEnum):
    """The step of a turn that a game is waiting for."""

    JOINING = 0
    CHOOSING = 1
    POSING = 2
    COMMITTING = 3
    OPENING = 4
    REVEALING = 5
    SETTLING = 6


class Turn(NamedTuple):
    """A round's number and a question's. Every turn instruction states both, so none acts twice."""

    round: int
    question: int


@dataclass(frozen=True, slots=True)
class GameAccount:
    """The state of one staked match, as the program keeps it on the chain."""

    mode: str
    step: Step
    turn: Mark
    winner: Mark | None
    ending: Ending | None
    cell: Cell  # being played for
    number: int
    stake: int
    hint_share: int
    creator: Pubkey
    opponent: Pubkey | None
    house: Pubkey
    at: Turn
    turn_began: int  # Unix time, put back by the time that the house has taken
    house_asked: int
    answer_by: int
    seal: bytes
    commitment: bytes
    offered_hints: frozenset[str]
    used_hints: tuple[frozenset[str], frozenset[str]]
    right: int  # at the step of revealing
    lapses: tuple[int, int]
    rows: tuple[str, ...]
    target: Cell | None  # in Ultimate

    @property
    def pot(self) -> int:
        return self.stake * (2 if self.opponent else 1) + self.hint_share

    @property
    def house_owes(self) -> bool:
        """Whether the game is waiting for the house to pose a question or open its key."""
        return self.step in (Step.POSING, Step.OPENING)

    @property
    def question_is_held(self) -> bool:
        """Whether the house has stopped the open question's clock."""
        return self.step is Step.COMMITTING and self.answer_by >= _HELD

    def key_of(self, mark: Mark) -> Pubkey | None:
        return self.creator if mark == "X" else self.opponent

    def turn_seconds_left(self, now: int) -> int:
        """Return the time left for this turn, which is below zero once its limit has passed.

        It stands still while the house owes a step.
        """
        limit = VARIANTS[self.mode].turn_seconds
        if self.step in (Step.JOINING, Step.SETTLING):
            return limit
        until = self.house_asked if self.house_owes else now
        return limit - (until - self.turn_began)


def cell_number(mode: str, cell: Cell) -> int:
    """Return the number by which the program knows a cell."""
    return cell[0] * _stride(mode) + cell[1]


def cell_of(mode: str, number: int) -> Cell:
    """Return the cell that the program knows by this number."""
    return divmod(number, _stride(mode))


def hint_bits(hints: frozenset[str] | set[str]) -> int:
    return sum(1 << HINT_ORDER.index(hint) for hint in hints)


def hints_in(bits: int) -> frozenset[str]:
    return frozenset(hint for index, hint in enumerate(HINT_ORDER) if bits >> index & 1)


def decode_game(data: bytes) -> GameAccount:
    """Read a game's account from its bytes. Raises ChainError if it is anything else."""
    if len(data) < _HEADER.size or _SIZES.get(data[0]) != len(data):
        raise ChainError("that account is not a duel")
    if data[1] != VERSION:
        raise ChainError(f"that duel has layout {data[1]}, which needs a newer Triptych")
    try:
        return _decode(data)
    except (IndexError, ValueError):
        raise ChainError("that duel's account makes no sense") from None


def _decode(data: bytes) -> GameAccount:
    (
        _, _, mode_number, step, turn, winner, ending, cell, number, stake, hint_share,
        creator, opponent, house, round, question, turn_began, house_asked, answer_by,
        seal, commitment, offered, used_by_x, used_by_o, right, x_lapses, o_lapses,
    ) = _HEADER.unpack_from(data)  # fmt: skip
    mode, board = MODE_ORDER[mode_number], data[_HEADER.size :]
    stride = _stride(mode)
    if (stride == _NINE) != (len(data) == ULTIMATE_SIZE):
        raise ValueError("the mode has the other layout")
    size, target = board[stride * stride], None
    if stride == _NINE:
        size, target = _NINE, (*PLACES, None)[board[_NINE * _NINE + _NINE]]
    rows = tuple(
        "".join(SIDES[held] or EMPTY for held in board[row * stride : row * stride + size])
        for row in range(size)
    )
    return GameAccount(
        mode, Step(step), SIDES[turn] or "X", SIDES[winner], ENDINGS[ending], cell_of(mode, cell),
        number, stake, hint_share,
        Pubkey(creator), Pubkey(opponent) if any(opponent) else None, Pubkey(house),
        Turn(round, question), turn_began, house_asked, answer_by, seal, commitment,
        hints_in(offered), (hints_in(used_by_x), hints_in(used_by_o)), right, (x_lapses, o_lapses),
        rows, target,
    )  # fmt: skip


def _stride(mode: str) -> int:
    return _NINE if mode == "ultimate" else LARGEST
