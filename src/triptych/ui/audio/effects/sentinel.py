"""The effects of Sentinel.

The board is glass and bells, and the lane is noise and metal, lower and quieter, so that the ear
can follow both at once.
"""

from types import MappingProxyType

from triptych.ui.audio.notation import Effect, Part, effect

_MATCH_LADDER = ("E5", "G5", "A5", "C6", "D6", "E6")
_STEP_LADDER = ("A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6")


def _match(wave: int, pitch: str) -> Effect:
    return effect(
        -16.5 + wave / 2,
        Part("bubble", f"{pitch}:4", -8),
        Part("glass", f"{pitch}:{8 + 3 * wave}", reverb=0.2),
        Part("tick", "-:2 A6:2 -:1 E7:2 -:2 D7:2~", -12, pan=0.2),  # the shards
        Part("thud", "A3:5", -9),
    )


def _step(pitch: str) -> Effect:
    return effect(
        -17,
        Part("tick", "A4:2", -8),
        # It always plays with a match, and so waits for that to have struck.
        Part("mallet", f"-:9 {pitch}:24", reverb=0.25),
        Part("pluck", f"-:9 {pitch}:10", -8, reverb=0.25),
    )


BOARD = MappingProxyType({
    "stone_pick": effect(-23, Part("tick", "E6:4"), Part("mallet", "A5:4", -3)),
    "stone_swap": effect(-22, Part("bubble", "A4:4 D5:5"), Part("swish", "x:10", -5)),
    "stone_refuse": effect(-19, Part("mallet", "D4:8 A3:12"), Part("thud", "D3:8 A2:9", -6)),
    "stone_land": effect(-26, Part("thud", "E4:4"), Part("tick", "A6:2", -8)),
    **{f"match_{wave}": _match(wave, pitch) for wave, pitch in enumerate(_MATCH_LADDER, 1)},
    "match_big": effect(
        -14,
        Part("bell", "A5:4 D6:4 E6:4 A6:30", reverb=0.35),
        Part("thud", "A2:16", -2),
        Part("swish", "x:22", -7, reverb=0.2),
    ),
    "dynamite": effect(
        -14,
        Part("blast", "A2:45", reverb=0.2),
        Part("thud", "-:2 A2:18", -3),  # late, or in a chain it would add to the bomb's and clip
        Part("tick", "-:7 E7:3 -:2 A6:3 -:4 D7:3~", -14, reverb=0.3),
    ),
    "bomb": effect(
        -11.5,
        Part("blast", "D2:95", reverb=0.3),
        Part("thud", "A1:50", -1),
        Part("crash", "x:70", -12),
        Part("glass", "-:10 E7:5 A6:7 D7:9~ G6:9~", -19, reverb=0.4),
    ),
    "stone_remove": effect(
        -16, Part("clank", "E5:12", -2), Part("blast", "A4:12"), Part("thud", "A3:6", -3)
    ),
    "shuffle": effect(
        -17,
        Part("mallet", "A4:5 E5:4 C5:4 G5:4 D5:4 A5:4 E5:4 C6:5 G5:6 D6:14", reverb=0.25),
        Part("swish", "x:22 x:26", -6),
    ),
    "convert": effect(
        -16,
        Part("glass", "D5:4 G5:4 A5:4 D6:4 G6:4 A6:18", reverb=0.45),
        Part("zap", "D5:22", -8, reverb=0.3),
    ),
    **{f"step_{count}": _step(pitch) for count, pitch in enumerate(_STEP_LADDER, 1)},
    "step_reset": effect(
        -14, Part("pluck", "A4:6 E4:6 D4:6 A3:14", reverb=0.2), Part("droop", "-:16 A3:30", -2)
    ),
})  # fmt: skip

