"""Choosing a CPU opponent in the picker and in Records."""

import pytest

from tests.support.runs import claimed
from triptych.stack.bot.ladder import LADDER, Opponent
from triptych.ui.screens.leaderboard import describe
from triptych.ui.stack.opponents import won_and_lost


@pytest.fixture
def picker(arcade):
    arcade.app.flow.stack.open()
    arcade.tap("q")
    assert arcade.screen.mode.id == "cpu"
    return arcade


def chosen(arcade):
    return arcade.screen.options["level"], arcade.screen.options["speed"]


def test_the_opponent_row_climbs_the_ladder_and_starts_that_battle(picker):
    picker.tap("down", "left", "right", "right", "right", "return")

    options = picker.game.setup.options
    assert (options["level"], options["speed"]) == (3, "0.5")


def test_a_click_on_the_ladder_chooses_that_opponent(picker):
    picker.click(picker.screen.ladder.slot(8).center)
    assert chosen(picker) == (4, "4")


def test_level_and_speed_can_be_set_off_the_ladder_and_a_step_comes_back_to_it(picker):
    picker.tap("down", "down", "right", "right", "down", *["right"] * 7)
    assert chosen(picker) == (3, "1")

    picker.tap("up", "up", "right")
    assert chosen(picker) == (3, "1.25")


def test_a_player_of_level_2_finds_it_chosen_and_can_step_back_to_it(start):
    start().ctx.records.add(claimed("cpu", level=2))
    arcade = start()
    arcade.app.flow.stack.open()
    assert chosen(arcade) == (2, "auto")

    arcade.tap("down", "right", "left")
    assert chosen(arcade) == (2, "auto")


def test_the_last_opponent_fought_off_the_ladder_stays_listed(picker):
    for minute, options in enumerate([{"level": 2}, {"level": 5, "speed": "1"}, {"level": 3}]):
        picker.ctx.records.add(claimed("cpu", minute=minute, **options))
    picker.screen.enter()

    assert set(picker.screen.ladder.listed) - set(LADDER) == {Opponent(5, "1")}


def test_a_recorded_battle_names_the_opponent_as_the_picker_does(arcade):
    entry = arcade.ctx.records.add(claimed("cpu", level=3, speed="0.5", pro=True))

    assert describe(entry) == "Casual · First to 2 · Pro"


def test_each_opponent_has_its_own_record_and_a_levels_own_speed_is_one_opponent(picker):
    for minute, speed in enumerate([{}, {"speed": "4"}, {"speed": "0.5"}]):
        picker.ctx.records.add(claimed("cpu", minute=minute, level=3, **speed))
    picker.screen.enter()

    records = {key: won_and_lost(runs) for key, runs in picker.screen.ladder.battles.items()}
    assert records == {Opponent(3): (2, 0), Opponent(3, "0.5"): (1, 0)}
