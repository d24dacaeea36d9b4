"""Which sound answers which event of a fight."""

from collections.abc import Iterable

from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.puzzle import BIG_MATCH
from triptych.ui.audio.player import Audio

_MATCH_PITCHES, _STEP_PITCHES = 6, 8
_MECH, _LANE = -0.5, 0.3  # where each is heard
_PLAIN: dict[type[ev.Event], tuple[str, float]] = {
    ev.Swapped: ("stone_swap", 0),
    ev.Refused: ("stone_refuse", 0),
    ev.Removed: ("stone_remove", 0),
    ev.Shuffled: ("shuffle", 0),
    ev.Converted: ("convert", 0),
    ev.Restarted: ("step_reset", 0),
    ev.Fired: ("item_fire", _MECH),
    ev.Shot: ("bullet", _MECH),
    ev.Launched: ("missile_launch", _MECH),
    ev.Splashed: ("missile_hit", _LANE),
    ev.Evaded: ("dodge", _MECH),
    ev.Paid: ("credits", _LANE),
    ev.MissionDone: ("mission_done", 0),
}


def play_sounds(audio: Audio, fight: Fight, events: Iterable[ev.Event]) -> None:
    shooting = False  # a gun's hits would set off their effects' sounds ten times a second
    for event in events:
        shooting |= isinstance(event, ev.Shot)
        if shooting and isinstance(event, ev.Splashed | ev.Healed | ev.Shielded):
            continue
        name, pan = _PLAIN.get(type(event)) or _sound_of(fight, event)
        if name:
            audio.play(name, pan)
        if isinstance(event, ev.Matched) and len(event.cells) >= BIG_MATCH:
            audio.play("match_big")


def _sound_of(fight: Fight, event: ev.Event) -> tuple[str, float]:
    boss = fight.lane.boss
    match event:
        case ev.Matched(chain=chain):
            return f"match_{min(chain + 1, _MATCH_PITCHES)}", 0
        case ev.Advanced(progress):  # the last steps are always the highest
            left = len(fight.combination.colours) - progress
            return f"step_{max(_STEP_PITCHES - left, 1)}", 0
        case ev.Detonated(reach=reach):
            return "dynamite" if reach == fight.tuning.board.dynamite_reach else "bomb", 0
        case ev.Healed():
            return "heal", _MECH
        case ev.Shielded():
            return "shield_up", _MECH
        case ev.Damaged(health):
            return "mech_hit" if health else "shield_hit", _MECH
        case ev.Attacked(melee=False):
            return "enemy_shot", _LANE
        case ev.Killed(enemy):
            return "boss_die" if boss and boss.id == enemy else "enemy_die", _LANE
        case ev.Unleashed(colour) if fight.boss_effects[colour].is_rare:
            return "boss_effect", _LANE
        case ev.Finished("won" | "defeated" as outcome):
            return "fight_won" if outcome == "won" else "fight_lost", 0
    return "", 0
