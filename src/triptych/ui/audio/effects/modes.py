"""The effects of Zone, battles, Master and training."""

from types import MappingProxyType

from triptych.ui.audio.notation import Effect, Part, effect

_ZONE_LADDER = ("A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6")


def _zone_line(pitch: str) -> Effect:
    return effect(
        -14,
        Part("glass", f"{pitch}:30", reverb=0.4),
        Part("mallet", f"{pitch}:10", -6),
        Part("thud", "A2:9", -9),  # the line settling on the floor
    )


ZONE = MappingProxyType({
    "zone_ready": effect(-17, Part("glass", "D5:8 A5:22", reverb=0.3)),
    "zone_full": effect(
        -13,
        Part("glass", "D5:6 A5:6 D6:6 E6+A6:40", reverb=0.45),
        Part("keys", "D4+A4:18 A4+E5:24", -7, reverb=0.3),
    ),
    # This and `zone_end` ring for as long as the change of theme takes, and so cover it.
    "zone_start": effect(
        -10,
        Part("thud", "A1:50"),
        Part("droop", "A4+E5:55", -7, reverb=0.4),
        Part("glass", "A6:5 E6:6 D6:8 A5:11 E5+A5:80", -5, reverb=0.6),
        Part("air", "A3+E4+D5:70", -9, reverb=0.5),
        Part("crash", "x:90", -15),
    ),
    **{f"zone_line_{count}": _zone_line(pitch) for count, pitch in enumerate(_ZONE_LADDER, 1)},
    "zone_end": effect(
        -8.5,
        Part("thud", "A1:12", 1),
        Part("zap", "A4:3", -7, reverb=0.3),
        Part("lead", "A3+E4+A4:3 C4+G4+C5+E5:12", -7, pan=-0.15, reverb=0.5),
        Part("bell", "A4:1 E5:1 A5:1 C6:1 D6:1 E6:1 G6:1 C6+C7:18", -3, pan=0.15, reverb=0.5),
        Part("sub", "A2:3 C2:14", -6),
        Part("crash", "x:32", -7),
        step_ms=45,
    ),
})  # fmt: skip

BATTLE = MappingProxyType({
    "garbage_sent": effect(
        -15, Part("zap", "A5:14", reverb=0.15), Part("swish", "x:16", -5), Part("tick", "A4:3", -4)
    ),
    "garbage_incoming": effect(
        -15, Part("pluck", "D3+G3:6 -:3 D3+G3:9"), Part("droop", "G4:16", -6, reverb=0.12)
    ),
    "garbage_cancel": effect(
        -15,
        Part("glass", "D6+G6:10", reverb=0.15),
        Part("tick", "G5:3"),
        Part("bubble", "-:3 D5:7", -2),
    ),
    "garbage_rise": effect(-16, Part("thud", "D2:12"), Part("zap", "D3:10", -5)),
    "round_won": effect(
        -11,
        Part("lead", "D4+G4:1 E4+A4:1 G4+C5+E5:5", -4, reverb=0.35),
        Part("bell", "G5:1 A5:1 E6:7", -2, reverb=0.35),
        Part("thud", "-:2 C2:3", -3),
        step_ms=85,
    ),
    "round_lost": effect(
        -12,
        Part("keys", "C5+E5:2 A4+D5:2 E4+A4:6", reverb=0.3),
        Part("droop", "-:4 A3:5", -3, reverb=0.2),
        step_ms=75,
    ),
})  # fmt: skip

MASTER = MappingProxyType({
    "cool": effect(
        -13, Part("glass", "G5:5 D6:5 G6:30", reverb=0.35), Part("pluck", "G4:5 D5:5 G5:14", -3)
    ),
    "regret": effect(
        -14, Part("pluck", "D4+G4:12 C4+D4:14", reverb=0.2), Part("droop", "-:12 D4:32", -2)
    ),
    "grade_up": effect(
        -12,
        Part("lead", "E4+A4:1 -:1 E4+A4:1 A4+E5:5", -3, reverb=0.3),
        Part("bell", "-:3 A5+E6:8", -3, reverb=0.35),
        step_ms=55,
    ),
    "section": effect(
        -12,
        Part("thud", "D2:22", -2),
        Part("pluck", "D4+A4:7 G4+D5:7 A4+E5:22", -2, reverb=0.35),
        Part("swish", "x:36", -7, reverb=0.2),
    ),
    "level_stop": effect(-17, Part("bell", "E6:22", reverb=0.15), Part("glass", "A6:10", -10)),
    "roll_start": effect(
        -9.5,
        Part("bell", "A4:1 D5:1 E5:1 A5:1 G5:1 D6:1 E6+A6:12", -2, reverb=0.5),
        Part("lead", "D4+A4:3 D4+G4:3 E4+A4+E5:9", -6, reverb=0.45),
        Part("sub", "D2:3 G2:3 A2:9", -6),
        Part("crash", "-:6 x:14", -10),
        step_ms=85,
    ),
})  # fmt: skip

TRAINING = MappingProxyType({
    "fault": effect(-19, Part("mallet", "D4:7 C4:12"), Part("keys", "-:7 C4:4", -10)),
    "undo": effect(-19, Part("bubble", "G5:4 D5:7"), Part("swish", "x:7", -14)),
    "redo": effect(-19, Part("bubble", "D5:4 A5:7"), Part("swish", "x:7", -14)),
    "paint": effect(-27, Part("tick", "G5:2")),
    "state_saved": effect(
        -16, Part("tick", "A4:3"), Part("mallet", "C5:6 G5+C6:16", reverb=0.15)
    ),
    "state_loaded": effect(
        -16, Part("mallet", "C6:4 G5:4 C5+E5:16", reverb=0.15), Part("swish", "x:12", -11)
    ),
    "wipe": effect(
        -16, Part("swish", "x:30", reverb=0.15), Part("bubble", "A5:4 E5:4 D5:4 A4:10", -3)
    ),
})  # fmt: skip
