"""The menus' theme, which leans to C major."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_BED = (
    Part("pad", "1+2+3+4:16", -19, reverb=0.5),
    Part("sub", "0:10 0:6~", -11),
    Part(
        "keys",
        "1:2 2:2~ 3:2~ 4:4 3:2~ 2:4~ | 1:3 3:3~ 2+4:6~ 3:2~ 2:2~",
        -10,
        pan=-0.25,
        reverb=0.35,
        echo=0.2,
    ),
)
_melody = partial(Part, "bell", gain_db=-6, pan=0.15, reverb=0.5, echo=0.3)

MENU = Theme(
    beats_per_minute=90,
    rms_db=-27,
    sections=(
        section(
            "Fmaj7 Em7 Dm7 Cmaj7 Fmaj7 G6 Am7 Am7",
            *_BED,
            _melody("""
                -:4 E5:2 G5:2 A5:6 E5:2~ | G5:6 D5:10     | -:4 C5:2 E5:2 F5:6 C5:2~ | E5:6 G4:10 |
                -:4 A4:2 C5:2 E5:4 A5:4  | G5:6 E5:2 D5:8 | E5:12 D5:2~ C5:2~        | A4:12 -:4
            """),
            Part("shaker", "..o...o...o...oo", -13, pan=0.4, reverb=0.2),
        ),
        section(
            "Dm7 Em7 Fmaj7 Cmaj7 Dm7 Em7 Fmaj7 G6",
            *_BED,
            _melody("""
                -:2 A4:2 D5:2 F5:2 A5:8 | B5:6 G5:2 E5:8 | -:2 C5:2 E5:2 A5:2 C6:8 | B5:4 G5:12 |
                A5:6 F5:2 D5:6 E5:2~    | G5:6 E5:2 B4:8 | C5:4 E5:4 A5:4 G5:4     | D5:12 -:4
            """),
            Part("shaker", "o.x.o.x.o.x.o.xo", -16, pan=0.4, reverb=0.2),
            Part("kick", "x.........o.....", -10),
            Part("tick", "-:4 A5:8 A5:4", -16, pan=-0.3, reverb=0.5),
        ),
    ),
)
