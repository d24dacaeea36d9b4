"""The instruments. Each turns a frequency and a length into one note, with its release."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import numpy as np

from triptych.ui.audio import chip
from triptych.ui.audio.notation import Instrument
from triptych.ui.audio.synth import Curve, decay, fm, gate, glide, noise, saw, sine, timeline


def _air(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.45)
    cycles = hz * time
    # Each side's octave is a little off, so the tone drifts slowly between the ears.
    octaves = np.array([sine(2.004 * cycles), sine(1.995 * cycles + 0.3)])
    breath = 0.1 * noise(time, 2 * hz, 5 * hz, seed=12)
    tone = 0.7 * fm(cycles, 1, 0.5 + 0.25 * sine(0.3 * time)) + 0.25 * octaves + breath
    return tone * gate(time, 0.25, 0.6)


def _bass(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    cycles = hz * time
    bite = decay(time, 0.07)
    growl = saw(cycles, hz, 1500) * bite + saw(cycles, hz, 380) * (1 - bite)
    return (0.8 * growl + 0.3 * sine(cycles)) * gate(time, 0.004, 0.035)


def _sub(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.03)
    # Small speakers miss the fundamental; the ear rebuilds it from these harmonics.
    tone = 0.8 * sine(hz * time) + 0.28 * sine(2 * hz * time) + 0.1 * sine(3 * hz * time)
    return tone * decay(time, 1.6) * gate(time, 0.015, 0.1)


def _bell(hz: float, seconds: float) -> Curve:
    ring = 0.25 + seconds
    time = timeline(ring)
    cycles = hz * time
    # High notes get less modulation, or their sidebands would turn shrill.
    strike = fm(cycles, 3, min(1.1, 700 / hz) * decay(time, 0.09))
    shimmer = sine(2.003 * cycles) * decay(time, 0.3)
    return (0.8 * strike + 0.2 * shimmer) * decay(time, ring / 3) * gate(time, 0.002, ring / 3)


def _glass(hz: float, seconds: float) -> Curve:
    ring = 0.2 + seconds
    time = timeline(ring)
    cycles = hz * time
    beating = 0.7 * sine(cycles) + 0.25 * sine(1.004 * cycles)
    rim = min(0.25, 200 / hz) * sine(2.76 * cycles) * decay(time, 0.08)
    return (beating + rim) * decay(time, ring / 2.5) * gate(time, 0.004, ring / 3)


def _keys(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.16)
    cycles = hz * time
    body = fm(cycles, 1, 0.45 + 1.2 * decay(time, 0.2))
    tine = 0.08 * sine(7 * cycles) * decay(time, 0.025)
    double = 0.25 * sine(1.003 * cycles)
    return (0.75 * body + tine + double) * decay(time, 0.7) * gate(time, 0.003, 0.18)


def _lead(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.07)
    # Vibrato fades in, as a singer's does, so only the long notes waver.
    vibrato = 0.00018 * np.clip((time - 0.18) / 0.3, 0, 1) * sine(5.4 * time)
    cycles = hz * (time + vibrato)
    bite = decay(time, 0.12)
    centre = saw(cycles, hz, 4200) * bite + saw(cycles, hz, 2200) * (1 - bite)
    left, right = saw(cycles * 0.996, hz, 2200), saw(cycles * 1.004 + 0.3, hz, 2200)
    tone = 0.75 * centre + 0.3 * np.array([left, right])
    return tone * (0.75 + 0.25 * bite) * gate(time, 0.006, 0.1)


def _mallet(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.02)
    bar = sine(hz * time) + min(0.3, 180 / hz) * sine(4 * hz * time) * decay(time, 0.018)
    return bar * decay(time, 0.01 + seconds / 3) * gate(time, 0.0015, 0.03)


def _pad(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.45)
    # Every voice drifts at its own rate and starts at its own phase, so they never pulse as one.
    sides = [
        sum(saw(hz * (time * (1 + detune) + detune * 7), hz, 1300) for detune in detunes)
        for detunes in ((-0.0047, 0.0021), (0.0043, -0.0016))
    ]
    return 0.6 * np.array(sides, np.float64) * gate(time, 0.22, 0.6)


def _pluck(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.1)
    cycles = hz * time
    bite = decay(time, 0.045)
    tone = saw(cycles, hz, 4500) * bite + saw(cycles, hz, 1.6 * hz) * (1 - bite)
    return tone * decay(time, 0.08 + seconds / 2) * gate(time, 0.002, 0.1)


def _blast(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    # The crack is over at once and the roar soon after, which leaves the rumble.
    crack = 0.5 * noise(time, 1200, 5000, seed=13) * decay(time, seconds / 16)
    roar = np.array([noise(time, 3 * hz, 14 * hz, seed) for seed in (14, 15)])
    rumble = noise(time, hz, 4 * hz, seed=16) * decay(time, seconds / 3)
    tone = crack + roar * decay(time, seconds / 6) + rumble
    return np.tanh(1.6 * tone) * gate(time, 0.001, seconds / 2)


def _clank(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    # A ratio far from any whole number gives the clashing overtones of struck metal.
    plate = fm(hz * time, 2.41, 2.2 * decay(time, seconds / 5))
    return plate * decay(time, seconds / 4) * gate(time, 0.001, seconds / 3)


def _bubble(hz: float, seconds: float) -> Curve:
    time = timeline(seconds + 0.01)
    tone = fm(glide(time, 0.7 * hz, hz, 0.006), 2, 0.5 * decay(time, 0.015))
    return tone * decay(time, seconds / 2.5) * gate(time, 0.002, 0.02)


def _droop(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    tone = saw(glide(time, hz, hz / 2, seconds / 3), hz, 3 * hz)
    return tone * decay(time, seconds / 2) * gate(time, 0.004, seconds / 2)


def _thud(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    body = fm(glide(time, 2.2 * hz, hz, 0.009), 1, 0.9 * decay(time, 0.03))
    knock = 0.25 * noise(time, 300, 1800) * decay(time, 0.005)
    return (body + knock) * decay(time, seconds / 3.5) * gate(time, 0.001, seconds / 3)


def _tick(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    touch = 0.3 * noise(time, 1500, 5000) * decay(time, 0.002)
    return (sine(hz * time) + touch) * decay(time, seconds / 3.5) * gate(time, 0.0008, seconds / 3)


def _zap(hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    tone = saw(glide(time, hz / 3, hz, seconds / 3), hz, 3 * hz)
    return tone * decay(time, seconds) * gate(time, 0.003, seconds / 2)


def _kick(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.26)
    body = np.tanh(1.5 * sine(glide(time, 190, 55, 0.02)) * decay(time, 0.085))
    beater = 0.14 * noise(time, 1200, 5000) * decay(time, 0.004)
    return (body + beater) * gate(time, 0.001, 0.1)


def _clap(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.22)
    # Two quick slaps ahead of the last make one burst sound like several hands.
    hands = np.where(time < 0.018, decay(time % 0.009, 0.004), decay(time - 0.018, 0.042))
    drum = 0.45 * sine(glide(time, 280, 196, 0.01)) * decay(time, 0.035)
    return (noise(time, 900, 5000, seed=1) * hands + drum) * gate(time, 0.001, 0.06)


def _hat(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.07)
    return noise(time, 6500, 11_000, seed=2) * decay(time, 0.016) * gate(time, 0.0008, 0.02)


def _open_hat(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.2)
    return noise(time, 6000, 10_000, seed=3) * decay(time, 0.07) * gate(time, 0.002, 0.07)


def _shaker(_hz: float, _seconds: float) -> Curve:
    time = timeline(0.1)
    return noise(time, 4500, 8000, seed=4) * decay(time, 0.025) * gate(time, 0.01, 0.03)


def _crash(_hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    wash = np.array([noise(time, 3500, 8500, seed) for seed in (5, 6)])
    return wash * decay(time, seconds / 4) * gate(time, 0.003, seconds / 2)


def _riser(_hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    return _sweep(time, time / seconds) * (time / seconds) ** 2 * gate(time, 0.01, 0.04)


def _swish(_hz: float, seconds: float) -> Curve:
    time = timeline(seconds)
    return _sweep(time, time / seconds) * gate(time, seconds / 8, seconds * 7 / 8)


def _sweep(time: Curve, brightness: Curve) -> Curve:
    dull = noise(time, 500, 1800, seed=7) * (1 - brightness)
    return dull + np.array([noise(time, 2500, 6500, seed) for seed in (8, 9)]) * brightness


INSTRUMENTS: Mapping[Instrument, Callable[[float, float], Curve]] = MappingProxyType(
    {
        "air": _air,
        "bass": _bass,
        "bell": _bell,
        "glass": _glass,
        "keys": _keys,
        "lead": _lead,
        "mallet": _mallet,
        "pad": _pad,
        "pluck": _pluck,
        "sub": _sub,
        "blast": _blast,
        "bubble": _bubble,
        "clank": _clank,
        "droop": _droop,
        "thud": _thud,
        "tick": _tick,
        "zap": _zap,
        "clap": _clap,
        "crash": _crash,
        "hat": _hat,
        "kick": _kick,
        "open_hat": _open_hat,
        "riser": _riser,
        "shaker": _shaker,
        "swish": _swish,
        "chip_kick": chip.kick,
        "pulse": chip.pulse,
        "square": chip.square,
        "static": chip.static,
        "triangle": chip.triangle,
    }
)
