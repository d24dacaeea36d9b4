"""Duel's theme: a late-night quiz groove with a clock in it.

People read and talk over it, so the tune asks a short question and leaves room before it
answers, and no voice in the range of speech is bright or held for long.
"""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_tune = partial(Part, "mallet", gain_db=-7, pan=0.15, reverb=0.35, echo=0.2)
_keys = partial(Part, "keys", gain_db=-17, pan=-0.3, reverb=0.3)

_HAZE = Part("pad", "1+2+3:16", -23, reverb=0.5)
# Low and slow, so that it is never taken for the countdown's tick.
_CLOCK = Part("tick", "-:4 A4:2 -:6 E4:2 -:2", -17, pan=-0.4, reverb=0.25)
_GROOVE = (
    _HAZE,
    _CLOCK,
    Part("sub", "0:3 -:3 0:2~ -:2 0':2~ 0:4 | 0:3 -:3 0:4 -:2 0':2~ 0:2~", -10),
    Part("kick", "x.....o...o..... | x.....o.........", -13),
    Part("shaker", "o.x.o.xoo.x.o.x.", -20, pan=0.4, reverb=0.15),
)
_STABS = _keys("-:2 2+3+4:2 -:4 1+2+3:3~ -:3 2+3+4:2~ | -:2 2+3+4:3 -:5 1+2+3:5~ -:1")

_HOOK = """
    A4:2 C5:1~ D5:1 E5:3 D5:3~ G5:6 | E5:4 -:12 | A4:2 C5:1~ D5:1 F5:3 E5:3~ C5:6 | D5:4 -:12 |
    A4:2 C5:1~ D5:1 E5:3 D5:3~ A5:6 | G5:3 E5:3~ D5:4 -:4 B4:2~ |
"""

DUEL = Theme(
    beats_per_minute=100,
    rms_db=-28.5,
    sections=(
        # The question, left hanging.
        section(
            "Am7 Am7 Dm7 G6 Fmaj7 Em7 Dm7 Esus4",
            *_GROOVE,
            _STABS,
            _tune(_HOOK + "C5:3 D5:3~ A4:6 -:4 | B4:6 -:10"),
        ),
        # Thinking it over: the kick drops out and the clock goes on.
        section(
            "Fmaj9 Em7 Dm7 Cmaj7 Fmaj9 Em7 Dm7 Gsus4",
            _HAZE,
            _CLOCK,
            Part("sub", "0:10 0:6~", -13),
            Part("shaker", "..o...o...o...o.", -19, pan=0.4, reverb=0.2),
            _keys("1:3 3:3~ 4:4 2:2~ 3:4~", gain_db=-12, echo=0.2),
            Part(
                "glass",
                """
                -:4 C5:2~ E5:10 | -:4 B4:2~ D5:10 | -:4 A4:2~ C5:4 F5:6 | E5:10 -:6 |
                -:4 E5:2~ A5:10 | -:4 D5:2~ G5:10 | F5:6 E5:4~ C5:6     | D5:10 -:6
                """,
                -14,
                pan=0.3,
                reverb=0.55,
            ),
        ),
        # The answer: the same tune, which this time comes home.
        section(
            "Am7 Am7 Dm7 G6 Fmaj7 Em7 Dm7 Am7",
            *_GROOVE,
            _STABS,
            _tune(_HOOK + "C5:3 D5:3~ E5:4 C5:3~ G4:3~ | A4:6 -:10"),
            Part(
                "bell",
                """
                -:16 | -:6 G5:2~ A5:2~ E5:6 | -:16 | -:6 G5:2~ B5:2~ G5:6 |
                -:16 | -:16                 | -:16 | -:6 E5:2~ G5:2~ A5:6
                """,
                -16,
                pan=-0.35,
                reverb=0.55,
            ),
            Part("clap", "............o...", -21, pan=0.2, reverb=0.4),
        ),
    ),
)
