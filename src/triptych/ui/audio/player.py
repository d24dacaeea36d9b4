"""Plays the rendered effects and themes."""

from collections import deque
from functools import partial
from pathlib import Path

import pygame

from triptych.ui.audio.cache import CHANNELS, SAMPLE_BITS, SAMPLE_RATE, SoundCache
from triptych.ui.audio.effects import EFFECTS
from triptych.ui.audio.loader import SoundLoader
from triptych.ui.audio.themes import THEMES
from triptych.ui.draw.theme import clamp
from triptych.ui.quiet import silenced_stderr

_BUFFER_SAMPLES = 512  # 12 ms
_QUIETEST_GAIN = 1 / 128  # SDL rounds anything less down to silence
_LOADS_PER_FRAME = 4
_FADE_PER_FRAME = 1 / 18  # 0.3 s from full to nothing
_DUCKED = 0.35
# Every effect has channels of its own, so repeats can only cut off that same effect.
_CHANNELS_PER_EFFECT = 2


class Audio:
    """The game's sound. Call `update` once a frame, and `close` at the end.

    With no cache folder or no audio device it accepts every call and stays silent. An unknown
    name raises KeyError either way.
    """

    def __init__(self, cache: Path | None) -> None:
        self._effects = _Effects()
        self._music = _Music()
        self._loader: SoundLoader | None = None
        if cache is not None and _open_device():
            self._loader = SoundLoader(SoundCache.under(cache), (*EFFECTS, *THEMES))

    def play(self, name: str, pan: float = 0.0) -> None:
        """Start an effect, between -1 (left) and 1 (right). Skipped if not rendered yet."""
        if name not in EFFECTS:
            raise KeyError(name)
        if self._loader:
            self._effects.play(name, pan)

    def music(self, name: str | None) -> None:
        """Fade to a theme as soon as it is ready, or with None to silence.

        A theme starts from its beginning, unless only an interlude ("zone") has played since.
        """
        if name is not None and name not in THEMES:
            raise KeyError(name)
        self._music.wanted = name

    def duck(self, on: bool) -> None:
        """Turn the music down, or back up."""
        self._music.ducked = on

    def set_volumes(self, music: int, effects: int) -> None:
        """Set the two volumes, each from 0 to 100."""
        self._music.gain = _gain(music)
        self._effects.gain = _gain(effects)

    def update(self) -> None:
        if self._loader:
            self._loader.update()
            self._effects.update(self._loader)
            self._music.update(self._loader)

    def close(self) -> None:
        if self._loader:
            self._loader.close()
            self._loader = None
            with silenced_stderr():
                pygame.mixer.quit()


class _Effects:
    def __init__(self) -> None:
        self.gain = 1.0
        self._awaited = deque(EFFECTS)
        self._loaded: dict[str, tuple[pygame.mixer.Sound, deque[pygame.mixer.Channel]]] = {}
        self._played_this_frame: set[str] = set()

    def play(self, name: str, pan: float) -> None:
        # Two starts in one frame would only be heard as one at twice the level.
        if name not in self._loaded or name in self._played_this_frame:
            return
        self._played_this_frame.add(name)
        sound, channels = self._loaded[name]
        channels.rotate()
        sound.set_volume(self.gain)
        channels[0].play(sound)
        channels[0].set_volume(clamp(1 - pan), clamp(1 + pan))

    def update(self, loader: SoundLoader) -> None:
        self._played_this_frame.clear()
        for _ in range(min(_LOADS_PER_FRAME, len(self._awaited))):
            name = self._awaited.popleft()
            sound = loader.load(name, pygame.mixer.Sound)
            if sound is None:
                self._awaited.append(name)
            else:
                first = len(self._loaded) * _CHANNELS_PER_EFFECT
                numbers = range(first, first + _CHANNELS_PER_EFFECT)
                self._loaded[name] = sound, deque(map(pygame.mixer.Channel, numbers))


class _Music:
    """Streams one theme at a time. It does its own fades, since SDL's block the next load."""

    def __init__(self) -> None:
        self.wanted: str | None = None
        self.ducked = False
        self.gain = 1.0
        self._playing: str | None = None
        self._fade = 0.0
        self._started_from = 0  # seconds into the theme
        self._left_at: dict[str, int] = {}  # the theme that an interlude interrupted

    def update(self, loader: SoundLoader) -> None:
        if self._playing != self.wanted and self._fade == 0:
            self._switch(loader)
        if self._playing is None:
            return
        level = _DUCKED if self.ducked else 1.0
        target = level if self._playing == self.wanted else 0.0
        self._fade = clamp(target, self._fade - _FADE_PER_FRAME, self._fade + _FADE_PER_FRAME)
        pygame.mixer.music.set_volume(self.gain * self._fade)

    def _switch(self, loader: SoundLoader) -> None:
        if self._playing:
            theme = THEMES[self._playing]
            if not theme.interlude:
                heard = pygame.mixer.music.get_pos() / 1000  # since `play`, through every loop
                # SDL seeks a WAV to the whole second below, so a kept fraction would drift.
                self._left_at = {self._playing: int((self._started_from + heard) % theme.seconds)}
            pygame.mixer.music.stop()
        self._playing = None
        if self.wanted is None:
            self._left_at.clear()
            return
        self._started_from = self._left_at.get(self.wanted, 0)
        if not THEMES[self.wanted].interlude:
            self._left_at.clear()
        if loader.load(self.wanted, partial(_start_stream, seconds=self._started_from)):
            self._playing = self.wanted


def _start_stream(path: Path, seconds: int) -> bool:
    pygame.mixer.music.load(path)
    pygame.mixer.music.set_volume(0)
    pygame.mixer.music.play(loops=-1, start=seconds)
    return True


def _open_device() -> bool:
    with silenced_stderr():
        try:
            pygame.mixer.quit()  # `pygame.init` may have opened it with other settings
            # Holding the mixer to the files' format makes loading a plain copy.
            pygame.mixer.init(
                SAMPLE_RATE, -SAMPLE_BITS, CHANNELS, _BUFFER_SAMPLES, allowedchanges=0
            )
        except (pygame.error, NotImplementedError):  # the latter if built without SDL_mixer
            return False
    pygame.mixer.set_num_channels(len(EFFECTS) * _CHANNELS_PER_EFFECT)
    return True


def _gain(volume: int) -> float:
    """Turn a volume into a gain. It is squared, so that equal steps sound about equal."""
    return clamp((volume / 100) ** 2, _QUIETEST_GAIN, 1) if volume > 0 else 0.0
