"""The messages that belong to no room: the overview, leaderboards, receipts and the host's."""

from typing import Annotated

import msgspec
from msgspec import Meta

from triptych.core.options import Options
from triptych.core.record import Figure
from triptych.online.wire.common import FIRST_RULES, Message, Person, RoomInfo, Word
from triptych.online.wire.duel import DuelReceipt

RECEIPTS_AT_ONCE = 10


class Look(Message, tag="look"):
    """Asks for the lobby's overview."""


class AskSeed(Message, tag="ask_seed"):
    """Asks for a seed on which to play a ranked run of Stack."""

    mode: Word
    options: Options = {}


class AskBoard(Message, tag="ask_board"):
    """Asks for a leaderboard."""

    mode: Word
    options: Options = {}


class AskReceipts(Message, tag="ask_receipts"):
    """Asks for the receipts of the player's own staked duels."""

    games: Annotated[list[Word], Meta(max_length=RECEIPTS_AT_ONCE)]  # out of `Overview.receipts`


class Configure(Message, tag="configure"):
    """The host's choice of question packs, and of whether stakes are allowed."""

    packs: Annotated[list[Word], Meta(min_length=1, max_length=100)]
    stakes: bool


class Remove(Message, tag="remove"):
    """The host's order to remove a player from the server, or to let them back."""

    key: Word
    removed: bool = True


class Seeded(Message, tag="seeded"):
    """A seed for a ranked run, with the ticket under which to submit it."""

    mode: str
    options: Options
    seed: int
    ticket: str
    rules: int = FIRST_RULES  # the version of Stack's that the run must be played under


class Place(msgspec.Struct):
    """One row of a leaderboard."""

    rank: int
    name: str
    result: dict[str, Figure]
    replay: str  # its id


class Board(Message, tag="board"):
    """A leaderboard of Stack."""

    mode: str
    options: Options
    places: list[Place]


class Receipts(Message, tag="receipts"):
    """The reply to `AskReceipts`."""

    receipts: list[DuelReceipt]


class Rated(msgspec.Struct):
    """One row of a table of ratings."""

    rank: int
    name: str
    rating: int
    played: int


class Finished(msgspec.Struct):
    """One of the receiver's finished matches."""

    replay: str  # its id
    title: str
    names: tuple[str, ...]
    winner: int | None  # the seat that came first, if only one did
    change: int  # in the receiver's rating


class Member(msgspec.Struct):
    """Someone who has signed in to the server, as its host sees them."""

    person: Person
    removed: bool


class Hosting(msgspec.Struct):
    """What the host can choose among."""

    packs: dict[str, int]  # all that the server has, with their sizes
    members: list[Member]


class Overview(Message, tag="overview"):
    """All that the lobby shows."""

    rooms: list[RoomInfo]  # that are listed
    mine: list[RoomInfo]
    finished: list[Finished]
    ratings: dict[str, list[Rated]]  # by kind of room
    packs: list[str]
    stakes: bool
    hosting: Hosting | None = None  # for the host alone
    receipts: list[str] = []  # the addresses of the receiver's latest staked duels that have ended
    rules: dict[str, int] = {}  # by game, the newest version that the server can play


class Ranked(Message, tag="ranked"):
    """The reply to a submitted run, over HTTP."""

    rank: int  # of the player's best, which may be an earlier run
    of: int
    best: bool
    result: dict[str, Figure]


LobbyRequest = Look | AskSeed | AskBoard | AskReceipts | Configure | Remove
LobbyEvent = Seeded | Board | Receipts | Overview
