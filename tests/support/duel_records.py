"""Duel replays that only claim a result, as the records take them."""

from datetime import UTC, datetime, timedelta
from itertools import count

from triptych.duel import new_game
from triptych.runs.replay import Replay
from triptych.trivia.question import Question

_minutes = count()


def claimed_duel(x="Owls", o="Foxes", winner="X", mode="classic", dated=True, **claims):
    """Each is played a minute after the one before."""
    questions = [Question("Two and two?", ("4", "5"), 0)]
    game = new_game(mode, 1, questions=questions, names=("a", "b"))
    outcome = "won" if winner else "drawn"
    result = {**game.result(), "players": [x, o], "winner": winner, "outcome": outcome, **claims}
    played_at = datetime(2026, 1, 10, tzinfo=UTC) + timedelta(minutes=next(_minutes))
    return Replay(
        run=game.record(),
        result=result,
        ranked=game.ranked,
        fingerprint="",
        played_at=played_at if dated else None,
    )
