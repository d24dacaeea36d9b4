"""What the window and the stakes worker say to each other."""

from datetime import datetime
from typing import ClassVar

import msgspec

from triptych.core.record import Run
from triptych.runs.duel_update import DuelUpdate


class MatchTicket(msgspec.Struct, frozen=True):
    """The record of a match, stored before anything about it is sent to the chain."""

    STORED_AS: ClassVar[str] = "Ticket"

    game: str  # its address
    number: int
    genesis: str
    program: str
    run: Run  # at its start
    opened: datetime


class WalletBalance(msgspec.Struct, frozen=True):
    """A wallet's holder, address and file, and what it holds."""

    name: str
    address: str
    lamports: int
    file: str


class BeginMatch(msgspec.Struct, tag=True):
    """A request to fund a new match and put it on the chain."""

    run: Run


class LookAtMatch(msgspec.Struct, tag=True):
    """A request to bring a match up to date and show it."""

    game: str


class PlayInput(msgspec.Struct, tag=True):
    """A request to make a person's move."""

    game: str
    text: str  # an input of a free match, `pass` for no answer, or `claim` for a timeout
    seen: int  # moves; it is dropped if the match has gone on since


class MarkFiled(msgspec.Struct, tag=True):
    """A request to list a match as finished, since its replay is among the records."""

    game: str


class ListWallets(msgspec.Struct, tag=True):
    """A request for the balances of these players and of the house."""

    names: list[str]
    top_up: str | None = None  # one of them, to be given play money


StakesRequest = BeginMatch | LookAtMatch | PlayInput | MarkFiled | ListWallets


class StakesReply(msgspec.Struct):
    """The reply to any request, with the fields that apply to it filled in."""

    game: str = ""  # of a match just begun
    view: DuelUpdate | None = None
    wallets: list[WalletBalance] | None = None
    news: list[str] = []
    refusal: str = ""
    offline: bool = False  # the refusal is only that the cluster cannot be reached
