"""The notation that effects and themes are written in.

A line is a row of `PITCH:STEPS` words. In a theme a step is a sixteenth note and `|` ends a bar.

    E5:3        E above the treble C, for three steps
    A3+E4:8     two pitches together
    -:2         a rest
    0:2  3':1   a tone of the bar's chord, counted from the bass; `'` lifts it an octave
    x:4         an unpitched hit
    C5:2~       played softly

A bar of drums may be drawn instead, one character a step: `x` a hit, `o` a soft hit, `.` a rest.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

Instrument = Literal[
    "air", "bass", "bell", "glass", "keys", "lead", "mallet", "pad", "pluck", "sub",
    "blast", "bubble", "clank", "droop", "thud", "tick", "zap",
    "clap", "crash", "hat", "kick", "open_hat", "riser", "shaker", "swish",
    "chip_kick", "pulse", "square", "static", "triangle",
]  # fmt: skip

STEPS_PER_BEAT = 4
STEPS_PER_BAR = 16

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_DRAWN_STEPS = {"x": "x:1", "o": "x:1~", ".": "-:1"}
_UNPITCHED = 69
_SOFT = 0.55


@dataclass(frozen=True, slots=True)
class Note:
    """One pitch, played at a step for a number of steps."""

    start: int  # in steps
    steps: int
    pitch: int  # MIDI number
    strength: float


@dataclass(frozen=True, slots=True)
class Part:
    """One instrument's line, and its place in the mix."""

    instrument: Instrument
    line: str
    gain_db: float = 0
    pan: float = 0
    reverb: float = 0
    echo: float = 0  # each repeat's share of the one before
    pump: float = 0  # how far it dips on every beat, to make room for the kick


@dataclass(frozen=True, slots=True)
class Effect:
    """A sound effect: parts that play together once."""

    peak_db: float
    parts: tuple[Part, ...]
    step_ms: int = 10


@dataclass(frozen=True, slots=True)
class Section:
    """A stretch of a theme, with one chord a bar. A line with fewer bars than that repeats."""

    chords: tuple[str, ...]
    parts: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Theme:
    """A piece of music, whose sections play in order and then loop."""

    beats_per_minute: int
    rms_db: float
    sections: tuple[Section, ...]
    interlude: bool = False  # the theme that it interrupts goes on afterwards from where it was

    @property
    def step_seconds(self) -> float:
        return 60 / self.beats_per_minute / STEPS_PER_BEAT

    @property
    def seconds(self) -> float:
        bars = sum(len(section.chords) for section in self.sections)
        return bars * STEPS_PER_BAR * self.step_seconds


def effect(peak_db: float, *parts: Part, step_ms: int = 10) -> Effect:
    return Effect(peak_db, parts, step_ms)


def read_phrase(line: str, chord: str = "", start: int = 0) -> tuple[list[Note], int]:
    """Return the notes of a line with no bar marks, and the step at which it ends."""
    notes = []
    for word in _words(line):
        names, length = word.removesuffix("~").split(":")
        steps = int(length)
        strength = _SOFT if word.endswith("~") else 1.0
        if names != "-":
            notes += [
                Note(start, steps, _pitch(name, chord), strength) for name in names.split("+")
            ]
        start += steps
    return notes, start


def read_bars(line: str, chords: Sequence[str]) -> list[Note]:
    """Return the notes of a line played over `chords`. Raises ValueError if it does not fit."""
    bars = line.split("|")
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit {len(chords)} chords: {line}")
    notes = []
    for number, (chord, bar) in enumerate(zip(chords, cycle(bars))):
        start = number * STEPS_PER_BAR
        played, end = read_phrase(bar, chord, start)
        if end - start != STEPS_PER_BAR:
            raise ValueError(f"a bar of {end - start} steps: {bar.strip()}")
        notes += played
    return notes


def _words(line: str) -> Iterator[str]:
    for word in line.split():
        if ":" in word:
            yield word
        else:
            yield from (_DRAWN_STEPS[mark] for mark in word)


def _pitch(name: str, chord: str) -> int:
    if name == "x":
        return _UNPITCHED
    if name.endswith("'"):
        return _pitch(name[:-1], chord) + 12
    if name.isdigit():
        return _pitch(chord.split()[int(name)], chord)
    # White keys only, so any effect is in key with any bar of any theme.
    return 12 * (int(name[1:]) + 1) + _SEMITONES[name[0]]
