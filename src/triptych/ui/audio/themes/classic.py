"""Classic's theme, in C major, for two pulses, a triangle and noise, with no reverb."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_melody = partial(Part, "pulse", gain_db=-4)
_second = partial(Part, "square", gain_db=-15)
_bass = partial(Part, "triangle", gain_db=-9)
_kick = partial(Part, "chip_kick", gain_db=-8)
_noise = partial(Part, "static", gain_db=-11)

_BOUNCE = (
    _bass("0':2 -:1 0':1 0:2 0':2 " * 2),
    _kick("x.......x.x....."),
    _noise("-:2 A6:1~ -:1 A5:2 A6:1~ -:1 " * 2),
)
_OPENING = """
    G4:2 C5:1 D5:1 E5:2 G5:2 -:2 E5:2 A5:2 G5:2 | B5:3 G5:3 E5:2 -:2 B4:2 D5:2 E5:2 |
    A4:2 C5:1 D5:1 F5:2 A5:2 -:2 F5:2 C6:2 A5:2 | B5:3 G5:3 D5:6 -:2 F5:1 D5:1      |
"""
_QUESTION = f"""{_OPENING}
    E5:2 G5:1 E5:1 C6:3 G5:3 E5:2 D5:2 E5:2 | C5:2 E5:1 C5:1 A5:3 E5:3 C5:2 B4:2 C5:2 |
    D5:3 A5:3 F5:2 E5:2 D5:2 A4:2 C5:2      | B4:3 G4:3 D5:6 -:4
"""
_ANSWER = f"""{_OPENING}
    E5:2 A5:1 B5:1 C6:3 A5:3 E6:2 D6:2 C6:2 | A5:3 C6:3 F5:2 -:2 A5:2 G5:2 F5:2 |
    D5:2 G5:2 B5:2 D6:3 B5:1 G5:2 A5:2 B5:2 | C6:3 G5:3 C5:6 -:4
"""

CLASSIC = Theme(
    beats_per_minute=150,
    rms_db=-27,
    sections=(
        section(
            "C Em F G C Am Dm G", *_BOUNCE, _melody(_QUESTION), _second("-:2 2:1 -:3 3:2 " * 2)
        ),
        section("C Em F G Am F G C", *_BOUNCE, _melody(_ANSWER), _second("1:1 2:1 3:1 2:1 " * 4)),
        # The pulses change places, and the beat halves.
        section(
            "Am Em F C Dm Am F G",
            _second(
                """
                E5:6 A5:2 G5:4 E5:2 D5:2 | E5:3 B4:9 -:2 B4:2  | C5:6 F5:2 E5:4 C5:2 A4:2 |
                C5:3 G4:9 -:2 E5:2       | F5:6 A5:2 D6:4 A5:4 | C6:3 B5:3 A5:2 E5:8      |
                F5:3 G5:3 A5:2 C6:4 A5:4 | G5:3 A5:3 B5:10
                """,
                gain_db=-6.5,
            ),
            _melody("1:2 3:2 4:2 3:2 2:2 3:2 4:2 2:2", gain_db=-13),
            _bass("0':6 0':2 0:4 0':4"),
            _kick("x.....x........."),
            _noise("-:4 A6:1~ -:3 A5:4 A6:1~ -:1 A6:1~ A6:1~"),
        ),
        section(
            "F Em Dm G",
            _melody("""
                C6:1 A5:1 F5:2 C6:1 A5:1 F5:2 -:2 G5:2 A5:4 |
                B5:1 G5:1 E5:2 B5:1 G5:1 E5:2 -:2 F5:2 G5:4 |
                A5:1 F5:1 D5:2 A5:1 F5:1 D5:2 -:2 E5:2 F5:4 |
                G5:2 -:1 G5:1 F5:2 D5:2 B4:2 D5:2 B4:2 A4:2
            """),
            _second("2:3 -:1 2:3 -:3 3:2 4:4"),
            _bass("0:2 0':2 " * 4),
            _kick("x...x...x...x..."),
            _noise(f"{'-:4 A5:2 -:6 A5:2 A6:2~ | ' * 3} -:4 A5:2 -:2 A5:2 A5:2 A4:2 A4:2"),
        ),
    ),
)
