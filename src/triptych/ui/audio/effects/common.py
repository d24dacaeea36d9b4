"""The effects of the menus, and those that every mode of Stack shares."""

from types import MappingProxyType

from triptych.ui.audio.notation import Effect, Part, effect

_COMBO_LADDER = ("G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6", "A6")


def _combo(pitch: str) -> Effect:
    return effect(
        -14,
        Part("mallet", f"{pitch}:22", reverb=0.2),
        # The second strike comes after the attack of the clear that it always plays with.
        Part("bell", f"-:7 {pitch}:36", -3, reverb=0.3),
    )


COMMON = MappingProxyType({
    "menu_move": effect(-19, Part("mallet", "E5:7"), Part("tick", "E6:2", -12)),
    "menu_confirm": effect(
        -15, Part("mallet", "E5:6 A5:24", reverb=0.2), Part("bell", "-:6 E6:30", -12, reverb=0.3)
    ),
    "menu_back": effect(-16, Part("mallet", "D5:6 A4:16", reverb=0.12)),
    "menu_change": effect(-19, Part("bubble", "A5:7")),
    "menu_refuse": effect(-15, Part("pluck", "D3+D4:5 -:4 C3+C4:9")),
    "notice": effect(-15, Part("bell", "G5:10 D6:50", reverb=0.3)),
    "count": effect(-15, Part("mallet", "A4:26", reverb=0.15), Part("keys", "A4:10", -6)),
    "go": effect(
        -10,
        Part("bell", "A5+E6:70", reverb=0.3),
        Part("pluck", "A3+E4+A4:26", -3, reverb=0.3),
        Part("thud", "A2:14", -4),
    ),
    "move": effect(-18, Part("tick", "A5:3"), Part("tick", "A4:3", -5)),
    "turn": effect(-20, Part("bubble", "E5:6"), Part("tick", "E6:2", -12)),
    "spin_ready": effect(
        -16, Part("bubble", "A5:6"), Part("bell", "-:2 E6:3 A6:16", -4, reverb=0.15)
    ),
    "land": effect(-24, Part("thud", "E3:5")),
    "soft_drop": effect(-25, Part("tick", "D5:2")),
    "hard_drop": effect(
        -12,
        Part("thud", "A2:15"),
        Part("mallet", "A3:9", -5),
        Part("tick", "E5:3", -8),
        Part("swish", "x:6", -11),
    ),
    "lock": effect(-17, Part("thud", "A3:7"), Part("tick", "E5:3", -7)),
    "hold": effect(-18, Part("bubble", "D5:4 G5:8"), Part("swish", "x:11", -9)),
    "blocked": effect(-24, Part("tick", "D4:4")),
    "clear_1": effect(
        -14, Part("bell", "A4+E5:36", reverb=0.2), Part("swish", "x:14", -7, reverb=0.2)
    ),
    "clear_2": effect(
        -13, Part("bell", "A4+E5:20", reverb=0.2), Part("bell", "-:5 A5:44", 1, reverb=0.25),
        Part("swish", "x:18", -6, reverb=0.2),
    ),
    "clear_3": effect(
        -12, Part("bell", "A4+E5:4 A5:4 C6:50", reverb=0.3), Part("pluck", "A3+E4:14", -6),
        Part("swish", "x:22", -5, reverb=0.2),
    ),
    "clear_4": effect(
        -9.5,
        Part("bell", "E5:4 A5:4 C6:4 E6:4 A5+A6:70", pan=0.15, reverb=0.4),
        Part("lead", "A3+E4+A4+C5:26", -7, pan=-0.15, reverb=0.4),
        Part("thud", "A1:34", -2),
        Part("crash", "x:80", -9),
    ),
    "spin": effect(
        -14, Part("bubble", "D5:3 A5:3 G5:3 D6:14", reverb=0.3), Part("swish", "x:18", -8)
    ),
    "spin_clear": effect(
        -9.5,
        Part("bubble", "D5:3 A5:3 G5:3 D6:12", reverb=0.3),
        Part("bell", "-:12 A5+E6:65", -3, reverb=0.4),
        Part("lead", "D4+G4+A4:10 E4+A4+D5:18", -9, reverb=0.4),
        Part("thud", "D2:26", -4),
        Part("swish", "x:30", -7, reverb=0.3),
    ),
    "back_to_back": effect(
        -16,
        Part("pluck", "E5:7 -:14 E6:12", pan=-0.4, reverb=0.4),
        Part("pluck", "-:7 A5:7 -:14 A6:20", pan=0.4, reverb=0.4),
    ),
    **{f"combo_{count}": _combo(pitch) for count, pitch in enumerate(_COMBO_LADDER, 1)},
    "combo_break": effect(-20, Part("mallet", "E4:6~"), Part("droop", "-:5 C4:16")),
    "perfect_clear": effect(
        -9,
        Part("bell", "C5:1 E5:1 G5:1 C6:1 D6:1 E6:1 G6:2 C6+E6+C7:20", reverb=0.5),
        Part("lead", "-:8 C4+G4+D5+E5:10", -8, reverb=0.5),
        Part("pad", "C3+G3+E4+A4:16", -8, reverb=0.4),
        Part("crash", "-:8 x:24", -10),
        step_ms=55,
    ),
    "level_up": effect(
        -12,
        Part("pluck", "C5:1 D5:1 E5:1 G5:1 C6:4", reverb=0.35),
        Part("bell", "-:4 G5+E6:11", -5, reverb=0.4),
        step_ms=65,
    ),
    "danger": effect(-14, Part("lead", "A3+D4:9 -:8 A3+D4:12", reverb=0.2)),
    "hurry": effect(-15, Part("mallet", "D6:10", reverb=0.1), Part("tick", "D5:4", -3)),
    "top_out": effect(
        -9.5,
        Part("keys", "E5:1 D5:1 C5:1 G4:2 A3+C4+E4:10", reverb=0.4),
        Part("droop", "A3:8", -3, reverb=0.3),
        Part("thud", "A1:4"),
        Part("swish", "x:5", -8, reverb=0.4),
        step_ms=110,
    ),
    "win": effect(
        -9,
        Part("lead", "E4+A4:1 -:1 E4+C5:1 G4+D5:2 D5+G5:1 G4+E5+G5:8", -4, reverb=0.4),
        Part("bell", "A5:2 C6:1 D6:3 C6+E6:14", -3, reverb=0.45),
        Part("sub", "A2:3 G2:3 C3:8", -6),
        Part("crash", "-:6 x:14", -11),
        step_ms=95,
    ),
    "record": effect(
        -10,
        Part("bell", "G5:1 C6:1 E6:1 D6:1 G6:2 E6:1 G6:1 C6+C7:18", reverb=0.55),
        Part("keys", "C4+G4:4 D4+A4:4 C4+G4+E5:12", -4, reverb=0.4),
        step_ms=80,
    ),
    "pause": effect(-16, Part("keys", "E5:7 A4:12", reverb=0.2)),
    "resume": effect(-16, Part("keys", "A4:7 E5:12", reverb=0.2)),
})  # fmt: skip
