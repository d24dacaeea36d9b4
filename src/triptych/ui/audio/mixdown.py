"""Plays note data on the instruments and mixes it to finished stereo sound."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from triptych.ui.audio import synth
from triptych.ui.audio.instruments import INSTRUMENTS
from triptych.ui.audio.notation import (
    STEPS_PER_BAR,
    STEPS_PER_BEAT,
    Effect,
    Instrument,
    Note,
    Part,
    Theme,
    read_bars,
    read_phrase,
)
from triptych.ui.audio.synth import Signal

_EFFECT_ROOM_SECONDS = 1.1
_THEME_ROOM_SECONDS = 2.2
_LONGEST_RELEASE_SECONDS = 0.5
_INAUDIBLE_DB = -66
_ECHO_STEPS = 3  # a dotted eighth
_ECHO_PANS = (0.7, -0.7, 0.5)
# The mixer sums music and effects and clips what overflows, so music keeps to this much.
_THEME_CEILING = 0.28
_THEME_KNEE = 0.2


def mix_effect(effect: Effect) -> Signal:
    """Mix an effect to its peak level, and cut off its inaudible tail."""
    phrases = [read_phrase(part.line) for part in effect.parts]
    step_seconds = effect.step_ms / 1000
    played = max(end for _, end in phrases) * step_seconds
    tape = _Tape(played + _LONGEST_RELEASE_SECONDS + _EFFECT_ROOM_SECONDS, step_seconds)
    for part, (notes, _) in zip(effect.parts, phrases, strict=True):
        tape.record(part, notes)
    sound = tape.with_reverb(_EFFECT_ROOM_SECONDS)
    sound *= synth.amplitude(effect.peak_db) / np.abs(sound).max()
    audible = np.flatnonzero(np.abs(sound).max(axis=0) > synth.amplitude(_INAUDIBLE_DB))
    return sound[:, : audible[-1] + 1]


def mix_theme(theme: Theme) -> Signal:
    """Mix one pass of a theme's loop, with whatever rings past its end under its start."""
    tape = _Tape(theme.seconds, theme.step_seconds)
    first_step = 0
    for section in theme.sections:
        for part in section.parts:
            tape.record(part, read_bars(part.line, section.chords), first_step)
        first_step += len(section.chords) * STEPS_PER_BAR
    sound = tape.with_reverb(_THEME_ROOM_SECONDS)
    _master(sound, theme.rms_db)
    return sound


class _Tape:
    """A circular stereo track, and beside it the mono send to the reverb."""

    def __init__(self, seconds: float, step_seconds: float) -> None:
        self._step_seconds = step_seconds
        self._track = np.zeros((2, synth.samples_in(seconds)), np.float32)
        self._send = np.zeros(synth.samples_in(seconds), np.float32)

    def record(self, part: Part, notes: Iterable[Note], first_step: int = 0) -> None:
        for note in notes:
            step = first_step + note.start
            sound = _play(part.instrument, note.pitch, note.steps * self._step_seconds)
            sound = sound * np.float32(synth.amplitude(part.gain_db) * note.strength)
            if part.pump:
                sound *= self._pump(part.pump, step, sound.shape[-1])
            self._place(sound, step, part.pan)
            if part.reverb:
                mono = sound if sound.ndim == 1 else (sound[0] + sound[1]) / 2
                synth.add_wrapped(self._send, mono * part.reverb, self._sample_at(step))
            if part.echo:
                for repeat, pan in enumerate(_ECHO_PANS, 1):
                    self._place(sound * part.echo**repeat, step + repeat * _ECHO_STEPS, pan)

    def with_reverb(self, seconds: float) -> Signal:
        synth.add_reverb(self._track, self._send, seconds)
        return self._track

    def _sample_at(self, step: int) -> int:
        return synth.samples_in(step * self._step_seconds)

    def _place(self, sound: Signal, step: int, pan: float) -> None:
        equal_power = np.sqrt(np.array([[1 - pan], [1 + pan]], np.float32))
        synth.add_wrapped(self._track, sound * equal_power, self._sample_at(step))

    def _pump(self, depth: float, step: int, samples: int) -> Signal:
        dip = _dip(self._sample_at(STEPS_PER_BEAT))
        from_here = np.roll(dip, -self._sample_at(step % STEPS_PER_BEAT))
        return 1 - np.float32(depth) * np.resize(from_here, samples)


@cache
def _dip(samples: int) -> Signal:
    """One beat of ducking: down just ahead of the kick, and back up over half a beat."""
    beat = np.linspace(0, 1, samples, endpoint=False)
    return np.interp(beat, (0, 0.08, 0.55, 0.97, 1), (1, 1, 0, 0, 1)).astype(np.float32)


@lru_cache(maxsize=16)  # parts repeat a few notes; keeping them all would cost tens of megabytes
def _play(instrument: Instrument, pitch: int, seconds: float) -> Signal:
    return INSTRUMENTS[instrument](synth.hertz(pitch), seconds).astype(np.float32)


def _master(sound: Signal, rms_db: float) -> None:
    """Set the loudness, then round off the few peaks that pass the knee."""
    blocks = np.array_split(sound, 64, axis=1)  # views, so that no step copies the whole theme
    power = sum(float(np.square(block).sum()) for block in blocks) / sound.size
    gain = synth.amplitude(rms_db) / power**0.5
    headroom = _THEME_CEILING - _THEME_KNEE
    for block in blocks:
        block *= gain
        within = np.clip(block, -_THEME_KNEE, _THEME_KNEE)
        block[:] = within + headroom * np.tanh((block - within) / headroom)
