"""Stack's main theme, in A minor."""

from functools import partial

from triptych.ui.audio.notation import Part, Theme
from triptych.ui.audio.themes.chords import section

_kick = partial(Part, "kick", gain_db=-2)
_clap = partial(Part, "clap", gain_db=-3.5, reverb=0.25)
_hat = partial(Part, "hat", gain_db=-8, pan=0.3)
_bass = partial(Part, "bass", gain_db=-6, pump=0.5)
_pad = partial(Part, "pad", "1+2+3+4:16", reverb=0.4)
_arpeggio = partial(Part, "pluck", gain_db=-11.5, pan=-0.35, reverb=0.25, echo=0.35, pump=0.3)
_verse_melody = partial(Part, "keys", gain_db=-6.5, pan=0.1, reverb=0.3, echo=0.25)
_chorus_melody = partial(Part, "lead", gain_db=-5.5, reverb=0.35, echo=0.25)

_CRASH = Part("crash", "x:16" + " | -:16" * 7, -9, reverb=0.2)
_FOUR_ON_THE_FLOOR = _kick("x...x...x...x...")
_BACKBEAT = _clap("....x.......x... | " * 3 + "....x.......x.oo")
_RIPPLE = _arpeggio("""
    1:1 3:1~ 4:1~ 2':1 1:1~ 3:1~ 1':1 4:1~ 1:1 3:1~ 4:1~ 2':1 3:1~ 4:1~ 1':1 3:1~
""")
_GROOVE = (
    _FOUR_ON_THE_FLOOR,
    _BACKBEAT,
    _hat("o.x.o.x.o.x.o.xo"),
    _bass("0:2 0:1~ 0:2 0:1~ 0':2 0:2 0:1~ 0:2 0:1~ 0':2"),
    _pad(-18, pump=0.6),
    _RIPPLE,
)
_CHORUS = (
    _FOUR_ON_THE_FLOOR,
    _BACKBEAT,
    _CRASH,
    _hat("xo.oxo.oxo.oxo.o"),
    Part("open_hat", "..x...x...x...x.", -12, pan=-0.2),
    _bass("0:2 0':1 0:1~ " * 4),
    _pad(-15, pump=0.6),
    _arpeggio("1':1 2':1~ 3':1~ 4:1 " * 2 + "3':1 2':1~ 1':1~ 4:1 " * 2, gain_db=-13),
)

_VERSE_CHORDS = "Am7 Am7 Fmaj7 G Am7 C Dm7 Em7"
_VERSE_OPENING = """
    E5:3 A4:3 C5:2 E5:2 G5:2 E5:4 | -:2 D5:2 E5:2 D5:1~ C5:3 A4:6     |
    C5:3 F4:3 A4:2 C5:2 E5:2 C5:4 | -:2 B4:2 C5:2 D5:4 G4:2 B4:2 D5:2 |
    E5:3 A4:3 C5:2 E5:2 G5:2 A5:4 |
"""
_FIRST_VERSE = f"""{_VERSE_OPENING}
    G5:3 E5:3 D5:2 E5:6 C5:2 | D5:3 F5:3 E5:2 D5:2 C5:2 A4:4 | B4:3 D5:3 E5:6 -:4
"""
_SECOND_VERSE = f"""{_VERSE_OPENING}
    C6:3 B5:3 G5:2 E5:6 G5:2 | A5:3 F5:3 D5:2 F5:2 E5:2 D5:4 | E5:8 -:2 D5:2 E5:2 G5:2
"""
_CHORUS_OPENING = """
    A5:6 G5:2 A5:2 C6:4 A5:2 | G5:6 D5:2 -:2 D5:2 E5:2 F5:2 |
    G5:6 E5:2 G5:2 B5:4 G5:2 | E5:6 C5:2 -:2 C5:2 D5:2 E5:2 |
    F5:3 E5:3 F5:2 A5:4 D5:4 |
"""
_FIRST_CHORUS = f"""{_CHORUS_OPENING}
    D5:3 C5:3 D5:2 G5:4 F5:4 | E5:3 D5:3 E5:2 G5:4 C6:4 | B5:6 G5:2 E5:6 -:2
"""
_LAST_CHORUS = f"""{_CHORUS_OPENING}
    G5:3 E5:3 G5:2 B5:4 E5:4 | A5:3 G5:3 A5:2 C6:4 A5:4 | D6:6 B5:2 G5:4 B5:4
"""

