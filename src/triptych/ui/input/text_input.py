"""The system's text input and input method, which are on only while a field can take text."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect

from triptych.ui.input import sdl


class Composition(NamedTuple):
    """Text that an input method is still working on, split at the part that it is converting."""

    before: str = ""
    active: str = ""  # the method's cursor is at the end of this
    after: str = ""

    @classmethod
    def of(cls, event: pygame.Event) -> "Composition":
        """Read a TEXTEDITING event. A method that reports no cursor has it at the end."""
        text = event.text
        start = event.start if event.start >= 0 else len(text)
        end = start + max(event.length, 0)
        return cls(text[:start], text[start:end], text[end:])

    @property
    def text(self) -> str:
        return "".join(self)


class TextTarget(Protocol):
    """What the system's text input needs to know of the field that is being typed in."""

    composition: Composition
    text_spot: Rect | None  # in pixels; the method's candidates are shown beside it


class TextInput:
    """Keeps the system in step with whichever field would get what is typed.

    With no such field it is off, or an input method would take the keys of play, and a held letter
    would open the accent picker.
    """

    def __init__(self, to_points: Callable[[Rect], Rect]) -> None:
        self._to_points = to_points
        self._on = False
        self._composed = ""  # what the method is composing
        self._spot: Rect | None = None

    def events(self) -> Iterator[pygame.Event]:
        """Empty the event queue, as `pygame.event.get` does, with typed text whole and in order."""
        pygame.event.pump()
        long = iter(sdl.long_compositions())
        queued = pygame.event.get(pump=False)
        waiting = deque(next(long) if e.type == sdl.LONG_COMPOSITION else e for e in queued)
        while waiting:
            event = waiting.popleft()
            if waiting and self._overtook(event, waiting[0]):
                event, waiting[0] = waiting[0], event
            if event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
                self._composed = ""  # the method's own doing, so `follow` must not reset it
            yield event

    def follow(self, target: TextTarget | None) -> None:
        """Turn text input on or off for `target`, and put the input method's window beside it.

        Call this after anything that may have changed the target, its place or its composition.
        """
        composed = target.composition.text if target else ""
        if self._on and (target is None or (self._composed and not composed)):
            pygame.key.stop_text_input()  # which also makes the method drop its text
            self._on, self._spot = False, None
        self._composed = composed
        if target is None:
            return
        if target.text_spot and target.text_spot != self._spot:
            self._spot = target.text_spot
            pygame.key.set_text_input_rect(self._to_points(self._spot))
        if not self._on:
            pygame.key.start_text_input()
            self._on = True

    def _overtook(self, event: pygame.Event, following: pygame.Event) -> bool:
        """Whether a key's text has come ahead of the composition that the key ended.

        With Fcitx, SDL reports the space after a Korean word before the word's last syllable.
        """
        both_text = event.type == following.type == pygame.TEXTINPUT
        return both_text and following.text == self._composed
