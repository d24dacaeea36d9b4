"""The limits, signing in, refusals, and what rooms of every kind say."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import Meta

from triptych.core.errors import TriptychError
from triptych.core.options import Options
from triptych.online.terms import Terms

VERSION = 1
FIRST_RULES = 1  # of any game, wherever a message names no version
FIRST_KINDS = ("battle", "duel")  # of room, which every client knows
LARGEST_MESSAGE = 64 * 1024  # bytes, from a client
LARGEST_REPLAY = 2 * 1024 * 1024
LONGEST_RUN_HOURS = 2
MESSAGES_A_SECOND = 200
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Word = Annotated[str, Meta(max_length=256)]
Phase = Literal["waiting", "playing", "over"]
# Every copy of Triptych has the built-in bank, so only the host's own packs are secret.
QuestionOrigin = Literal["builtin", "host", "mixed"]
Cause = Literal[
    "version", "sign_in", "name_taken", "removed", "elsewhere", "malformed", "too_large",
    "flooding", "stalled", "full", "closing", "no_room", "not_allowed", "busy",
]  # fmt: skip
encode = msgspec.json.Encoder().encode


class Message(msgspec.Struct):
    """A message on the wire. Its tag is spelt out, so that renaming a class changes nothing."""

    PACED: ClassVar[bool] = True  # it counts towards the limit on requests that may wait on a disk
    MAY_TRAIL: ClassVar[bool] = False  # it is dropped in silence if it comes after its room's end


class Versioned(msgspec.Struct):
    """All that the first message from either side has in common with every other version's."""

    protocol: Count


class Challenge(Message, tag="challenge"):
    """The server's first message, which the client signs."""

    protocol: int
    server: str
    nonce: str


class Hello(Message, tag="hello"):
    """A client's answer to the challenge, which signs it in."""

    protocol: int
    key: Word
    name: Word
    host: Word  # as it was dialled, with no port
    signature: Word
    rules: dict[Word, Count] = {}  # by game, the newest version that the client can play
    kinds: tuple[Word, ...] = FIRST_KINDS  # of room that it can show


class ChainInfo(msgspec.Struct, frozen=True):
    """The chain on which stakes are held. Its fields are empty until the server opens one."""

    genesis: str
    program: str
    house: str


class Person(msgspec.Struct, frozen=True):
    """A player's public key and name."""

    key: str
    name: str


class Welcome(Message, tag="welcome"):
    """Says that the client is signed in. It comes again if the server opens its chain."""

    you: Person
    is_host: bool
    chain: ChainInfo


class Refusal(Message, tag="refusal"):
    """Says why a request was refused."""

    cause: Cause
    text: str
    fatal: bool = False  # the connection is then closed


class Moved(Message, tag="moved"):
    """Sends the client to the process at `url`, to sign in and ask again."""

    url: str


class Create(Message, tag="create"):
    """Opens a room, and enters it."""

    terms: Terms


class Quick(Message, tag="quick"):
    """Enters a room in which someone waits for a match of that mode, or else opens one."""

    mode: Word


class Join(Message, tag="join"):
    """Enters a room by its code. It is also the way back to a seat."""

    code: Word
    watch: bool = False


class Leave(Message, tag="leave"):
    """Leaves the room."""

    for_good: bool = False  # gives up a duel's seat, if the match has not begun


class Ready(Message, tag="ready"):
    """Agrees to play the room's next match."""

    terms: Terms  # those that are agreed to
    handling: Options = {}


class RoomInfo(msgspec.Struct, frozen=True):
    """A room as the lobby lists it."""

    code: str
    terms: Terms
    seats: tuple[Person | None, ...]
    phase: Phase
    turn: int | None = None  # the seat that a duel waits for
    quick: bool = False  # it is for whoever comes, and closes if its creator leaves
    rules: int = FIRST_RULES  # the version of its game's that a client needs to come in
    questions: QuestionOrigin | None = None  # of a duel


class Wager(msgspec.Struct, frozen=True):
    """A staked match's place on the chain."""

    game: str  # its address
    number: int


class InRoom(Message, tag="in_room"):
    """The room that the receiver is in, with who is ready and who is there, by seat."""

    room: RoomInfo
    seat: int | None  # the receiver's; a spectator has none
    ready: tuple[bool, ...]
    present: tuple[bool, ...]
    watching: int
    wager: Wager | None = None


class SeatState(msgspec.Struct, frozen=True):
    """Who has one seat, and whether they are ready and there."""

    seat: int
    person: Person | None
    ready: bool
    present: bool


class RoomChanged(Message, tag="room_changed"):
    """What has changed since the last `InRoom`. Rooms of the first kinds send all of that again."""

    seats: list[SeatState]  # those that have changed, or are new
    phase: Phase
    watching: int


class Left(Message, tag="left"):
    """Says that the receiver is out of the room."""

    why: str = ""  # empty if the client asked


class Denied(TriptychError):
    """A refusal, on its way to the wire or just off it."""

    def __init__(self, cause: Cause, text: str, *, fatal: bool = False) -> None:
        super().__init__(text)
        self.refusal = Refusal(cause, text, fatal)


def check_version(*, client: int, server: int) -> None:
    """Raise Denied, saying who must update, unless both sides speak the same protocol."""
    if client != server:
        who = "you must update Triptych" if client < server else "its host must update Triptych"
        text = f"the server speaks protocol {server} and this client {client}, so {who}"
        raise Denied("version", text, fatal=True)
