"""The hangar's theme, in F Lydian: warm keys, and someone at work on the far side of the hall."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_chords = partial(Part, "keys", gain_db=-16, pan=-0.25, reverb=0.4)
_melody = partial(Part, "mallet", gain_db=-7, pan=0.2, reverb=0.5, echo=0.3)

_ROOM = (
    Part("air", "1+3:16", -22, reverb=0.5),
    Part("sub", "0:6 0:8~ 0':2~", -13),
    Part("clank", "-:16 | -:10 A5:2~ A5:4 | -:16 | -:16", -27, pan=0.6, reverb=0.9),
)
_SWAY = _chords("1+2+3:6 2+3+4:10~ | 1+2+3:6 2+3+4:6~ 1+3:4~")
_BRUSHES = (
    Part("shaker", "..o...x...o...xo", -18, pan=0.35, reverb=0.2),
    Part("kick", "x.....o.........", -13),
)

HANGAR = Theme(
    beats_per_minute=84,
    rms_db=-28.5,
    sections=(
        section(
            "Fmaj7 G6 Em7 Am7 Fmaj7 G6 Cmaj7 Cadd9",
            *_ROOM,
            _SWAY,
            _melody("""
                -:4 A4:3 E5:3 C5:6 | B4:6 D5:10~ | -:4 G4:3 D5:3 B4:6 | C5:6 A4:10~ |
                -:4 A4:3 E5:3 A5:6 | G5:6 D5:10~ | E5:6 B4:2~ G4:8    | -:16
            """),
        ),
        section(
            "Dm7 Em7 Fmaj9 Am7 Dm7 Em7 Fmaj7 G6",
            *_ROOM,
            *_BRUSHES,
            _SWAY,
            _melody("""
                F5:3 E5:3~ D5:2 A4:8 | -:6 B4:2~ D5:2 G5:6 | E5:6 C5:10~ | -:10 G4:2~ A4:2 C5:2 |
                F5:3 E5:3~ D5:2 A5:8 | -:6 G5:2~ E5:2 D5:6 | C5:6 E5:10  | B4:8~ -:8
            """),
        ),
        section(
            "Am7 Fmaj9 Cmaj7 G6 Am7 Fmaj9 Dm7 Gsus4",
            *_ROOM,
            *_BRUSHES,
            _chords("1:2 2:2~ 3:2 4:4~ 3:2~ 2:4~", gain_db=-10, echo=0.2),
            Part(
                "glass",
                "-:8 E5:8 | G5:16 | -:8 B4:8 | D5:16 | -:8 C5:8 | A5:16 | F5:8 E5:8~ | D5:16~",
                -12,
                pan=0.3,
                reverb=0.6,
            ),
        ),
    ),
)
