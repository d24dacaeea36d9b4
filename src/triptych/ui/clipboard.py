"""The system's clipboard, which some displays lack."""

from contextlib import suppress

import pygame


def pasted() -> str:
    """Return the clipboard's text, or "" if it has none or cannot be read."""
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


def copy(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False
