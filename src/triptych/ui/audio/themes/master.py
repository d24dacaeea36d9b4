"""Master's theme: fast, and in E Phrygian, whose F leans on the home note a semitone below."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_kick = partial(Part, "kick", gain_db=-3)
_clap = partial(Part, "clap", gain_db=-4, reverb=0.2)
_bass = partial(Part, "bass", gain_db=-6, pump=0.35)
_pad = partial(Part, "pad", "1+2+3:16", reverb=0.35, pump=0.4)
_lead = partial(Part, "lead", gain_db=-6, reverb=0.25, echo=0.2)

_CRASH = Part("crash", "x:16" + " | -:16" * 7, -9, reverb=0.2)
# Groups of three against a beat of four, so that the accent never settles.
_CLOCKWORK = Part(
    "pluck", "3':1 1':1~ 2':1~ " * 4 + "4':1 3':1~ 2':1 1':1~", -13, pan=-0.4, echo=0.25
)
_BREAKBEAT = (
    _kick("x.....o...x..... | x.o.......x..o.."),
    _clap("....x.......x... | ....x..o.o..x..o"),
    Part("hat", "x.o.x.oox.o.x.oo", -8, pan=0.3),
    _bass("0:3 0:3 0':2 0:3 0:3 0':1 0:1~"),
    _CLOCKWORK,
)
_CHASE = (
    _kick("x...x...x...x..."),
    _clap("....x.......x... | " * 3 + "....x.....o.x.xx"),
    Part("hat", "ooxoooxoooxoooxo", -8, pan=0.3),
    _bass("0:2 0:1~ 0':1 " * 4),
    _CLOCKWORK,
    _CRASH,
    _pad(-16),
)
_MOTIF = """
    E5:3 F5:3 E5:2 B5:6 -:2 | A5:2 G5:2 F5:2 E5:4 B4:4 D5:2 |
    F5:3 G5:3 F5:2 C6:6 -:2 | B5:2 A5:2 F5:2 E5:4 C5:4 F5:2 |
"""
_FIRST = f"""{_MOTIF}
    E5:3 F5:3 E5:2 B5:4 D6:4 | B5:6 G5:2 E5:8 | D5:3 F5:3 A5:2 F5:4 D5:4 | C5:3 A4:3 F5:10
"""
_LAST = f"""{_MOTIF}
    A5:3 B5:3 A5:2 E6:6 C6:2 | D6:3 A5:3 F5:2 D6:4 E6:4 | F6:6 D6:2 B5:4 F5:4 | A5:3 G5:3 F5:10
"""

MASTER = Theme(
    beats_per_minute=174,
    rms_db=-26,
    sections=(
        section("Em Em F F Em Em Dm F", *_BREAKBEAT, _CRASH, _pad(-19), _lead(_FIRST)),
        section(
            "Am Am G G F F Bdim Bdim",
            *_CHASE,
            _lead("""
                C6:10 B5:2 A5:2 E5:2 | A5:3 B5:3 C6:2 E6:8 | B5:10 A5:2 G5:2 D5:2 |
                G5:3 A5:3 B5:2 D6:8  | A5:10 G5:2 F5:2 C5:2 | F5:3 G5:3 A5:2 C6:8 |
                B5:6 F5:6 D5:4       | B4:3 D5:3 F5:10
            """),
        ),
        # The motif in slow motion, over a floor that climbs.
        section(
            "Em F Em F G Am Bdim F",
            *_BREAKBEAT,
            _pad(-15),
            Part(
                "bell",
                """
                E5:12 B5:4 | F5:12 C6:4 | E5:8 B5:8  | F5:8 C6:8 |
                G5:8 D6:8  | A5:8 E6:8  | B5:8 F6:8  | C6:4 A5:4 G5:4 F5:4
                """,
                -5,
                pan=0.2,
                reverb=0.45,
                echo=0.3,
            ),
            Part("riser", "-:16 | " * 7 + "x:16", -9, reverb=0.3),
        ),
        section("Em Em F F Am Dm Bdim F", *_CHASE, _lead(_LAST)),
    ),
)
