"""Text shrinks or wraps to fit, and is drawn at the window's own resolution."""

import pygame
import pytest

from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face


def inked(size, draw):
    """The part of a clear canvas that `draw` marks, in grid units."""
    canvas = Canvas(pygame.Surface(size, pygame.SRCALPHA))
    draw(canvas)
    canvas.present()
    box = canvas.surface.get_bounding_rect()
    return pygame.FRect(canvas.to_grid(box.topleft), (box.w / canvas.scale, box.h / canvas.scale))


@pytest.mark.parametrize("size", [(800, 600), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("face", [Face.TEXT, Face.DISPLAY, Face.LABEL])
def test_a_long_line_shrinks_to_its_room(window, size, face):
    box = inked(size, lambda c: c.text("999,999,999,999", 100, 100, 64, face=face, room=200))

    assert 99 <= box.left < 110
    assert 270 < box.right <= 301


@pytest.mark.parametrize("text", ["word " * 40, "x" * 150, "ファイル" * 20])
def test_a_paragraph_stays_in_its_box(window, text):
    area = pygame.FRect(100, 100, 300, 80)

    assert area.inflate(4, 4).contains(inked((1280, 720), lambda c: c.paragraph(text, area)))
