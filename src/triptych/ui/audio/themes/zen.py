"""Zen's theme: a slow tune in C major with room between its phrases, and no drums."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_BED = (Part("air", "1+2+3:16", -20, reverb=0.5), Part("sub", "0:12 0:4~", -13))
_ripple = partial(Part, "mallet", gain_db=-12, pan=-0.35, reverb=0.45, echo=0.3)
_melody = partial(Part, "keys", gain_db=-7, pan=0.15, reverb=0.5, echo=0.2)

_DROPS = _ripple("1:3 3:3~ 4:4~ 2':4~ 3:2~")
_OPENING = "E5:4 D5:2~ G4:6 A4:2~ C5:2 | D5:3 E5:1~ B4:8 -:4 |"

ZEN = Theme(
    beats_per_minute=76,
    rms_db=-28,
    sections=(
        section(
            "Cadd9 Em7 Fmaj9 Gsus4",
            *_BED,
            _DROPS,
            _melody(f"{_OPENING} A4:4 C5:2~ G5:6 E5:2~ C5:2 | D5:12 -:4"),
        ),
        section(
            "Cadd9 Em7 Dm7 Cmaj7",
            *_BED,
            _DROPS,
            _melody(f"{_OPENING} A4:4 F5:2 E5:6 D5:2~ A4:2~ | G4:12 -:4"),
        ),
        section(
            "Am7 Fmaj9 Dm7 G6",
            *_BED,
            _ripple("1:2 2:2~ 3:2~ 4:2 2':4~ 4:2~ 3:2~"),
            Part(
                "glass",
                """
                -:2 E5:2 G5:2 C6:6 B5:4~ | A5:6 G5:2~ E5:8 |
                -:2 D5:2 F5:2 A5:6 C6:4~ | B5:6 G5:10
                """,
                -6,
                pan=0.25,
                reverb=0.6,
                echo=0.3,
            ),
        ),
        section(
            "Cadd9 Em7 Fmaj9 Gsus4",
            *_BED,
            _DROPS,
            _melody(f"{_OPENING} A4:4 C5:2~ A5:6 G5:2~ E5:2 | G5:4 C5:4~ D5:8~"),
            Part("glass", "-:16 | -:10 G5:2~ B5:4~ | -:16 | -:8 D6:8~", -11, pan=0.45, reverb=0.6),
        ),
    ),
)
