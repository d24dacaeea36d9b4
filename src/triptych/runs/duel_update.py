"""What a server or a chain's house sends to the players of a duel after each move."""

from triptych.duel.view import DuelView
from triptych.runs.replay import Replay


class DuelUpdate(DuelView, frozen=True):
    """The players' view of a match, with its replay once it is over."""

    replay: Replay | None = None
