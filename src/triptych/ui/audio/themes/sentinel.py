"""Sentinel's theme: a slow pulse in A minor, under a call that comes from far away.

It is heard for hours, so the tune rests as much as it plays and stays below the board's bells.
"""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_kick = partial(Part, "kick", gain_db=-8)
_call = partial(Part, "air", gain_db=-11, pan=0.15, reverb=0.6, echo=0.2)
_answer = partial(Part, "keys", gain_db=-8, pan=0.2, reverb=0.5, echo=0.3)
_signal = partial(Part, "pluck", gain_db=-13, pan=-0.35, reverb=0.35, echo=0.35)

_DUSK = (
    Part("pad", "1+2+3:16", -18, reverb=0.5, pump=0.2),
    Part("bass", "0:2 0:1~ 0:3 0:2~ 0:2 0:1~ 0:3 0':2~", -11),
)
_WATCH = (
    _kick("x.....o.x....... | x.....o.x.....o."),
    Part("shaker", "..o...o...o...oo", -14, pan=0.4, reverb=0.2),
    Part("clank", "-:12 E4:4 | -:16", -21, pan=-0.4, reverb=0.7, echo=0.4),
)
_MARCH = (
    _kick("x.....o.x..o...."),
    Part("shaker", "o.xoo.x.o.xoo.xo", -16, pan=0.4, reverb=0.2),
    Part("thud", "-:4 A3:8 A3:4 | -:4 A3:8 A3:2 E3:2~", -15, pan=-0.2, reverb=0.5),
)
_BEACON = _signal("1:3 3:3~ 4:4~ 3:3~ 2:3~ | 1:3 3:3~ 2':6~ -:4")

SENTINEL = Theme(
    beats_per_minute=80,
    rms_db=-28,
    sections=(
        section(
            "Asus2 Am Fmaj7 Fmaj7 Dsus2 Dm Esus4 Em",
            *_DUSK,
            *_WATCH,
            _BEACON,
            _call("""
                -:16 | -:8 A4:4 E5:4 | B4:6 A4:10 | -:16 |
                -:16 | -:8 A4:4 F5:4 | E5:12 -:4  | B4:8~ -:8
            """),
        ),
        section(
            "Am Am7 Fmaj7 Dm7 Am Cmaj7 Dm7 Esus4",
            *_DUSK,
            *_MARCH,
            _signal("1:2 3:1~ 4:3~ 3:2~ 1:2 3:1~ 2:3~ 3:2~", gain_db=-15),
            _answer("""
                A4:3 E5:3 D5:2~ E5:8 | -:6 G5:2 E5:3 D5:3~ C5:2~ | B4:3 C5:3 A4:10 | -:16 |
                A4:3 E5:3 D5:2~ E5:8 | -:6 G5:2 B4:3 C5:3~ E5:2~ | F5:6 E5:2~ D5:8 | E5:8~ -:8
            """),
        ),
        section(
            "Dm7 Dsus2 Am Asus2 Fmaj9 Em7 Fmaj7 Esus4",
            Part("air", "1+2+3:16", -19, reverb=0.6),
            Part("sub", "0:6 0:10~", -12),
            _kick("x..o............"),
            Part("mallet", "1:2 3:2~ 2':4~ 4:2~ 3:4~ 2:2~", -12, pan=-0.3, reverb=0.5, echo=0.35),
            Part(
                "glass",
                """
                -:4 F5:6 E5:6~ | A4:16 | -:4 C5:6 E5:6~ | B4:16 |
                -:4 G5:6 E5:6~ | D5:16 | C5:8 B4:8~     | -:16
                """,
                -10,
                pan=0.35,
                reverb=0.7,
                echo=0.3,
            ),
        ),
        section(
            "Fmaj7 G6 Am Em7 Fmaj7 Dm7 Esus4 Em",
            *_DUSK,
            *_MARCH,
            _BEACON,
            _call("""
                A4:6 C5:2 E5:8 | D5:12 B4:4 | C5:6 B4:2 A4:8 | G4:8~ -:8 |
                A4:6 C5:2 E5:8 | F5:8 D5:8  | E5:6 B4:10     | -:16
            """),
        ),
    ),
)
