"""The effects of Duel. They sound while people read and think, so most are light and brief."""

from types import MappingProxyType

from triptych.ui.audio.notation import Effect, Part, effect

# A lead-in and the note that it lands on: for a right answer, then for each more in a row.
_RIGHT_LADDER = (("E5", "A5"), ("G5", "C6"), ("A5", "D6"), ("C6", "E6"), ("D6", "G6"))


def _right(streak: int) -> Effect:
    lead_in, landing = _RIGHT_LADDER[streak - 1]
    return effect(
        -14.5,
        Part("mallet", f"{lead_in}:8 {landing}:24", reverb=0.2),
        Part("bell", f"-:8 {landing}:40", -2, reverb=0.25 + 0.05 * streak),
        Part("keys", "-:8 C4+G4:18", -13, reverb=0.2),
    )


DUEL = MappingProxyType({
    "duel_cursor": effect(-26, Part("tick", "E5:3"), Part("mallet", "A4:3", -6)),
    "duel_pick": effect(
        -17,
        Part("tick", "D5:2", -4),
        Part("swish", "x:8~ x:12", -1, reverb=0.12),
        Part("bubble", "-:6 G5:6", -9),
        Part("thud", "-:16 A3:7", -2),  # the card coming down on its other face
    ),
    "duel_right": _right(1),
    **{f"duel_streak_{streak}": _right(streak) for streak in range(2, 6)},
    # A soft falling third, like a sympathetic "oh": half of all answers may earn it.
    "duel_wrong": effect(
        -16, Part("keys", "E4:14 C4:26", reverb=0.2), Part("mallet", "E4:14 A3:24", -3)
    ),
    "duel_late": effect(
        -15,
        Part("mallet", "D5:8 D5:8~ D5:8~", -2),
        Part("keys", "-:24 A3+D4:30", -2, reverb=0.25),
        Part("droop", "-:24 D4:36", -6, reverb=0.2),
    ),
    "duel_tick": effect(-17, Part("tick", "D6:2", -4), Part("tick", "D5:5")),
    "duel_mark_x": effect(
        -19,
        Part("tick", "A4:3", -3, pan=-0.2),
        Part("swish", "x:10", pan=-0.2),
        Part("tick", "-:14 D5:3", -3, pan=0.2),
        Part("swish", "-:14 x:11", pan=0.2),
    ),
    "duel_mark_o": effect(
        -19,
        Part("tick", "G4:3", -4),
        Part("swish", "x:28"),
        Part("bubble", "-:3 G4:5~ C5:5~ D5:5~ G4:8~", -7),
    ),
    # This and `duel_grow` arrive just before 0.6 s, as their animations come to rest.
    "duel_shift": effect(
        -14,
        Part("tick", "A4:7 A4:6~ A4:6~ A4:6~ A4:7~ A4:9~", -7),
        Part("swish", "x:46", -7, pan=-0.3),
        Part("riser", "x:54", -9, pan=0.3),
        Part("thud", "-:54 A2:14"),
        Part("mallet", "-:54 A3+E4:12", -7, reverb=0.15),
    ),
    "duel_grow": effect(
        -13,
        Part("pluck", "A3:9 C4:9 D4:8 E4:8 G4:7 A4:7 D5:6", -2, reverb=0.25),
        Part("riser", "x:54", -9),
        Part("bell", "-:54 E5+A5:18", -2, reverb=0.3),
        Part("thud", "-:54 A2:12", -5),
    ),
    "duel_claim": effect(
        -12,
        Part("thud", "C3:3", -2),
        Part("pluck", "C4+G4:1 D4+A4:1 G4+C5+E5:5", -3, reverb=0.3),
        Part("bell", "-:2 G5+C6:7", -3, reverb=0.35),
        step_ms=70,
    ),
    "duel_hint": effect(
        -17, Part("bubble", "D5:5"), Part("glass", "-:4 A5:5~ E6:5~ D6:22", -1, reverb=0.4)
    ),
    # The theme's opening figure, turned to the major.
    "duel_win": effect(
        -9,
        Part("lead", "E4+A4:1 G4+C5:1 A4+D5:1 C5+E5:2 A4+D5:1 D5+G5:2 C5+E5+G5:8", -5, reverb=0.35),
        Part("bell", "A5:3 E6:3 D6:2 C6:1 E6:1 G6:1 C6+C7:5", -4, pan=0.2, reverb=0.35),
        Part("sub", "A2:3 D2:3 G2:2 C2:8", -5),
        Part("clap", "-:6 x:1~ x:1~ x:1", -9),
        Part("crash", "-:8 x:10", -11),
        step_ms=95,
    ),
    "duel_lose": effect(
        -12,
        Part("keys", "C5+E5:2 A4+D5:1 G4+C5:2 D4+G4:2 C4+E4+A4:7", reverb=0.35),
        Part("sub", "D2:5 E2:2 A2:7", -6),
        step_ms=105,
    ),
    # Open fourths, neither major nor minor, that end where they began.
    "duel_draw": effect(
        -13,
        Part("keys", "A4+D5:2 D5+G5:2 D4+A4+D5:7", reverb=0.3),
        Part("mallet", "D5:2", -3, pan=-0.4),
        Part("mallet", "-:2 D5:2", -3, pan=0.4),
        Part("sub", "-:4 D2:6", -7),
        step_ms=95,
    ),
    "duel_coins": effect(
        -15,
        Part("mallet", "E6:9 G6:8~ D6:7 A6:8~ E6:9~ G6:10", pan=-0.35, reverb=0.2),
        Part("mallet", "-:5 A6:8~ E6:8 G6:7~ C6:9 A6:10~", pan=0.35, reverb=0.2),
        Part("clank", "A5:5 -:8 D6:5~ -:6 A5:5 -:8 E6:6~", -9),
        Part("bell", "-:50 E6+A6:24", -4, reverb=0.3),
    ),
})  # fmt: skip
