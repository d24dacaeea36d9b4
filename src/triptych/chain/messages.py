"""What the window and the teller say to each other. A server's duels send the same `View`."""

from datetime import datetime
from typing import ClassVar

import msgspec

from triptych.core.record import Run
from triptych.runs.replay import Replay


class Ticket(msgspec.Struct, frozen=True):
    """A match, stored before anything about it is sent."""

    STORED_AS: ClassVar[str] = "Ticket"

    game: str  # its address
    number: int
    genesis: str
    program: str
    run: Run  # at its start
    opened: datetime


class Entry(msgspec.Struct, frozen=True):
    signature: str
    what: str
    who: str
    fee: int
    failed: bool


class Check(msgspec.Struct, frozen=True):
    number: int
    question: str
    key: str
    outcome: str
    problem: str  # what does not agree with the chain; empty if all does


class Receipt(msgspec.Struct, frozen=True):
    STORED_AS: ClassVar[str] = "Receipt"

    game: str
    pot: int
    fee: int
    payouts: tuple[int, int]
    problem: str  # with the payouts
    entries: list[Entry]
    checks: list[Check]

    @property
    def problems(self) -> int:
        return bool(self.problem) + sum(bool(check.problem) for check in self.checks)


class View(msgspec.Struct, frozen=True):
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
    replay: Replay | None = None


class Purse(msgspec.Struct, frozen=True):
    name: str
    address: str
    lamports: int
    file: str


class Begin(msgspec.Struct, tag=True):
    run: Run


class Look(msgspec.Struct, tag=True):
    game: str


class Act(msgspec.Struct, tag=True):
    game: str
    text: str  # an input of a free match, `pass` for no answer, or `claim` for a timeout
    seen: int  # moves; it is dropped if the match has gone on since


class Filed(msgspec.Struct, tag=True):
    """The match's replay is among the records, so it need no longer be open."""

    game: str


class Count(msgspec.Struct, tag=True):
    names: list[str]
    top_up: str | None = None  # one of them, to be given play money


Request = Begin | Look | Act | Filed | Count


class Reply(msgspec.Struct):
    game: str = ""  # of a match just begun
    view: View | None = None
    purses: list[Purse] | None = None
    news: list[str] = []
    refusal: str = ""
    offline: bool = False  # the refusal is only that the cluster cannot be reached
