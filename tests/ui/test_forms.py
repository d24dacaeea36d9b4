"""Filling in text fields: from the first letter, and with a gamepad's keys on the screen."""

import pygame
import pytest

from tests.support.duel_menus import pad, words
from triptych.store.preferences import ADDRESS, NAME
from triptych.ui.widgets.keyboard import KEYS


def door(arcade, field):
    arcade.app.flow.online.open()
    arcade.screen.focus.current = arcade.widget(field)
    arcade.frame()
    return arcade.screen


def write(arcade, text):
    for char in text:
        arcade.down(char.lower())
        arcade.post(pygame.TEXTINPUT, text=char)
        arcade.up(char.lower())
    arcade.frame()


def peck(arcade, keys):
    """Walks to each key with the pad, and presses it."""
    for name in keys:
        while KEYS[arcade.screen.keyboard.pointed].row != KEYS[name].row:
            pad(arcade, "dpad_down")
        while arcade.screen.keyboard.pointed != name:
            pad(arcade, "dpad_right")
        pad(arcade, "a")


def test_typing_into_a_focused_field_needs_no_enter_and_is_no_shortcut(arcade):
    arcade.app.flow.duel.open()
    arcade.tap("down", "down", "down")
    write(arcade, "Quen")
    arcade.tap("return")
    draft = arcade.screen.draft
    assert (draft.lobby.names[0], draft.board) == ("Quen", "classic")


def test_a_letter_that_moves_through_menus_still_leaves_a_field(start):
    arcade = start('[menu_keyboard]\ndown = ["s"]\n')
    screen = door(arcade, "Address")
    write(arcade, "s")
    assert (screen.typing, screen.focus.current.label) == (None, "Join")


def test_backspace_in_a_focused_field_erases_and_does_not_leave(arcade):
    screen = door(arcade, "Your name")
    arcade.tap("backspace")
    assert (arcade.screen, screen.typing.typed) == (screen, "")


def test_tab_goes_from_the_address_to_the_code(arcade):
    screen = door(arcade, "Address")
    write(arcade, "127.0.0.1")
    arcade.tap("tab")
    write(arcade, "bcdfg")
    arcade.tap("return")
    assert (arcade.ctx.settings[ADDRESS], screen.code) == ("127.0.0.1", "BCDFG")


def test_joining_with_no_address_asks_for_one(arcade):
    door(arcade, "Join")
    arcade.tap("return")
    assert "Type the address" in words(arcade)


def test_a_pad_types_an_address_and_goes_on_to_join(arcade):
    screen = door(arcade, "Address")
    pad(arcade, "a")
    peck(arcade, "localhost:79")
    pad(arcade, "x", "start")
    assert (arcade.ctx.settings[ADDRESS], screen.focus.current.label) == ("localhost:7", "Join")


@pytest.mark.parametrize(
    ("keys", "name"),
    [([*"al", "Space", *"bo"], "Al Bo"), (["Shift", "d", "Shift", "j", "x", "Delete"], "dJ")],
)
def test_a_pads_words_begin_with_capitals_unless_shifted(arcade, keys, name):
    door(arcade, "Your name")
    pad(arcade, "a")
    peck(arcade, [*keys, "Done"])
    assert arcade.ctx.settings[NAME] == name


def test_a_pad_is_told_why_a_text_is_refused_and_can_cancel(arcade):
    screen = door(arcade, "Your name")
    name = arcade.ctx.settings[NAME]
    pad(arcade, "a", "x", "start")
    assert screen.typing.problem
    assert screen.typing.problem in words(arcade)
    pad(arcade, "b")
    assert (arcade.screen, screen.keyboard, arcade.ctx.settings[NAME]) == (screen, None, name)


def test_the_keys_on_the_screen_take_clicks_and_give_way_to_a_real_keyboard(arcade):
    screen = door(arcade, "Your name")
    pad(arcade, "a")
    arcade.click(KEYS["z"].area.center)
    write(arcade, "oe")
    assert (screen.typing.typed, screen.keyboard) == ("Zoe", None)
