"""Records: a page for each game."""

import pytest
from msgspec.structs import replace

from tests.support.runs import NOON, claimed
from tests.support.sentinel_play import campaign_at
from triptych.runs.replay import Replay
from triptych.sentinel import Game
from triptych.ui.shots.duel_history import sample_match

PAGES = ["RecordsScreen", "SentinelRecords", "DuelRecords"]


def fight(level, ticks, outcome="won", seed=1):
    """It would not verify."""
    replay = Replay.of(Game(campaign_at(level, seed=seed), level=level), NOON)
    return replace(replay, result=replay.result | {"outcome": outcome, "ticks": ticks})


def figures(arcade, *keys):
    return [tuple(entry.result[key] for key in keys) for entry in arcade.screen.list.items]


@pytest.mark.parametrize(("first", "turn"), [((), "t"), (("up",), "right")])
def test_the_pages_go_round_and_one_esc_leaves_them(arcade, first, turn):
    arcade.press("Records")
    arcade.tap(*first)
    seen = []
    for _ in range(4):
        seen.append(arcade.showing)
        arcade.tap(turn)
    arcade.tap("escape")

    assert (seen, arcade.showing) == ([*PAGES, PAGES[0]], "HomeScreen")


def test_a_click_on_a_game_turns_to_its_page(arcade):
    arcade.press("Records")
    arcade.click(arcade.screen.games.slot(2).center)
    arcade.press("Match history")

    assert arcade.showing == "HistoryScreen"


def test_it_opens_on_the_game_that_was_played_last(arcade):
    arcade.ctx.records.add(claimed(minute=-1))
    arcade.ctx.records.add(Replay.of(sample_match("classic", 1, ("Owls", "Foxes")), NOON))
    arcade.press("Records")

    assert {row.name for row in arcade.screen.board.list.items} == {"Owls", "Foxes"}


def test_sentinel_lists_the_quickest_win_of_each_of_the_five_highest_levels(arcade):
    arcade.ctx.campaigns.save(1, campaign_at(7))
    for level, ticks in ((1, 10), (2, 20), (3, 30), (4, 45), (4, 40), (4, 41), (5, 50), (6, 60)):
        arcade.ctx.records.add(fight(level, ticks))
    arcade.ctx.records.add(fight(6, 1, "defeated"))
    arcade.press("Records")

    assert figures(arcade, "level", "ticks") == [(6, 60), (5, 50), (4, 40), (3, 30), (2, 20)]


def test_sentinels_practice_is_no_record(arcade):
    arcade.ctx.campaigns.save(0, campaign_at(3))
    for replay in (fight(1, 10), fight(2, 20, seed=9), fight(200, 30)):
        arcade.ctx.records.add(replay)
    arcade.press("Records")

    assert figures(arcade, "level") == [(1,)]


def test_a_fight_on_a_chosen_seed_is_no_record_even_on_a_real_campaigns_seed(arcade):
    arcade.ctx.campaigns.save(0, campaign_at(3, seed=1))
    for level in (0, 2):  # a new campaign, and a single fight
        arcade.app.flow.sentinel.play("campaign", {"level": level}, 1)
        replay = Replay.of(arcade.game, NOON)
        arcade.ctx.records.add(replace(replay, result=replay.result | {"outcome": "won"}))
        arcade.nav.go_home()
    arcade.press("Records")

    assert (arcade.showing, figures(arcade, "level")) == ("SentinelRecords", [])


def test_each_level_of_the_cpu_has_its_own_battles(arcade):
    for minute, level in enumerate((2, 1, 2)):
        arcade.ctx.records.add(claimed("cpu", ticks=minute, minute=minute, level=level))
    arcade.press("Records")
    arcade.tap("q")
    assert figures(arcade, "ticks") == [(1,)]

    arcade.tap("down", "right")
    assert figures(arcade, "ticks") == []
    arcade.tap("right")  # level 2 is off the ladder, and is listed because it has been played
    assert figures(arcade, "ticks") == [(2,), (0,)]
    arcade.press("Play CPU Battle")
    assert arcade.game.setup.options["level"] == 2
