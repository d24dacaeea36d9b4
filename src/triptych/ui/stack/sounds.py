"""Which sound answers which event."""

from collections.abc import Sequence

from triptych.core.ticks import SECOND
from triptych.stack import Piece
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.ui.audio import Audio
from triptych.ui.stack.well import DANGER_HEIGHT

BEAT = SECOND // 2  # of the countdown
LAST_SECONDS = 10
_HIGHEST_COMBO = 12


def seconds_left(game: Engine) -> float | None:
    goal = game.rules.goal
    return (goal.target - game.ticks) / SECOND if goal and goal.figure == "ticks" else None


def play_sounds(audio: Audio, game: Engine, events: Sequence[ev.Event]) -> None:
    for event in events:
        match event:
            case ev.Shifted():
                audio.play("move", _pan(game.piece))
            case ev.Turned(piece, spin):
                audio.play("turn" if spin == "none" else "spin_ready", _pan(piece))
            case ev.Held():
                audio.play("hold", -0.3)
            case ev.Blocked():
                audio.play("blocked")
            case ev.SoftDropped():
                audio.play("soft_drop", _pan(game.piece))
            case ev.Landed(piece):
                audio.play("land", _pan(piece))
            case ev.Locked(piece):
                dropped = any(isinstance(other, ev.HardDropped) for other in events)
                audio.play("hard_drop" if dropped else "lock", _pan(piece))
                if game.board.height >= DANGER_HEIGHT and not game.over:
                    audio.play("danger")
            case ev.Scored():
                _play_award(audio, event)
            case ev.ComboEnded(combo) if combo > 1:
                audio.play("combo_break")
            case ev.LevelledUp():
                audio.play("level_up")
            case ev.Finished(outcome):
                audio.play("top_out" if outcome == "topped_out" else "win")
    left = seconds_left(game)
    if left and left <= LAST_SECONDS and left.is_integer() and not game.over:
        audio.play("hurry")


def _play_award(audio: Audio, event: ev.Scored) -> None:
    award = event.award
    if award.spin != "none":
        audio.play("spin_clear" if award.lines else "spin")
    else:
        audio.play(f"clear_{award.lines}")
    if award.perfect:
        audio.play("perfect_clear")
    if award.back_to_back:
        audio.play("back_to_back")
    if award.combo:
        audio.play(f"combo_{min(award.combo, _HIGHEST_COMBO)}")


def _pan(piece: Piece | None) -> float:
    return (piece.cells[1][0] - 4.5) / 12 if piece else 0.0
