"""The messages of a room for Stack battles."""

import msgspec

from triptych.core.record import Run
from triptych.online.wire.common import Count, Message, Ready, Word
from triptych.runs.replay import Replay

# A step, and its inputs in order. They are tuples, which the garbage collector need not walk.
Entries = list[tuple[Count, tuple[Word, ...]]]
Packets = list[tuple[int, int]]  # of garbage: the step that sent it, and its rows


class Batch(Message, tag="batch"):
    """A player's inputs for the steps from `start` to just before `end`."""

    PACED = False
    MAY_TRAIL = True

    battle: Count
    round: Count
    start: Count
    end: Count
    entries: Entries = []


class Here(Message, tag="here"):
    """Says that a player for whom a battle is paused can go on."""


class Verdict(msgspec.Struct, frozen=True):
    """How one round of a battle ended."""

    steps: int  # that the round lasted
    winner: int | None


class Stream(msgspec.Struct):
    """All of one seat's inputs in this round, and all the garbage sent to it."""

    end: int
    entries: Entries
    garbage: Packets


class BattleState(Message, tag="battle_state"):
    """A whole battle as it stands, from which a client can take it up."""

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
    """A player's batch, as it is passed on to the others in the room."""

    seat: int
    start: int
    end: int
    entries: Entries
    garbage: Packets  # that those steps sent to the other seat


class Recorded(Message, tag="recorded"):
    """The replay of the battle that has just ended."""

    id: str
    replay: Replay


BattleRequest = Ready | Batch | Here
BattleEvent = BattleState | Relayed | Recorded
