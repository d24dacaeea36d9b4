"""Getting around: focus, the mouse, lists, and no dead ends."""

import random
from datetime import timedelta

import pygame
import pytest
from msgspec.structs import replace

from tests.support.arcade import resize
from tests.support.runs import topped_out
from triptych.ui.widgets import ListView


@pytest.mark.parametrize(
    ("button", "screen"),
    [("Records", "RecordsScreen"), ("Replays", "ReplaysScreen"), ("Settings", "SettingsScreen")],
)
def test_a_click_opens_a_screen_and_a_right_click_goes_back(arcade, button, screen):
    arcade.press(button)
    assert arcade.showing == screen

    arcade.click((5, 5), pygame.BUTTON_RIGHT)
    assert arcade.showing == "HomeScreen"


def test_the_mouse_alone_picks_a_mode_and_its_options(arcade):
    arcade.click((200, 300))
    arcade.click((380, 140))
    for label in ("Goal", "Pro"):  # the last segment of each
        row = arcade.widget(label).area
        arcade.click((row.right - 30, row.centery))
    arcade.press("Start Sprint")

    setup = arcade.game.setup
    assert (setup.mode, setup.options) == ("sprint", {"goal": 100, "pro": True})


def test_the_picker_opens_on_what_was_last_played(start):
    arcade = start()
    arcade.play("ultra", minutes=5)
    arcade.top_out()

    arcade = start()
    arcade.tap("return", "return")
    assert (arcade.game.setup.mode, arcade.game.setup.options["minutes"]) == ("ultra", 5)


@pytest.mark.parametrize("page", range(9))
def test_the_arrows_reach_every_setting(arcade, page):
    arcade.press("Settings")
    arcade.tap(*["e"] * page)
    focus = arcade.screen.focus
    reached, frontier = {focus.current}, [focus.current]
    while frontier:
        start = frontier.pop()
        sideways = () if hasattr(start, "option") or hasattr(start, "labels") else ("left", "right")
        for action in ("up", "down", *sideways):
            focus.current = start
            focus.act(action)
            if focus.current not in reached:
                reached.add(focus.current)
                frontier.append(focus.current)

    assert reached == set(focus.widgets)


def test_a_long_list_scrolls_by_key_repeat_page_and_wheel(arcade):
    run = topped_out()
    for minute in range(40):
        arcade.ctx.records.add(replace(run, played_at=run.played_at + timedelta(minutes=minute)))
    arcade.press("Replays")
    runs = arcade.screen.list

    arcade.down("down")
    arcade.frame(28)  # one at the press, then on ticks 20, 24 and 28
    arcade.up("down")
    arcade.tap("e")
    assert runs.index == 4 + 8

    arcade.post(pygame.MOUSEMOTION, pos=arcade.pixel((200, 120)), rel=(1, 1), buttons=(0, 0, 0))
    arcade.post(pygame.MOUSEWHEEL, y=-100)
    arcade.frame()
    assert runs.index == 40 - 8


def test_a_list_that_shrinks_is_not_left_scrolled_past_its_end(arcade):
    drawn = []
    view = ListView(
        pygame.FRect(0, 0, 100, 50), 10, range(20), lambda *row: drawn.append(row[-1]), print
    )
    view.select(19)
    for _ in range(60):
        view.update(True)

    view.show(range(7))
    view.draw(arcade.ctx.window.canvas)
    assert (drawn, view.selected) == ([2, 3, 4, 5, 6], 6)


def test_discarding_a_saved_run_takes_two_presses(arcade):
    arcade.play()
    arcade.tap("space", "escape")
    arcade.press("Save and quit")
    arcade.press("Replays")

    arcade.tap("delete", "delete")  # a double tap is one press
    assert len(arcade.ctx.saves.entries()) == 1
    arcade.frame(30)
    arcade.tap("delete")
    assert arcade.ctx.saves.entries() == []


@pytest.mark.parametrize("seed", range(4))
def test_random_input_never_crashes_and_esc_always_leads_home_or_to_a_pause(arcade, seed):
    dice = random.Random(seed)
    keys = "return return space space up down left right escape q e t x z c r".split()  # noqa: SIM905
    arcade.ctx.records.add(topped_out())
    for _ in range(400):
        if arcade.showing == "HomeScreen":  # keep clear of Quit
            dice.choice((arcade.app.flow.stack.open, arcade.app.flow.replays,
                         arcade.app.flow.records, arcade.app.flow.settings))()  # fmt: skip
        roll = dice.random()
        if roll < 0.7:
            arcade.tap(dice.choice(keys))
        elif roll < 0.9:
            arcade.click((dice.uniform(0, 1280), dice.uniform(0, 720)))
        elif roll < 0.92:
            arcade.post(pygame.WINDOWFOCUSLOST)
        elif roll < 0.93:
            resize(arcade.ctx.window, (dice.randrange(200, 900), dice.randrange(200, 700)))
        else:
            arcade.frame(100)

    for _ in range(8):
        if arcade.showing not in ("HomeScreen", "PauseScreen"):
            arcade.tap("escape")
    assert arcade.showing in ("HomeScreen", "PauseScreen")


def test_down_reaches_the_options_of_a_mode_in_the_top_row_and_up_changes_row(arcade):
    arcade.tap("return", "right", "right", "down", "right")
    assert (arcade.screen.mode.id, arcade.screen.options["goal"]) == ("sprint", 100)

    arcade.tap("up", "up")
    assert arcade.screen.mode.id == "master"


def test_saving_before_the_first_piece_is_down_says_that_nothing_is_kept(arcade, monkeypatch):
    said = []
    monkeypatch.setattr(arcade.ctx.notices, "show", said.append)
    arcade.play()
    arcade.tap("escape")
    arcade.press("Save and quit")

    assert (arcade.showing, arcade.ctx.saves.entries(), len(said)) == ("HomeScreen", [], 1)


def test_continue_takes_the_room_for_its_label_from_the_other_buttons(arcade):
    arcade.play("efficiency")
    arcade.tap("space", "escape")
    arcade.press("Save and quit")
    first, last = (arcade.widget(label).area for label in ("Continue Efficiency", "Quit"))

    assert first.w > 1.5 * last.w
    assert (first.left, round(last.right)) == (64, 1216)


def test_a_refusal_leaves_once_something_else_has_worked_and_a_warning_stays(arcade):
    arcade.ctx.notices.show("The settings are damaged.", warning=True)
    arcade.ctx.notices.show("You need more credits.", refusal=True)
    arcade.frame(40)
    assert len(arcade.ctx.notices.texts) == 2

    arcade.tap("right")
    arcade.frame(20)

    assert arcade.ctx.notices.texts == ["The settings are damaged."]
