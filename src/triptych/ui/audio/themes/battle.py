"""The battle theme, in D Dorian: a riff, a rival's reply, and a chorus over a galloping bass."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_kick = partial(Part, "kick", gain_db=-2)
_clap = partial(Part, "clap", gain_db=-3.5, reverb=0.25)
_pad = partial(Part, "pad", "1+2+3+4:16", reverb=0.35, pump=0.6)
_lead = partial(Part, "lead", gain_db=-5.5, reverb=0.3, echo=0.2)
_rival = partial(Part, "pluck", gain_db=-4, pan=0.4, reverb=0.3, echo=0.25)

_CRASH = Part("crash", "x:16" + " | -:16" * 7, -9, reverb=0.2)
_GALLOP = (
    _kick("x...x...x...x... | x...x...x...x.o."),
    _clap("....x.......x... | " * 3 + "....x.......xoxx"),
    Part("hat", "o.xoo.xoo.xoo.xo", -8, pan=0.3),
    Part("bass", "0:2 0:1 0:1~ " * 3 + "0':2 0:1 0':1~", -5, pump=0.45),
)
_STABS = Part("pluck", "1+2+3:1 -:2 1+2+3:1 -:2 1+2+3:2 -:4 1+2+3:2~ -:2", -15, pan=-0.4)
_CHORUS = (*_GALLOP, _CRASH, _pad(-15), Part("open_hat", "..x...x...x...x.", -12, pan=-0.2))
_CHORUS_OPENING = """
    A5:4 C6:2 A5:4 F5:2 G5:2 A5:2 | B5:6 G5:4 D5:2 G5:2 B5:2 |
    C6:4 E6:2 C6:4 A5:2 B5:2 C6:2 | D6:6 A5:6 -:2 G5:2       |
"""

BATTLE = Theme(
    beats_per_minute=144,
    rms_db=-26,
    sections=(
        section(
            "Dm Dm C G Dm Dm F G",
            *_GALLOP,
            _CRASH,
            _STABS,
            _pad(-20),
            _lead(
                """
                D5:2 -:1 D5:1 A5:2 D5:2 G5:3 F5:3 C5:2 | D5:6 -:10 |
                C5:2 -:1 C5:1 G5:2 C5:2 F5:3 E5:3 C5:2 | B4:6 -:10 |
                D5:2 -:1 D5:1 A5:2 D5:2 C6:3 B5:3 G5:2 | A5:6 -:10 |
                F5:2 -:1 F5:1 C6:2 F5:2 A5:3 G5:3 F5:2 | G5:6 -:10
                """,
                pan=-0.2,
            ),
            _rival("""
                -:16 | -:6 A4:1 C5:1 D5:2 F5:2 D5:2 A4:2 |
                -:16 | -:6 G4:1 B4:1 D5:2 G5:2 D5:2 B4:2 |
                -:16 | -:6 D5:1 F5:1 A5:2 D6:2 A5:2 F5:2 |
                -:16 | -:6 B4:1 D5:1 G5:2 B5:2 D6:2 B5:2
            """),
        ),
        section(
            "F G Am Dm F C G Am",
            *_CHORUS,
            _lead(f"""{_CHORUS_OPENING}
                A5:3 F5:3 C5:2 F5:4 A5:4 | G5:3 E5:3 C5:2 E5:4 G5:4 |
                B5:3 A5:3 G5:2 D5:8      | E5:14 -:2
            """),
        ),
        section(
            "Dm Em F G",
            _kick("x..x..x.x..x..x."),
            _clap("............x... | ....o.......x... | ....x...o...x.o. | o.o.x.o.xoxoxxxx"),
            Part("bass", "0:3 0:3 0':2 " * 2, -5),
            _pad(-15),
            _rival("1':1 2':1~ 3':1 " * 4 + "4':2 3':2", gain_db=-7),
            Part("riser", "-:16 | -:16 | -:16 | x:16", -10, reverb=0.4),
        ),
        section(
            "F G Am Dm F G Am C",
            *_CHORUS,
            _STABS,
            _lead(f"""{_CHORUS_OPENING}
                A5:3 C6:3 F6:2 E6:4 C6:4 | D6:3 B5:3 G5:2 B5:4 D6:4 |
                E6:6 C6:2 A5:8           | G5:3 E5:3 C5:2 E5:4 C5:4
            """),
        ),
    ),
)
