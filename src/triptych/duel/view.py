"""What the players of a match that is refereed elsewhere are shown."""

import msgspec

from triptych.core.record import Run
from triptych.duel.receipt import Receipt


class DuelView(msgspec.Struct, frozen=True):
    """A match as its players may see it: with no seed, and no key to the open question."""

    game: str
    run: Run  # its set-up and questions
    moves: list[str]  # the inputs of a RefereedGame, with a stake or without
    struck: frozenset[int]
    letter: str
    offered: frozenset[str]
    turn_seconds: int  # left; below zero, the turn can be claimed
    answer_seconds: int
    balances: tuple[int, int]
    receipt: Receipt | None = None  # once the pot has been paid
