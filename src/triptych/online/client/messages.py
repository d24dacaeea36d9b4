"""What a window and its online worker say to each other, beside the wire's own messages."""

from triptych.online import wire
from triptych.online.wire import Message
from triptych.runs.replay import Replay


class Submit(Message, tag="submit"):
    """Orders a finished run to be sent for ranking."""

    ticket: str
    replay: Replay


class Fetch(Message, tag="fetch"):
    """Orders a replay to be fetched from the server."""

    id: str


class Fetched(Message, tag="fetched"):
    """A replay that `Fetch` asked for."""

    id: str
    replay: Replay


class Lost(Message, tag="lost"):
    """The connection has gone. It is being made again, and a `Welcome` says when it has been."""

    why: str


class Told(Message, tag="told"):
    """A notice to show the player."""

    text: str


class ChainTrouble(Message, tag="chain_trouble"):
    """Says why the chain cannot be reached."""

    text: str  # empty once the chain answers again


class AskBalance(Message, tag="ask_balance"):
    """Asks for the player's balance. It goes unanswered while no chain can be reached."""


class Balance(Message, tag="balance"):
    """The reply to `AskBalance`."""

    lamports: int  # the player's own, on the server's chain


class ReceiptsKept(Message, tag="receipts_kept"):
    """New receipts are in the vault."""

    count: int
    away: bool  # the player was not in the room when those matches ended


Order = wire.Request | Submit | Fetch | AskBalance
News = wire.Event | wire.Ranked | Fetched | Lost | Told | ChainTrouble | Balance | ReceiptsKept
