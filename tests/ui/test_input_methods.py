"""Typing through an input method. The events are those that SDL gives for Fcitx and on macOS."""

import ctypes
import struct

import pygame
import pytest

from triptych.store.preferences import NAME
from triptych.ui.draw.theme import TEXT
from triptych.ui.input import sdl


@pytest.fixture
def system(monkeypatch):
    """What the system has been asked: to start or stop text input, and where the candidates go."""

    class System:
        def __init__(self):
            self.asked, self.spot = [], None

    system = System()
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: system.asked.append("start"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: system.asked.append("stop"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda r: setattr(system, "spot", r))
    return system


@pytest.fixture
def field(arcade, system):
    """The field for an online name, which has the focus but is not being edited."""
    arcade.ctx.settings[NAME] = "Ann"
    arcade.app.flow.online.open()
    arcade.screen.focus.current = arcade.widget("Your name")
    arcade.frame(30)
    return arcade.screen.focus.current


def compose(arcade, text, start=-1, length=-1):
    arcade.post(pygame.TEXTEDITING, text=text, start=start, length=length)
    arcade.frame()


def commit(arcade, *texts):
    for text in texts:
        arcade.post(pygame.TEXTINPUT, text=text)
    compose(arcade, "", 0, 0)


def inked(arcade, field, down):
    """The columns that have the text's colour, that far below the middle of the field."""
    canvas = arcade.ctx.window.canvas
    line = canvas.rect(field.line)
    y = canvas.point(0, field.line.centery + down)[1]
    return [x for x in range(line.left, line.right) if canvas.surface.get_at((x, y))[:3] == TEXT]


def test_a_composition_is_shown_underlined_and_is_typed_only_once_chosen(arcade, field):
    commit(arcade, "Mr ")
    assert inked(arcade, field, 15) == []

    compose(arcade, "nihao")
    underline = inked(arcade, field, 15)
    assert underline == list(range(underline[0], underline[0] + len(underline)))
    assert underline[0] > arcade.pixel(field.line.topleft)[0] + 10
    assert field.typed == "Mr "

    commit(arcade, "你好")
    assert (field.typed, inked(arcade, field, 15)) == ("Mr 你好", [])


def test_the_caret_is_where_the_method_has_its_cursor(arcade, field):
    carets = []
    for cursor in (0, 2, 4):
        compose(arcade, "aaaa", cursor, 0)
        carets += inked(arcade, field, -12)

    underline = inked(arcade, field, 15)
    middle = (underline[0] + underline[-1]) / 2
    assert carets == pytest.approx([underline[0], middle, underline[-1]], abs=1.5)


def test_the_candidates_are_placed_where_the_composition_starts(arcade, field, system):
    box = arcade.ctx.window.canvas.rect(field.area)
    assert box.contains(system.spot)

    commit(arcade, "Mr ")
    compose(arcade, "nihao")

    assert (system.spot.left, system.spot.bottom) == (inked(arcade, field, 15)[0], box.bottom)


@pytest.mark.parametrize("key", ["return", "escape", "backspace", "left", "down", "tab"])
def test_a_key_pressed_during_a_composition_is_the_methods_alone(arcade, field, key):
    commit(arcade, "Mr ")
    compose(arcade, "ni")

    arcade.down(key)
    commit(arcade, "你")
    arcade.frame(40)
    arcade.up(key)
    arcade.frame()

    assert (arcade.screen.typing, field.typed) == (field, "Mr 你")
    arcade.tap("return")
    assert arcade.ctx.settings[NAME] == "Mr 你"


def test_a_composition_that_is_given_up_leaves_the_old_text(arcade, field):
    compose(arcade, "ni")
    compose(arcade, "")
    arcade.tap("return")

    assert arcade.ctx.settings[NAME] == "Ann"


def test_a_space_that_is_reported_before_the_syllable_that_it_ends_comes_after(arcade, field):
    commit(arcade, "김")
    compose(arcade, "하", 0, 1)
    arcade.down("space")

    commit(arcade, " ", "하")

    assert field.typed == "김하 "


def test_a_click_on_another_field_keeps_what_was_shown_and_resets_the_method(arcade, field, system):
    compose(arcade, "하", 0, 1)

    arcade.press("Address")

    assert (arcade.ctx.settings[NAME], system.asked) == ("하", ["start", "stop", "start"])


def test_the_method_is_left_running_from_one_word_to_the_next(arcade, field, system):
    for word in ("ni", "hao"):
        compose(arcade, word)
        commit(arcade, word)

    assert system.asked == ["start"]


def test_the_method_is_off_in_a_game_that_opens_over_a_field(arcade, field, system):
    compose(arcade, "ni")

    arcade.play()
    arcade.tap("space")

    assert (system.asked[-1], arcade.game.pieces) == ("stop", 1)


def test_the_keys_work_again_after_the_focus_is_lost_in_a_composition(arcade, field):
    compose(arcade, "ni")
    arcade.post(pygame.WINDOWFOCUSLOST)

    arcade.tap("escape")

    assert arcade.screen.typing is None


def test_a_composition_too_long_for_sdls_usual_event_is_shown_whole(arcade, field):
    text, library = "あいうえおかきくけこさし", sdl._SDL
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", library))
    event = struct.pack("IIIPii", 0x305, 0, 0, copy(text.encode()), 5, 5)
    library.SDL_PushEvent(event.ljust(56, b"\0"))

    arcade.frame()

    assert field.composition == ("あいうえお", "かきくけこ", "さし")
