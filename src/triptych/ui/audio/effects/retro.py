"""Classic's effects, in the voices of an 8-bit console, which had no reverb."""

from types import MappingProxyType

from triptych.ui.audio.notation import Part, effect

RETRO = MappingProxyType({
    "retro_move": effect(-27, Part("square", "D5:2")),
    "retro_turn": effect(-20, Part("pulse", "G5:2 D6:3")),
    "retro_lock": effect(-21, Part("triangle", "E3:2 A2:3"), Part("static", "A3:4", -3)),
    "retro_clear": effect(
        -13,
        Part("pulse", "E5:4 A5:4 G5:4 D6:12"),
        Part("triangle", "A3:8 D4:12", -2),
        Part("static", "A5:14", -8),
    ),
    "retro_quad": effect(
        -11.5,
        Part("pulse", "A4:1 E5:1 A5:1 C5:1 G5:1 C6:1 D5:1 A5:1 D6:1 E6:2 A6:6"),
        Part("square", "E4:3 G4:3 A4:3 E5:8", -7),
        Part("triangle", "A2:3 C3:3 D3:3 A3:7", -1),
        Part("static", "A5:9 A6:9", -6),
        step_ms=35,
    ),
    "retro_level_up": effect(
        -13.5,
        Part("square", "G5:1 D5:1 G5:1 A5:1 -:1 D6:1 G6:4", -2),
        Part("triangle", "G3:3 D4:3 G4:4"),
        step_ms=55,
    ),
    "retro_top_out": effect(
        -11.5,
        Part("static", "A4:3 A3:4 A2:9", 1),
        Part("pulse", "A4:1 E4:1 G4:1 D4:1 E4:1 C4:1 D4:2 A3:7", -3),
        Part("triangle", "A3:2 G3:2 E3:2 D3:2 A2:7", -2),
        step_ms=65,
    ),
})  # fmt: skip