LANE = MappingProxyType({
    "item_fire": effect(-20, Part("zap", "A4:11", reverb=0.12), Part("clank", "A3:7", -4)),
    "bullet": effect(-26, Part("blast", "A3:5"), Part("thud", "E3:4", -3)),
    "missile_launch": effect(
        -22, Part("swish", "x:30"), Part("zap", "E4:22", -8), Part("thud", "D3:7", -4)
    ),
    "missile_hit": effect(-19, Part("blast", "D3:28", reverb=0.12), Part("thud", "-:1 D2:14", -3)),
    "heal": effect(-25, Part("glass", "G4:6 C5:6 E5:8", reverb=0.3)),
    "shield_up": effect(-21, Part("zap", "E4:12", -3), Part("glass", "-:6 A4+E5:12", reverb=0.25)),
    "shield_hit": effect(-21, Part("clank", "A5:14", reverb=0.12), Part("bubble", "A4:8", -2)),
    "mech_hit": effect(
        -17, Part("clank", "A3:16"), Part("thud", "A2:12"), Part("blast", "A3:9", -6)
    ),
    "dodge": effect(-22, Part("swish", "x:13"), Part("bubble", "-:2 D6:5", -9)),
    "enemy_shot": effect(-25, Part("droop", "E5:9"), Part("bubble", "E4:4", -6)),
    "enemy_die": effect(
        -19, Part("droop", "D4:18", -2), Part("bubble", "A3:4 E3:8"), Part("blast", "G3:14", -4)
    ),
    "credits": effect(-23, Part("mallet", "D6:5 A6:14", reverb=0.15), Part("tick", "A6:2", -8)),
    "boss_enter": effect(
        -9.5,
        Part("thud", "A1:4 A1:4 A1:10"),
        Part("blast", "A1:4~ A1:4~ A1:14", -4, reverb=0.3),
        Part("lead", "A2+E3:3 -:1 C3+G3:3 -:1 A2+D3+E3+A3:11", -6, reverb=0.45),
        Part("crash", "-:8 x:14", -14),
        step_ms=85,
    ),
    "boss_effect": effect(
        -16,
        Part("clank", "D3:45", reverb=0.35),
        Part("droop", "A3+D4:40", -4, reverb=0.3),
        Part("glass", "D6+E6:20", -14, reverb=0.4),
    ),
    "boss_die": effect(
        -9.5,
        Part("blast", "A2:3 D3:2~ G2:3~ A1:24", reverb=0.35),
        Part("thud", "A2:8 A1:12", -1),
        Part("droop", "E4+A4:18", -8, reverb=0.4),
        Part("crash", "-:8 x:22", -11),
        step_ms=60,
    ),
    "low_health": effect(
        -16, Part("thud", "A2:17 E2:20"), Part("keys", "D5:6 -:11 A4:8", -6, reverb=0.15)
    ),
})  # fmt: skip

CAMPAIGN = MappingProxyType({
    "mission_done": effect(
        -13,
        Part("bell", "D5:1 G5:1 A5:2 G5+D6:8", reverb=0.4),
        Part("keys", "-:4 G3+D4+A4:5", -6, reverb=0.3),
        step_ms=75,
    ),
    "fight_won": effect(
        -10,
        Part("lead", "E4+A4:2 E4+A4:1 G4+D5:3 G4+C5+E5:8", -4, reverb=0.4),
        Part("bell", "-:6 G5:1 C6:1 E6:1 G6:10", -3, reverb=0.45),
        Part("sub", "A2:3 G2:3 C3:8", -6),
        Part("crash", "-:6 x:14", -12),
        step_ms=85,
    ),
    "fight_lost": effect(
        -10.5,
        Part("blast", "D2:8", -2, reverb=0.3),
        Part("droop", "A3:10", -4, reverb=0.3),  # the reactor winding down
        Part("keys", "-:3 E4:2 D4:2 C4:2 A2+E3+A3:9", reverb=0.45),
        step_ms=120,
    ),
    "purchase": effect(
        -17, Part("mallet", "A5:4 E6:14", reverb=0.15), Part("clank", "A4:6", -7)
    ),
    "equip": effect(-16, Part("clank", "D4:6~ A4:12"), Part("thud", "-:6 A2:10", -1)),
    "prize": effect(
        -10.5,
        Part("glass", "A4:1 D5:1 E5:1 A5:1 D6:1 E6:2 G6:1 E6+A6:16", reverb=0.55),
        Part("keys", "D4+A4:4 E4+A4:4 C4+G4+D5+E5:12", -4, reverb=0.4),
        Part("crash", "-:8 x:16", -15),
        step_ms=65,
    ),
})  # fmt: skip
