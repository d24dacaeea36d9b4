"""The voices of an 8-bit console: two pulses, a stepped triangle, and one-bit noise."""

import numpy as np

from triptych.ui.audio.synth import Curve, decay, gate, glide, saw, timeline

_LEVELS = 15  # four bits
_RELEASE_SECONDS = 0.015
_PULSE_CUTOFF_HZ = 7000  # a television's speaker
_FLIPS_PER_CYCLE = 16


def pulse(hz: float, seconds: float) -> Curve:
    """Play a note on the thin pulse wave, which is high for a quarter of each cycle."""
    return _pulse(hz, seconds, duty=0.25)


def square(hz: float, seconds: float) -> Curve:
    return _pulse(hz, seconds, duty=0.5)


def triangle(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + _RELEASE_SECONDS)
    return _staircase(hz * time) * gate(time, 0.002, _RELEASE_SECONDS)


def static(hz: float, seconds: float) -> Curve:
    """Play noise with a pitch: a rumble when low, a hiss when high."""
    time = timeline(seconds)
    flips = (time * hz * _FLIPS_PER_CYCLE).astype(np.intp)
    bits: Curve = np.random.default_rng(30).choice((-0.6, 0.6), flips[-1] + 1)
    return bits[flips] * decay(time, seconds / 3) * gate(time, 0.001, seconds / 3)


def kick(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.09)
    return _staircase(glide(time, 260, 50, 0.018)) * gate(time, 0.001, 0.06)


def _pulse(hz: float, seconds: float, duty: float) -> Curve:
    time = timeline(seconds + _RELEASE_SECONDS)
    # The difference of two saws is a pulse that does not alias.
    tone = saw(hz * time, hz, _PULSE_CUTOFF_HZ) - saw(hz * time + duty, hz, _PULSE_CUTOFF_HZ)
    return 0.6 * tone * (0.5 + 0.5 * decay(time, 0.11)) * gate(time, 0.0015, _RELEASE_SECONDS)


def _staircase(cycles: Curve) -> Curve:
    height = np.abs(2 * ((cycles + 0.25) % 1) - 1)
    stepped: Curve = 2 * np.rint(height * _LEVELS) / _LEVELS - 1
    return stepped
