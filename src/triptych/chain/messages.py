"""What the window and the stakes worker say to each other."""

from datetime import datetime
from typing import ClassVar

import msgspec

from triptych.core.record import Run
from triptych.runs.duel_update import DuelUpdate


class MatchTicket(msgspec.Struct, frozen=True):
    """A match, stored before anything about it is sent."""

    STORED_AS: ClassVar[str] = "Ticket"

    game: str  # its address
    number: int
    genesis: str
    program: str
    run: Run  # at its start
    opened: datetime


class WalletBalance(msgspec.Struct, frozen=True):
    name: str
    address: str
    lamports: int
    file: str


class BeginMatch(msgspec.Struct, tag=True):
    run: Run


class LookAtMatch(msgspec.Struct, tag=True):
    game: str


class PlayInput(msgspec.Struct, tag=True):
    game: str
    text: str  # an input of a free match, `pass` for no answer, or `claim` for a timeout
    seen: int  # moves; it is dropped if the match has gone on since


class MarkFiled(msgspec.Struct, tag=True):
    """The match's replay is among the records, so it need no longer be open."""

    game: str


class ListWallets(msgspec.Struct, tag=True):
    names: list[str]
    top_up: str | None = None  # one of them, to be given play money


StakesRequest = BeginMatch | LookAtMatch | PlayInput | MarkFiled | ListWallets


class StakesReply(msgspec.Struct):
    game: str = ""  # of a match just begun
    view: DuelUpdate | None = None
    purses: list[WalletBalance] | None = None
    news: list[str] = []
    refusal: str = ""
    offline: bool = False  # the refusal is only that the cluster cannot be reached
