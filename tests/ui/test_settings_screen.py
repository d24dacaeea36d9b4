"""Changing settings and bindings in the window."""

import tomllib

import pygame
import pytest

from tests.support.arcade import left_edge
from triptych.store.controls import CONTEXTS, DEVICES
from triptych.ui.input.names import proper_name
from triptych.ui.screens.bindings import BindingCell
from triptych.ui.stack.blocks import block
from triptych.ui.stack.skins import Skin


def rebind(arcade, page_turns, action, key, slot=0):
    arcade.press("Settings")
    arcade.tap(*["e"] * page_turns)
    cells = (w for w in arcade.screen.focus.widgets if isinstance(w, BindingCell))
    cell = next(c for c in cells if (c.action.key, c.device, c.slot) == (action, "keyboard", slot))
    arcade.click(cell.area.center)
    arcade.tap(key)


def keys(arcade, context, action):
    return arcade.ctx.settings.controls(context, "keyboard", action)


def test_a_change_by_keyboard_reaches_the_file(arcade, triptych_home):
    arcade.press("Settings")
    arcade.tap("down", "down", "left", "left", "escape")

    assert tomllib.loads((triptych_home / "settings.toml").read_text())["handling"]["das"] == 9


def test_a_slider_follows_the_mouse_past_its_end(arcade):
    arcade.press("Settings")
    row = arcade.widget("DAS").area
    arcade.post(pygame.MOUSEBUTTONDOWN, pos=arcade.pixel((row.x + 400, row.centery)), button=1)
    arcade.post(pygame.MOUSEMOTION, pos=arcade.pixel((1200, 10)), rel=(5, 5), buttons=(1, 0, 0))
    arcade.frame()

    assert arcade.ctx.settings.handling.das == 30


def test_the_test_area_plays_with_the_handling_as_it_is_changed(arcade):
    arcade.press("Settings")
    arcade.tap("t")
    game = arcade.screen.test_area.game
    x = left_edge(game)
    arcade.down("left")
    arcade.frame(8)
    assert left_edge(game) == x - 1  # DAS 11 has not run out

    arcade.up("left")
    arcade.press("Competitive preset")
    arcade.down("left")
    arcade.frame(8)
    assert left_edge(game) == 0


def test_the_test_area_never_tops_out_and_esc_leaves_it_first(arcade):
    arcade.press("Settings")
    arcade.tap("t", *["space"] * 40)
    assert arcade.screen.test_area.game.pieces == 40

    arcade.tap("escape")
    assert arcade.showing == "SettingsScreen"
    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"


def test_player_2s_test_area_has_player_2s_keys(arcade):
    arcade.press("Settings")
    arcade.tap("q", "q", "q", "t", "space", "c", "w", "f")
    game = arcade.screen.test_area.game
    assert (arcade.screen.page, game.pieces, game.hold) == ("Player 2 handling", 0, None)

    first = game.piece.kind
    arcade.tap("m", "up")
    assert (game.pieces, game.hold) == (1, first)
    assert ("p2_hard_drop", "Hard drop", "battle", None) in arcade.screen.hints()


@pytest.mark.parametrize(("game", "page"), [("stack", "Stack handling"), ("sentinel", "General")])
def test_a_pause_opens_settings_on_a_page_that_its_game_has_a_use_for(arcade, game, page):
    if game == "stack":
        arcade.play()
    else:
        arcade.app.flow.sentinel.play("campaign", {"level": 2}, 1)
    arcade.tap("escape")
    arcade.press("Settings")

    assert arcade.screen.page == page


def test_a_rebound_key_works_after_a_restart_and_the_old_one_does_not(start):
    rebind(start(), 2, "hard_drop", "left shift")
    arcade = start()
    arcade.play()

    arcade.tap("space")
    assert arcade.game.pieces == 0
    arcade.tap("left shift")
    assert arcade.game.pieces == 1


def test_taking_another_actions_only_key_swaps_the_two(arcade):
    rebind(arcade, 2, "hold", "z")

    assert (keys(arcade, "stack", "hold"), keys(arcade, "stack", "ccw")) == (("KeyZ",), ("KeyC",))


def test_pause_can_move_to_a_menu_key_and_back_to_esc(arcade):
    rebind(arcade, 2, "pause", "delete")
    arcade.nav.go_home()
    arcade.play()
    arcade.tap("delete")
    assert arcade.showing == "PauseScreen"
    arcade.tap("delete")
    assert arcade.showing == "PlayScreen"

    arcade.nav.go_home()
    rebind(arcade, 2, "pause", "escape")
    assert keys(arcade, "stack", "pause") == ("escape",)


def test_resetting_the_bindings_takes_two_presses(arcade):
    rebind(arcade, 2, "hold", "v")
    for _ in range(2):  # a double click is one press
        arcade.press("Reset to defaults")
    assert keys(arcade, "stack", "hold") == ("KeyV",)
    arcade.frame(30)
    arcade.press("Reset to defaults")
    assert keys(arcade, "stack", "hold") == ("KeyC",)


def test_esc_withdraws_the_question_of_a_reset(arcade):
    rebind(arcade, 2, "hold", "v")
    arcade.press("Reset to defaults")
    arcade.frame(30)
    arcade.tap("escape", "return")

    assert (arcade.showing, keys(arcade, "stack", "hold")) == ("SettingsScreen", ("KeyV",))


def test_esc_cancels_a_rebinding(arcade):
    rebind(arcade, 2, "hold", "escape")

    assert (arcade.showing, keys(arcade, "stack", "hold")) == ("SettingsScreen", ("KeyC",))


def test_a_menu_action_cannot_lose_its_last_key(arcade):
    rebind(arcade, 3, "down", "up", slot=1)

    assert (keys(arcade, "menu", "up"), keys(arcade, "menu", "down")) == (("up",), ("down",))


def test_esc_goes_back_and_pauses_even_when_the_file_binds_it_to_nothing(start):
    arcade = start('[menu_keyboard]\nback = []\n[stack_keyboard]\npause = ["p"]\n')
    arcade.play()
    arcade.tap("escape")

    assert arcade.showing == "PauseScreen"


def test_every_default_binding_is_spelt_as_the_settings_spell_it(window):
    for actions in CONTEXTS.values():
        for action in actions:
            for device in DEVICES:
                for name in action.defaults(device):
                    assert proper_name(device, name) == name


@pytest.mark.parametrize(
    ("device", "typed", "name"),
    [
        ("keyboard", "Left Shift", "left shift"),
        ("keyboard", "ESC", "escape"),
        ("keyboard", "Keypad 4", "[4]"),
        ("keyboard", "é", "é"),
        ("keyboard", "hyperspace", None),
        ("gamepad", "Right Trigger", "right_trigger"),
        ("gamepad", "axis_4-", "axis_4-"),
        ("gamepad", "z", None),
    ],
)
def test_controls_can_be_typed_as_people_spell_them(window, device, typed, name):
    assert proper_name(device, typed) == name


def test_fault_10_pieces_differ_by_more_than_colour(window):
    def mark(kind):
        marked, plain = (block(kind, 32, Skin(marks), False) for marks in (True, False))
        spots = ((x, y) for x in range(32) for y in range(32))
        return {spot for spot in spots if marked.get_at(spot) != plain.get_at(spot)}

    marks = [mark(kind) for kind in "IJLOSTZ"]
    for index, one in enumerate(marks):
        for other in marks[:index]:
            assert len(one ^ other) > 30
