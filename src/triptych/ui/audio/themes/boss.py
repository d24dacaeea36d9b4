"""The bosses' theme, in E Phrygian: war drums, and a riff that grinds between E and F."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_kick = partial(Part, "kick", gain_db=-3)
_clap = partial(Part, "clap", gain_db=-5, reverb=0.3)
_drums = partial(Part, "thud", gain_db=-7, pan=-0.2, reverb=0.35)
_pad = partial(Part, "pad", "1+2+3:16", reverb=0.4, pump=0.5)
_horn = partial(Part, "lead", gain_db=-4.5, pan=0.1, reverb=0.35, echo=0.2)
_alarm = partial(Part, "pluck", gain_db=-11, pan=-0.4, reverb=0.25, echo=0.25)

_CRASH = Part("crash", "x:16" + " | -:16" * 7, -11, reverb=0.2)
_RIFF = Part("bass", "0:2 0:1~ 0':2 0:1~ 0:2 0:1 0:1~ 0':2 0:1~ 0:1 0':2", -5, pump=0.35)
_DRIVE = (
    _RIFF,
    _CRASH,
    _kick("x...x...x...x... | x...x...x...x..o"),
    _clap("....x.......x... | " * 3 + "....x.......x.ox"),
    Part("hat", "o.x.o.xoo.x.o.xo", -10, pan=0.3),
)

BOSS = Theme(
    beats_per_minute=132,
    rms_db=-26.5,
    sections=(
        section(
            "Em Em F Em Em Em F Dm",
            _RIFF,
            _CRASH,
            _pad(-17),
            _kick("x..x..x.x...x..."),
            _drums("-:4 E3:3 E3:3~ A2:2 E3:2 A2:2~ | -:4 E3:3 E3:3~ A3:2 E3:1 E3:1~ A2:2"),
            Part("clank", "-:4 E4:8 E4:4", -13, pan=0.3, reverb=0.4),
            _alarm("E4:1 E4:2~ B4:1 E4:2~ C5:2 E4:1 E4:2~ B4:1 E4:2~ A4:2", gain_db=-8),
        ),
        section(
            "Em Em F Em Am G F Em",
            *_DRIVE,
            _pad(-17),
            _alarm("1:1 3:1~ 2:1~ " * 4 + "4:2 3:2~", gain_db=-14),
            _horn("""
                E4:6 B4:6 A4:2 G4:2 | B4:12 -:4      | C5:6 A4:6 F4:4 | E4:12 -:4 |
                A4:6 E5:6 D5:2 C5:2 | D5:6 B4:6 G4:4 | A4:6 C5:6 F4:4 | E4:12 -:4
            """),
        ),
        section(
            "Dm Dm Em Em F F Dm Esus4",
            _pad(-14),
            _kick("x.....x...x....."),
            _clap("........x....... | " * 7 + "o...o.o.x.xoxoxx"),
            Part("bass", "0:3 0:3 0':2 " * 2, -6),
            _drums("-:12 E3:2 A2:2 | -:10 A3:2 E3:2 A2:2"),
            _alarm("1':2 3:1~ 2':2 3:1~ 3':2 1':2 3:1~ 2':2 3:1~ 4:2", gain_db=-7),
            Part("riser", "-:16 | " * 7 + "x:16", -11, reverb=0.4),
        ),
        section(
            "Am F Dm Em Am F Dm F",
            *_DRIVE,
            _pad(-15),
            Part("open_hat", "..x...x...x...x.", -14, pan=-0.2),
            _alarm("1+3:1 -:2 1+3:1 -:2 1+3:2 -:4 1+3:2~ -:2", gain_db=-13),
            _horn("""
                E5:6 C5:2 A4:4 E5:4 | F5:6 E5:2 C5:8 | D5:3 F5:3 A5:2 G5:4 F5:4 | E5:6 B4:6 -:4 |
                E5:6 C5:2 A4:4 E5:4 | A5:6 G5:2 F5:8 | F5:3 E5:3 D5:2 A4:4 D5:4 | C5:6 A4:6 F4:4
            """),
        ),
    ),
)
