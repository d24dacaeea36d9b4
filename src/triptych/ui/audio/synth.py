"""Oscillators, envelopes, noise and reverb: the parts that instruments are made from."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from triptych.ui.audio.cache import SAMPLE_RATE

Signal = NDArray[np.float32]  # (samples,) if mono, (2, samples) if stereo
Curve = NDArray[np.float64]  # a value for each sample: a time, a phase in cycles, or a gain

_CYCLE_SAMPLES = 4096  # a power of two, so that a mask wraps an index
_HIGHEST_HARMONIC_HZ = 16_000  # far enough under Nyquist to leave room for vibrato and detuning
_PRE_DELAY_SECONDS = 0.018


def samples_in(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Curve:
    """Return the time of each sample in so many seconds."""
    return np.arange(samples_in(seconds)) / SAMPLE_RATE


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def amplitude(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sine(cycles: Curve) -> Curve:
    # Single precision is several times faster, and exact enough once whole cycles are removed.
    radians = 2 * np.pi * (cycles - np.floor(cycles))
    return np.sin(radians.astype(np.float32)).astype(np.float64)


def fm(cycles: Curve, ratio: float, index: Curve) -> Curve:
    """Make a sine whose phase is bent, by `index` radians, by one at `ratio` times its pitch."""
    return sine(cycles + index / (2 * np.pi) * sine(cycles * ratio))


def glide(time: Curve, start_hz: float, end_hz: float, seconds: float) -> Curve:
    """Return the phase of a pitch that settles exponentially from one frequency on another."""
    return end_hz * time + (start_hz - end_hz) * seconds * (1 - decay(time, seconds))


def saw(cycles: Curve, hz: float, cutoff_hz: float) -> Curve:
    """Make a band-limited, low-passed saw.

    Harmonics keep their phase at any cutoff, so a crossfade between two acts as a filter sweep.
    """
    # The table is evenly spaced, so indexing it spares the search that `np.interp` would make.
    position = cycles * _CYCLE_SAMPLES
    whole = np.floor(position)
    index = whole.astype(np.intp) & (_CYCLE_SAMPLES - 1)
    cycle = _saw_cycle(hz, cutoff_hz)
    wave: Curve = cycle[index] + np.diff(cycle)[index] * (position - whole)
    return wave


@cache
def _saw_cycle(hz: float, cutoff_hz: float) -> Curve:
    harmonics = np.arange(1, int(_HIGHEST_HARMONIC_HZ / hz) + 1)
    levels = _low_pass(harmonics * hz, cutoff_hz) / harmonics
    cycle = np.fft.irfft(np.concatenate(([0], -1j * levels)), _CYCLE_SAMPLES)
    return np.append(cycle, cycle[0]) * (_CYCLE_SAMPLES / np.pi)


def noise(time: Curve, low_hz: float, high_hz: float, seed: int = 0) -> Curve:
    """Noise between two frequencies, at an RMS of a third so that its peaks are near 1."""
    size = 1 << len(time).bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    band = _low_pass(frequencies, high_hz) ** 2 * (1 - _low_pass(frequencies, low_hz))
    white = np.random.default_rng(seed).standard_normal(size)
    filtered = np.fft.irfft(np.fft.rfft(white) * band)
    return filtered[: len(time)] / (3 * float(filtered.std()))


def _low_pass(frequencies: ArrayLike, cutoff_hz: float) -> Curve:
    return 1 / np.sqrt(1 + (np.asarray(frequencies, np.float64) / cutoff_hz) ** 4)


def decay(time: Curve, seconds: float) -> Curve:
    """Return an envelope that falls by a factor of e every so many seconds."""
    return np.exp(-time / seconds)


def gate(time: Curve, attack: float, release: float) -> Curve:
    """Return an envelope that starts and ends at zero, so that neither end clicks."""
    rise: Curve = np.minimum(time / attack, 1)
    fall: Curve = np.minimum((time[-1] - time) / release, 1)
    return rise * fall**2


def _room(seconds: float) -> Signal:
    """Make the stereo impulse response of a room where sound takes `seconds` to fall 60 dB."""
    time = timeline(seconds)
    fall = seconds / np.log(1000)
    onset = np.clip(time / _PRE_DELAY_SECONDS - 1, 0, 1)
    # No bass, which would turn to mud; treble dies first, as it does in air.
    sides = np.array([
        noise(time, 250, 2500, seed) * decay(time, fall)
        + noise(time, 2500, 7000, seed + 1) * decay(time, fall / 2) / 2
        for seed in (10, 20)
    ]) * onset  # fmt: skip
    response: Signal = (sides / np.sqrt(3 * np.square(sides).sum())).astype(np.float32)
    return response


@cache
def _room_spectrum(seconds: float, size: int) -> NDArray[np.complexfloating]:
    return np.fft.rfft(_room(seconds), size)


def add_wrapped(track: Signal, sound: Signal, start: int) -> None:
    """Mix `sound` into `track`. What runs past the end comes round to the start, as in a loop."""
    length = track.shape[-1]
    while sound.shape[-1]:
        start %= length
        fits = min(sound.shape[-1], length - start)
        track[..., start : start + fits] += sound[..., :fits]
        sound, start = sound[..., fits:], start + fits


def add_reverb(track: Signal, send: Signal, room_seconds: float) -> None:
    """Convolve a mono send into a stereo track, a block at a time to keep memory small."""
    tail = samples_in(room_seconds)
    size = 1 << (2 * tail).bit_length()
    block = size - tail
    for start in range(0, len(send), block):
        dry = send[start : start + block]
        if not dry.any():
            continue
        wet = np.fft.irfft(np.fft.rfft(dry, size) * _room_spectrum(room_seconds, size))
        add_wrapped(track, wet[:, : len(dry) + tail].astype(np.float32, copy=False), start)
