"""What a window and its agent say to each other, beside the wire's messages, which pass through."""

from triptych.online import wire
from triptych.online.wire import Message
from triptych.runs.replay import Replay


class Submit(Message, tag="submit"):
    ticket: str
    replay: Replay


class Fetch(Message, tag="fetch"):
    id: str


class Fetched(Message, tag="fetched"):
    id: str
    replay: Replay


class Lost(Message, tag="lost"):
    """The connection has gone. It is being made again, and a `Welcome` says when it has been."""

    why: str


class Told(Message, tag="told"):
    text: str


class ChainTrouble(Message, tag="chain_trouble"):
    text: str  # empty once the chain answers again


class AskBalance(Message, tag="ask_balance"):
    """It goes unanswered while the chain cannot be reached."""


class Balance(Message, tag="balance"):
    lamports: int  # the player's own, on the server's chain


class ReceiptsKept(Message, tag="receipts_kept"):
    """New receipts are in the vault."""

    count: int
    away: bool  # the player was not in the room when those matches ended


Order = wire.Request | Submit | Fetch | AskBalance
News = wire.Event | wire.Ranked | Fetched | Lost | Told | ChainTrouble | Balance | ReceiptsKept