STACK = Theme(
    beats_per_minute=126,
    rms_db=-26,
    sections=(
        section(
            "Am7 Am7 Fmaj7 G",
            *_GROOVE,
            # Opens the theme, and on every later pass resolves the last chorus.
            Part("bell", "E5+A5:16 | -:16 | C5+A5:16~ | D5+B5:16~", -8, reverb=0.5, echo=0.35),
        ),
        section(_VERSE_CHORDS, *_GROOVE, _verse_melody(_FIRST_VERSE)),
        section(
            _VERSE_CHORDS,
            *_GROOVE,
            _verse_melody(_SECOND_VERSE, gain_db=-8),
            Part("pluck", _SECOND_VERSE, -12, pan=-0.1, reverb=0.3),
            Part("keys", "-:2 1+2+3:1 -:3 1+2+3:2 -:3 1+2+3:1 -:2 1+2+3:2~", -17, pan=0.45),
            Part("shaker", "ooxoooxoooxoooxo", -13, pan=-0.45),
        ),
        section("Fmaj7 G Em7 Am7 Dm7 G C Em7", *_CHORUS, _chorus_melody(_FIRST_CHORUS)),
        section(
            "Dm7 Am7 Fmaj7 C Dm7 Am7 Fmaj7 G",
            _CRASH,
            _kick("x.....o...x....."),
            _clap("........x.......", reverb=0.6),
            Part("shaker", "o.x.o.xoo.x.o.xo", -11, pan=0.3),
            Part("sub", "0:6 0:4~ 0:6", -8),
            _pad(-16),
            Part("mallet", "1:2 3:2~ 4:2 2':2~ 3':2 2':2~ 4:2 3:2~", -11, pan=-0.35, echo=0.4),
            Part(
                "bell",
                """
                A5:6 F5:6 D5:4 | E5:12 C5:2~ D5:2~ | E5:6 A5:6 C6:4 | G5:16 |
                A5:6 F5:6 D6:4 | C6:12 B5:2~ G5:2~ | A5:6 E5:6 C5:4 | D5:16
                """,
                -5,
                pan=0.15,
                reverb=0.5,
                echo=0.35,
            ),
        ),
        section(
            "Dm7 Dm7 Em7 Em7",
            _kick("x...x...x...x... | " * 3 + "x...x...x......."),
            _clap("....o.......o... | ....o.......o..o | o...o...o.o.o.o. | o.o.o.o.xoxoxxxx"),
            _hat("..x...x...x...x."),
            _bass("0:2 " * 8),
            _pad(-15, pump=0.6),
            _RIPPLE,
            _verse_melody("""
                D5:3 A4:3 D5:2 F5:8 | D5:3 A4:3 D5:2 A5:8 |
                E5:3 B4:3 E5:2 G5:8 | E5:3 B4:3 E5:2 B5:4 E5:2 G5:2
            """),
            Part("riser", "-:16 | -:16 | -:16 | x:16", -10, reverb=0.4),
        ),
        section(
            "Fmaj7 G Em7 Am7 Dm7 Em7 Fmaj7 G",
            *_CHORUS,
            _chorus_melody(_LAST_CHORUS),
            Part(
                "bell",
                "-:8 2':2 3':2 4':4 | -:8 4':2 3':2 2':4",
                -13,
                pan=0.5,
                reverb=0.5,
                echo=0.3,
            ),
        ),
    ),
)
