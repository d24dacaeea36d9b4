"""Every message between a client and a server: one JSON object each, named by its `type`.

docs/wire.md describes them. Each side passes over fields that it does not know.
"""

from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from triptych.core.errors import TriptychError
from triptych.core.options import Options
from triptych.core.record import Figure, Run
from triptych.duel.receipt import Receipt
from triptych.online.terms import Terms
from triptych.runs.duel_update import DuelUpdate
from triptych.runs.replay import Replay

VERSION = 1
FIRST_RULES = 1  # of any game, wherever a message names no version
PORT = 7878
PATH = "/play"
LARGEST_MESSAGE = 64 * 1024  # bytes, from a client
LARGEST_REPLAY = 2 * 1024 * 1024
LONGEST_RUN_HOURS = 2
MESSAGES_A_SECOND = 200
RECEIPTS_AT_ONCE = 10

Count = Annotated[int, Meta(ge=0, lt=2**31)]
Word = Annotated[str, Meta(max_length=256)]
# A step, and its inputs in order. They are tuples, which the garbage collector need not walk.
Entries = list[tuple[Count, tuple[Word, ...]]]
Packets = list[tuple[int, int]]  # of garbage: the step that sent it, and its rows
Phase = Literal["waiting", "playing", "over"]
# Every copy of Triptych has the built-in bank, so only the host's own packs are secret.
QuestionOrigin = Literal["builtin", "host", "mixed"]
Cause = Literal[
    "version", "sign_in", "name_taken", "removed", "elsewhere", "malformed", "too_large",
    "flooding", "stalled", "full", "closing", "no_room", "not_allowed", "busy",
]  # fmt: skip


class Message(msgspec.Struct):
    """A message on the wire. Its tag is spelt out, so that renaming a class changes nothing."""


class Versioned(msgspec.Struct):
    """All that the first message from either side has in common with every other version's."""

    protocol: Count


class Hello(Message, tag="hello"):
    protocol: int
    key: Word
    name: Word
    host: Word  # as it was dialled, with no port
    signature: Word
    rules: dict[Word, Count] = {}  # by game, the newest version that the client can play


class Look(Message, tag="look"):
    pass


class Create(Message, tag="create"):
    terms: Terms


class Quick(Message, tag="quick"):
    mode: Word


class Join(Message, tag="join"):
    code: Word
    watch: bool = False


class Leave(Message, tag="leave"):
    for_good: bool = False  # gives up a duel's seat, if the match has not begun


class Ready(Message, tag="ready"):
    terms: Terms  # those that are agreed to
    handling: Options = {}


class Batch(Message, tag="batch"):
    """A player's inputs for the steps from `start` to just before `end`."""

    battle: Count
    round: Count
    start: Count
    end: Count
    entries: Entries = []


class Here(Message, tag="here"):
    """A player for whom a battle is paused can go on."""


class DuelMove(Message, tag="move"):
    text: Word
    seen: Count  # moves; it is dropped if the match has gone on since


class Nudge(Message, tag="nudge"):
    """A staked match has changed on the chain."""


class Cosign(Message, tag="cosign"):
    blockhash: Word


class AskSeed(Message, tag="ask_seed"):
    mode: Word
    options: Options = {}


class AskBoard(Message, tag="ask_board"):
    mode: Word
    options: Options = {}


class AskReceipts(Message, tag="ask_receipts"):
    games: Annotated[list[Word], Meta(max_length=RECEIPTS_AT_ONCE)]  # out of `Overview.receipts`


class Configure(Message, tag="configure"):
    packs: Annotated[list[Word], Meta(min_length=1, max_length=100)]
    stakes: bool


class Remove(Message, tag="remove"):
    key: Word
    removed: bool = True


class Challenge(Message, tag="challenge"):
    protocol: int
    server: str
    nonce: str


class ChainInfo(msgspec.Struct, frozen=True):
    genesis: str
    program: str
    house: str


class Person(msgspec.Struct, frozen=True):
    key: str
    name: str


class Welcome(Message, tag="welcome"):
    you: Person
    is_host: bool
    chain: ChainInfo


class Refusal(Message, tag="refusal"):
    cause: Cause
    text: str
    fatal: bool = False  # the connection is then closed


class Moved(Message, tag="moved"):
    """Sign in at `url`, and ask again there."""

    url: str


