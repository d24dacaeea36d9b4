"""Zone's theme: a call and its answer at half the main theme's pace, on chords left open."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_BED = (
    Part("air", "1+2+3+4:16", -15, reverb=0.7),
    Part("sub", "0:8 0:8~", -14),
    Part("mallet", "-:2 3':3~ 4':3~ 2':4~ 4':4~", -15, pan=-0.5, reverb=0.7, echo=0.45),
)
_melody = partial(Part, "glass", gain_db=-6, pan=0.15, reverb=0.7, echo=0.35)

ZONE = Theme(
    beats_per_minute=63,
    rms_db=-28,
    interlude=True,
    sections=(
        section(
            "Fmaj9 Gsus4 Asus2",
            *_BED,
            _melody("-:2 E5:3 G5:1~ C6:6 B5:4~ | D6:6 C6:2~ G5:8 | -:2 A5:2 B5:2 E5:10"),
        ),
        section(
            "Fmaj9 Dsus2 Esus4",
            *_BED,
            _melody("-:2 E5:3 G5:1~ C6:4 E6:6 | D6:6 A5:4 E5:4 G5:2~ | A5:6 B5:10"),
        ),
    ),
)
