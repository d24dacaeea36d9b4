"""The few calls into SDL that pygame does not offer."""

import ctypes
import sys

import pygame
import pygame.base

# Both names give the copy that pygame has loaded: outside Windows, a library's handle also finds
# the symbols of what it links to.
_SDL = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)

LONG_COMPOSITION = 0x305  # SDL_TEXTEDITING_EXT, sent for more than 31 bytes: eleven kana
_PEEK = 1


class _LongComposition(ctypes.Structure):
    _fields_ = (
        ("header", ctypes.c_uint32 * 3),
        ("text", ctypes.c_void_p),
        ("start", ctypes.c_int32),
        ("length", ctypes.c_int32),
    )


class _Event(ctypes.Union):
    _fields_ = (("edit", _LongComposition), ("padding", ctypes.c_uint8 * 56))


def key_at(scancode: int) -> int:
    """Return the key code that a position has in the layout in use."""
    return int(_SDL.SDL_GetKeyFromScancode(scancode))


def long_compositions() -> list[pygame.Event]:
    """Read the queued LONG_COMPOSITION events, whose text pygame drops, as TEXTEDITING events.

    They stay in the queue with their text freed, so they must be taken before this is called again.
    """
    count = _SDL.SDL_PeepEvents(None, 0, _PEEK, LONG_COMPOSITION, LONG_COMPOSITION)
    if count <= 0:
        return []
    queued, events = (_Event * count)(), []
    _SDL.SDL_PeepEvents(queued, count, _PEEK, LONG_COMPOSITION, LONG_COMPOSITION)
    for edit in (event.edit for event in queued):
        text = ctypes.string_at(edit.text).decode(errors="replace")
        _SDL.SDL_free(ctypes.c_void_p(edit.text))
        events.append(
            pygame.Event(pygame.TEXTEDITING, text=text, start=edit.start, length=edit.length)
        )
    return events
