"""What a window and its agent say to each other, beside the wire's messages, which pass through."""

from triptych.online import wire
from triptych.online.wire import Message
from triptych.runs.replay import Replay


class Submit(Message):
    ticket: str
    replay: Replay


class Fetch(Message):
    id: str


class Fetched(Message):
    id: str
    replay: Replay


class Lost(Message):
    """The connection has gone. It is being made again, and a `Welcome` says when it has been."""

    why: str


class Told(Message):
    text: str


class ChainTrouble(Message):
    text: str  # empty once the chain answers again


class AskBalance(Message):
    """It goes unanswered while the chain cannot be reached."""


class Balance(Message):
    lamports: int  # the player's own, on the server's chain


class ReceiptsKept(Message):
    """New receipts are in the vault."""

    count: int
    away: bool  # the player was not in the room when those matches ended


Order = wire.Request | Submit | Fetch | AskBalance
News = wire.Event | wire.Ranked | Fetched | Lost | Told | ChainTrouble | Balance | ReceiptsKept
