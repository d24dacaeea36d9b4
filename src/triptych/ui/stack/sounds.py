"""Which sound answers which event."""

from collections.abc import Sequence

from triptych.core.ticks import SECOND
from triptych.stack import Piece
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.ui.audio.player import Audio
from triptych.ui.stack.well import in_danger

BEAT = SECOND // 2  # of the countdown
LAST_SECONDS = 10
_HIGHEST_COMBO, _HIGHEST_ZONE_LINE = 12, 8
_PLAIN: dict[type[ev.Event], str] = {
    ev.Held: "hold",
    ev.Blocked: "blocked",
    ev.LevelledUp: "level_up",
    ev.Rose: "garbage_rise",
    ev.Wiped: "wipe",
    ev.ZoneBegan: "zone_start",
    ev.ZoneEnded: "zone_end",
    ev.SectionBegan: "section",
    ev.LevelStopped: "level_stop",
    ev.RollBegan: "roll_start",
    ev.Sent: "garbage_sent",
    ev.Received: "garbage_incoming",
    ev.Cancelled: "garbage_cancel",
    ev.Faulted: "fault",
}
_RETRO: dict[type[ev.Event], str] = {
    ev.Shifted: "retro_move",
    ev.Turned: "retro_turn",
    ev.Locked: "retro_lock",
    ev.LevelledUp: "retro_level_up",
}
_EDITS = {
    "save": "state_saved",
    "load": "state_loaded",
    "retry": "state_loaded",
    "layout": "state_loaded",
    "undo": "undo",
    "redo": "redo",
    "paint": "paint",
    "drag": "paint",
}


def seconds_left(game: Engine) -> float | None:
    """Return the seconds left in a mode with a time limit, or None in any other."""
    goal = game.rules.goal
    return (goal.target - game.ticks) / SECOND if goal and goal.figure == "ticks" else None


def play_sounds(
    audio: Audio, game: Engine, events: Sequence[ev.Event], centre: float = 0.0
) -> None:
    """Play the sounds of one tick. `centre` is where the well is, from -1 at the left to 1."""
    for event in events:
        match event:
            case ev.Shifted():
                audio.play("move", centre + _pan(game.piece))
            case ev.Turned(piece, spin):
                audio.play("turn" if spin == "none" else "spin_ready", centre + _pan(piece))
            case ev.SoftDropped():
                audio.play("soft_drop", centre + _pan(game.piece))
            case ev.Landed(piece):
                audio.play("land", centre + _pan(piece))
            case ev.HardDropped(piece):
                audio.play("hard_drop", centre + _pan(piece))
            case ev.Locked(piece):
                if not any(isinstance(other, ev.HardDropped) for other in events):
                    audio.play("lock", centre + _pan(piece))
                if in_danger(game) and not game.over:
                    audio.play("danger", centre)
            case ev.Scored(award) if award.stored:
                audio.play(f"zone_line_{min(max(game.floor // 2, 1), _HIGHEST_ZONE_LINE)}")
            case ev.Scored():
                _play_award(audio, event)
            case _ if name := _effect_for(event):
                audio.play(name, centre)
    left = seconds_left(game)
    if left and left <= LAST_SECONDS and left.is_integer() and not game.over:
        audio.play("hurry")


def play_retro_sounds(audio: Audio, game: Engine, events: Sequence[ev.Event]) -> None:
    for event in events:
        match event:
            case ev.Scored(award):
                audio.play("retro_quad" if award.lines == 4 else "retro_clear")
            case ev.Finished(outcome):
                audio.play("retro_top_out" if outcome == "topped_out" else "retro_level_up")
            case ev.Blocked("hard_drop" | "hold" | "flip"):
                audio.play("blocked")
            case _ if type(event) in _RETRO:
                audio.play(_RETRO[type(event)], _pan(game.piece))


def _effect_for(event: ev.Event) -> str | None:
    match event:
        case ev.ComboEnded(combo):
            return "combo_break" if combo > 1 else None
        case ev.ZoneCharged(full):
            return "zone_full" if full else "zone_ready"
        case ev.Judged(verdict):
            return verdict
        case ev.Graded(_, better):
            return "grade_up" if better else None
        case ev.Edited(command):
            return _EDITS.get(command, "menu_change")
        case ev.Finished(outcome):
            return "top_out" if outcome == "topped_out" else "win"
    return _PLAIN.get(type(event))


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


def play_count(audio: Audio, ticks_left: int) -> None:
    """Play the countdown's sound, if this tick has one."""
    if ticks_left and ticks_left % BEAT == 0:
        audio.play("count")
    elif ticks_left == 1:
        audio.play("go")