class RoomInfo(msgspec.Struct, frozen=True):
    code: str
    terms: Terms
    seats: tuple[Person | None, Person | None]
    phase: Phase
    turn: int | None = None  # the seat that a duel waits for
    quick: bool = False  # it is for whoever comes, and closes if its creator leaves
    rules: int = FIRST_RULES  # the version of its game's that a client needs to come in
    questions: QuestionOrigin | None = None  # of a duel


class Wager(msgspec.Struct, frozen=True):
    game: str  # its address
    number: int


class InRoom(Message, tag="in_room"):
    room: RoomInfo
    seat: int | None  # the receiver's; a spectator has none
    ready: tuple[bool, bool]
    present: tuple[bool, bool]
    watching: int
    wager: Wager | None = None


class Left(Message, tag="left"):
    why: str = ""  # empty if the client asked


class Verdict(msgspec.Struct, frozen=True):
    steps: int  # that the round lasted
    winner: int | None


class Stream(msgspec.Struct):
    """All of one seat's inputs in this round, and all the garbage sent to it."""

    end: int
    entries: Entries
    garbage: Packets


class BattleState(Message, tag="battle_state"):
    battle: int
    run: Run  # its set-up
    round: int
    streams: tuple[Stream, Stream]
    verdicts: list[Verdict]  # of each round that has ended
    clock: int  # the step that should be reached by now; it runs on unless someone is `absent`
    absent: dict[int, int] = {}  # by seat, the seconds that they have left
    over: bool = False
    winner: int | None = None
    why: str = ""  # it ended, if not by topping out


class Relayed(Message, tag="relayed"):
    seat: int
    start: int
    end: int
    entries: Entries
    garbage: Packets  # that those steps sent to the other seat


class Recorded(Message, tag="recorded"):
    """The replay of the battle that has just ended."""

    id: str
    replay: Replay


class DuelState(Message, tag="duel_state"):
    view: DuelUpdate
    trouble: str = ""
    replay_id: str = ""  # of a replay that is too large for the view, and is fetched over HTTP


class Cosigned(Message, tag="cosigned"):
    signature: str


class Seeded(Message, tag="seeded"):
    mode: str
    options: Options
    seed: int
    ticket: str
    rules: int = FIRST_RULES  # the version of Stack's that the run must be played under


class Place(msgspec.Struct):
    rank: int
    name: str
    result: dict[str, Figure]
    replay: str  # its id


class Board(Message, tag="board"):
    mode: str
    options: Options
    places: list[Place]


class DuelReceipt(msgspec.Struct, frozen=True):
    run: Run  # for its set-up
    receipt: Receipt
    ended: datetime


class Receipts(Message, tag="receipts"):
    receipts: list[DuelReceipt]


class Rated(msgspec.Struct):
    rank: int
    name: str
    rating: int
    played: int


class Finished(msgspec.Struct):
    replay: str  # its id
    title: str
    names: tuple[str, str]
    winner: int | None
    change: int  # in the receiver's rating


class Member(msgspec.Struct):
    person: Person
    removed: bool


class Hosting(msgspec.Struct):
    packs: dict[str, int]  # all that the server has, with their sizes
    members: list[Member]


class Overview(Message, tag="overview"):
    rooms: list[RoomInfo]  # that are listed
    mine: list[RoomInfo]
    finished: list[Finished]
    ratings: dict[str, list[Rated]]  # for `battle` and for `duel`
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


RoomRequest = Ready | Batch | Here | DuelMove | Nudge | Cosign
Request = (
    RoomRequest | Look | Create | Quick | Join | Leave | AskSeed | AskBoard | AskReceipts
    | Configure | Remove
)  # fmt: skip
Event = (
    Challenge | Welcome | Refusal | Moved | InRoom | Left | BattleState | Relayed | Recorded
    | DuelState | Cosigned | Seeded | Board | Receipts | Overview
)  # fmt: skip

encode = msgspec.json.Encoder().encode


class Denied(TriptychError):
    """A refusal, on its way to the wire or just off it."""

    def __init__(self, cause: Cause, text: str, *, fatal: bool = False) -> None:
        super().__init__(text)
        self.refusal = Refusal(cause, text, fatal)


def check_version(*, client: int, server: int) -> None:
    if client != server:
        who = "you must update Triptych" if client < server else "its host must update Triptych"
        text = f"the server speaks protocol {server} and this client {client}, so {who}"
        raise Denied("version", text, fatal=True)
