"""Text shrinks or wraps to fit, and is drawn at the window's own resolution."""

import fontpkg
import pygame
import pytest

from triptych.ui.draw import fonts, scripts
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


def test_what_our_typefaces_have_and_what_is_invisible_is_not_undrawable(window):
    assert fonts.undrawable("Ærø Жπ √2 ½ →\n\u200d") == ""


def test_with_no_system_font_another_script_is_undrawable(window, monkeypatch):
    monkeypatch.setattr(scripts, "_system_files", tuple)
    scripts.file_with.cache_clear()
    missing = fonts.undrawable("Tokyo 東京, 東")
    scripts.file_with.cache_clear()

    assert missing == "東京"


def test_right_to_left_words_run_leftwards_and_their_numbers_do_not(window):
    found = scripts.spans("שנת 1990 טובה", (str(fontpkg.path("Play", 700)),))
    words = [(span.text.strip(), span.backwards) for span in found if span.text.strip()]

    assert words == [("טובה", True), ("1990", False), ("שנת", True)]


@pytest.mark.parametrize("text", ["a\0b", "a\u200d", "a\ud800", "a\x1b[2J"])
def test_control_characters_are_left_out_of_a_line(window, text):
    assert inked((1280, 720), lambda c: c.text(text, 100, 100)).w > 0


@pytest.mark.parametrize("face", [Face.DISPLAY, Face.LABEL])
def test_a_dash_between_spaces_stays_in_the_display_face(window, face):
    assert fonts.face_for("2 – 0 · You", face) is face
