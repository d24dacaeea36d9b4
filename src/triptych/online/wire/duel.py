"""The messages of a room for duels, free or staked."""

from datetime import datetime

import msgspec

from triptych.core.record import Run
from triptych.duel.receipt import Receipt
from triptych.online.wire.common import Count, Message, Ready, Word
from triptych.runs.duel_update import DuelUpdate


class DuelMove(Message, tag="move"):
    """A move in a free duel."""

    text: Word
    seen: Count  # moves; it is dropped if the match has gone on since


class Nudge(Message, tag="nudge"):
    """Tells the house that a staked match has changed on the chain."""

    MAY_TRAIL = True


class Cosign(Message, tag="cosign"):
    """Asks for the house's signature on the transaction that puts up a stake."""

    blockhash: Word


class DuelState(Message, tag="duel_state"):
    """A duel as it stands."""

    view: DuelUpdate
    trouble: str = ""
    replay_id: str = ""  # of a replay that is too large for the view, and is fetched over HTTP


class Cosigned(Message, tag="cosigned"):
    """The house's signature that `Cosign` asked for."""

    signature: str


class DuelReceipt(msgspec.Struct, frozen=True):
    """The receipt of a staked duel that has ended."""

    run: Run  # for its set-up
    receipt: Receipt
    ended: datetime


DuelRequest = Ready | DuelMove | Nudge | Cosign
DuelEvent = DuelState | Cosigned
