"""Synthesising the sounds that a cache lacks, and storing them in it."""

import numpy as np

from triptych.ui.audio.cache import SAMPLE_RATE, SoundCache
from triptych.ui.audio.effects import EFFECTS
from triptych.ui.audio.mixdown import mix_effect, mix_theme
from triptych.ui.audio.synth import Signal
from triptych.ui.audio.themes import THEMES

_FULL_SCALE = 32_767


def render_missing(cache: SoundCache) -> None:
    """Render each sound that the cache lacks or has damaged. Raises OSError.

    Effects come first, since the player wants them soonest.
    """
    cache.remove_other_versions()
    for name, effect in EFFECTS.items():
        if not cache.is_whole(name):
            _store(cache, name, mix_effect(effect))
    for name, theme in THEMES.items():
        if not cache.is_whole(name):
            _store(cache, name, mix_theme(theme))
    cache.remove_drafts()


def _store(cache: SoundCache, name: str, sound: Signal) -> None:
    frames = sound.shape[1]
    seconds = (sound[:, start : start + SAMPLE_RATE] for start in range(0, frames, SAMPLE_RATE))
    blocks = (np.rint(second.T * _FULL_SCALE).astype("<i2").tobytes() for second in seconds)
    cache.write(name, frames, blocks)
