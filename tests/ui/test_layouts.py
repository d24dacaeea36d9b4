"""Playing, typing and reading key caps on keyboards that are not American."""

import pygame
import pytest
from pygame import FRect

from tests.support.layouts import LAYOUTS
from triptych.ui.input import sdl
from triptych.ui.input.layout import POSITIONS, read_layout
from triptych.ui.input.names import cap_text, key_name, proper_name
from triptych.ui.input.signals import Signal
from triptych.ui.widgets import text_field

SCANCODES = {position: scancode for scancode, position in POSITIONS.items()}
DEAD_KEY = 1 << 30
FOOTER = FRect(0, 680, 1280, 40)


@pytest.fixture
def switch(window, monkeypatch):
    """Changes the system's layout."""

    def switched(name):
        keys = {SCANCODES[key]: ord(char) for key, char in LAYOUTS[name].typed.items()}
        monkeypatch.setattr(sdl, "key_at", lambda scancode: keys.get(scancode, DEAD_KEY))
        pygame.event.post(pygame.Event(pygame.KEYMAPCHANGED))

    yield switched
    monkeypatch.undo()
    read_layout()


def tap(arcade, *positions):
    for scancode in map(SCANCODES.get, positions):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            arcade.post(kind, key=sdl.key_at(scancode), scancode=scancode)
        arcade.frame()


def presses(game):
    ticks = (tick.partition(":")[2] for tick in game.record().inputs.split())
    return [text[1:] for tick in ticks for text in tick.split(",") if text[0] == "+"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_bottom_left_keys_turn_and_hold(arcade, switch, layout):
    arcade.play()
    switch(layout)

    tap(arcade, "KeyZ", "KeyX", "KeyA", "KeyC")

    assert presses(arcade.game) == ["ccw", "cw", "flip", "hold"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_player_2_turns_and_flips_with_the_bottom_right_keys(arcade, switch, layout):
    switch(layout)
    arcade.play("battle")

    tap(arcade, "Comma", "Period", "Slash", "KeyM")

    assert presses(arcade.game.games[1]) == ["ccw", "cw", "flip", "hold"]


@pytest.mark.parametrize(
    ("layout", "caps"), [("fr", "WXC:"), ("de", "YXC."), ("dvorak", ";QJV"), ("ru", "ЯЧСЮ")]
)
def test_a_cap_shows_what_the_layout_has_on_that_key(arcade, switch, layout, caps):
    switch(layout)
    arcade.frame()

    shown = [arcade.ctx.cap("stack", "ccw"), cap_text("keyboard", "KeyX")]
    shown += [arcade.ctx.cap("stack", "hold"), arcade.ctx.cap("battle", "p2_cw")]
    assert "".join(shown) == caps


def test_a_key_that_goes_by_its_letter_is_shown_as_that_letter(arcade, switch):
    switch("ru")
    arcade.frame()

    assert [arcade.ctx.cap("duel", f"answer_{letter}") for letter in "abcd"] == list("ABCD")


def test_ctrl_v_on_a_russian_layout_pastes_and_types_no_letter(arcade, switch, monkeypatch):
    monkeypatch.setattr(text_field, "pasted", lambda: "Pasted")
    switch("ru")
    arcade.app.flow.online.open()
    arcade.press("Your name")

    arcade.down("left ctrl")
    arcade.post(pygame.KEYDOWN, key=ord("м"), scancode=pygame.KSCAN_V)
    arcade.post(pygame.TEXTINPUT, text="м")
    arcade.frame()

    assert arcade.screen.typing.typed == "Pasted"


def test_a_letter_with_no_capital_of_its_own_is_shown_small():
    assert cap_text("keyboard", "ß") == "ß"


def test_the_footer_follows_a_switch_of_layout(arcade, switch):
    arcade.play()
    american = arcade.picture(FOOTER)

    switch("de")
    arcade.frame()
    assert arcade.picture(FOOTER) != american

    switch("us")
    arcade.frame()
    assert arcade.picture(FOOTER) == american


@pytest.mark.parametrize(
    ("layout", "position", "character"),
    [("fr", "KeyQ", "a"), ("de", "KeyY", "z"), ("dvorak", "Period", "v"), ("ru", "KeyV", "v")],
)
def test_a_shortcut_goes_by_its_letter(switch, layout, position, character):
    switch(layout)
    read_layout()

    assert Signal("keyboard", position, True).character == character


def test_in_training_ctrl_z_and_a_typed_queue_go_by_letter(arcade, switch):
    switch("de")
    arcade.play("training")
    arcade.tap("space")
    arcade.down("left ctrl")
    tap(arcade, "KeyY")
    arcade.up("left ctrl")
    assert not arcade.game.board.bits

    tap(arcade, "KeyQ", "KeyY", "KeyT")

    assert arcade.screen.queue == "ZT"


def test_a_dead_key_has_a_position_and_a_moved_escape_is_still_escape(window):
    assert key_name(DEAD_KEY, pygame.KSCAN_LEFTBRACKET) == "BracketLeft"
    assert key_name(pygame.K_ESCAPE, pygame.KSCAN_GRAVE) == "escape"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("keyz", "KeyZ"), ("Bracket left", "BracketLeft"), ("key 47", "BracketLeft")],
)
def test_a_position_can_be_typed_as_people_spell_it(window, typed, name):
    assert proper_name("keyboard", typed) == name
