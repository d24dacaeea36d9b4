"""An outside bot as the opponent in the window."""

import sys
import time

from tests.support import terse_bot
from tests.support.command import PATIENCE, output, python


def until(arcade, reached):
    deadline = time.monotonic() + PATIENCE
    while not reached():
        assert time.monotonic() < deadline
        arcade.frame()
        time.sleep(0.002)


def test_it_plays_the_second_seat_though_it_has_no_move_at_first(arcade):
    arcade.app.flow.stack.bot_command = terse_bot.COMMAND
    arcade.play("cpu", level=4)
    until(arcade, lambda: arcade.game.games[1].lines >= 4)
    assert arcade.logged == []


def test_one_that_dies_loses_the_battle_and_the_player_is_told(arcade):
    arcade.app.flow.stack.bot_command = [sys.executable, "-c", "raise SystemExit(3)"]
    arcade.play("cpu", first_to=1)
    until(arcade, lambda: arcade.showing == "ResultsScreen")
    assert arcade.screen.entry.result["outcome"] == "won"
    assert arcade.logged == ["The outside bot lost, as it exited with status 3."]


def test_the_arcade_opens_without_loading_the_protocol():
    code = "import sys, triptych.ui.launch; print('triptych.runs.tbp.player' in sys.modules)"
    assert output(python("-c", code)) == "False\n"
