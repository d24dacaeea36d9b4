"""Duel's history, through the keys, the mouse and a pad."""

import pytest

from tests.support.duel_menus import pad, wheel, words
from tests.support.duel_records import claimed_duel as duel
from triptych.runs.replay import Replay
from triptych.ui.shots.duel_history import sample_match


def opened(arcade, *replays):
    for replay in replays:
        arcade.ctx.records.add(replay)
    arcade.app.flow.duel.history()
    arcade.frame()
    return arcade.screen


def test_each_empty_tab_says_how_to_fill_it(arcade):
    opened(arcade)

    for title in ("No matches yet", "No answers yet", "First place is open"):
        arcade.tap("down", "return", "up")
        assert title in words(arcade)
        arcade.tap("right")
    arcade.tap("escape")
    assert arcade.showing == "HomeScreen"


def test_matches_are_newest_first_with_practice_marked(arcade):
    opened(arcade, duel(winner=None), duel("Bees", "Computer", "O", mode="vs-ai"))

    shown = words(arcade)

    assert shown.index("Practice · Medium") < shown.index("Drawn")
    assert "Won by Computer" in shown
    assert "10 Jan 2026" in shown or "9 Jan 2026" in shown


def test_confirm_watches_a_finished_match_and_resumes_an_unfinished_one(arcade):
    day, names = duel().played_at, ("Owls", "Foxes")
    arcade.ctx.saves.keep(Replay.of(sample_match("classic", 2, names, rounds=2), day), None)
    screen = opened(arcade, Replay.of(sample_match("classic", 1, names), day))
    assert "Unfinished" in words(arcade)

    pad(arcade, "dpad_down", "a")
    assert arcade.showing == "ReplayScreen"
    pad(arcade, "b")
    assert (arcade.screen, screen.page.list.index) == (screen, 1)
    area = screen.page.list.area
    arcade.click((area.centerx, area.y + 20))

    assert "DuelScreen" in [type(each).__name__ for each in arcade.nav.screens]


def test_a_forged_match_is_drawn_on_every_tab_and_refused_as_a_replay(arcade):
    forged = duel(players=3, rows=["XXXX", "?"], rounds="many", ending=["x"], answers_x=True)
    screen = opened(arcade, duel(), forged, duel(rows=["X" * 9] * 9, dated=False))

    arcade.tap("return", "down", "down", "e", "e", "e")

    assert arcade.screen is screen
    assert "altered" in words(arcade)


def test_accuracy_follows_the_chosen_player_and_scrolls(arcade):
    many = [f"1/{100 - n} Topic {n}" for n in range(40)]
    screen = opened(arcade, duel(answers_x=["3/4 Maths"], answers_o=many))

    pad(arcade, "rightshoulder")
    assert {"Maths", "3/4", "75%"} <= set(words(arcade).splitlines())
    pad(arcade, "dpad_down", "dpad_right", *["dpad_down"] * 39)
    assert "Topic 39" in words(arcade)
    wheel(arcade, screen.page.bars.area.center, 40)
    assert "Topic 0" in words(arcade)


@pytest.mark.parametrize("device", ["keys", "mouse", "pad"])
def test_the_leaderboard_narrows_to_a_mode(arcade, device):
    screen = opened(arcade, duel(), duel("Bees", "Cats", mode="ultimate"))

    if device == "keys":
        arcade.tap("q", "left")
    elif device == "pad":
        pad(arcade, "leftshoulder", "dpad_left")
    else:
        arcade.click(screen.tabs.slot(2).center)
        arcade.click(screen.page.filter.slot(5).center)

    shown = words(arcade)
    assert shown.index("Bees") < shown.index("Cats")
    assert "Owls" not in shown


def test_a_mode_with_no_match_says_so_and_can_be_left(arcade):
    opened(arcade, duel(mode="shifting"))

    arcade.tap("q", "right")
    assert "Finish a match of Classic Duel" in words(arcade)
    arcade.tap("right")
    assert "Owls" in words(arcade)
