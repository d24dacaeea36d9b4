"""The Python API: a recorded stretch of a campaign."""

import doctest

import pytest

from tests.support.sentinel_play import arena, campaign_at, dummy, lay, match, only
from triptych import sentinel
from triptych.core.playback import Playback
from triptych.runs.replay import Replay, decode, encode
from triptych.sentinel import BadValue, Game, IllegalMove, new_campaign, new_game
from triptych.sentinel import events as ev


def finish(game):
    game.fight.combination.progress = len(game.fight.combination.colours)
    if game.fight.lane.boss:
        game.fight.lane.boss.health = 0
    game.tick()


def test_the_example_in_the_package_runs():
    assert doctest.testmod(sentinel) == (0, 3)


def test_a_game_of_one_level_ends_with_its_fight_and_leaves_the_given_campaign_alone():
    campaign = campaign_at(5)
    game = new_game(campaign=campaign, level=3)
    assert game.result()["outcome"] == "stopped"

    finish(game)

    assert (game.over, game.tick(["fight/1"]), game.steps) == (True, [], 1)
    assert game.result() == {
        "outcome": "won", "level": 3, "levels_won": 1, "deaths": 0, "kills": 0, "credits": 88,
        "ticks": 1, "items": ["B1", "B2", "B3", "B4", "B5", "B6"],
    }  # fmt: skip
    assert (game.campaign.credits, campaign) == (88, campaign_at(5))


def test_a_retreat_ends_a_fight_at_once():
    game = new_game(level=1)
    assert game.tick(["swap/0/1", "retreat"]) == [ev.Finished("retreated")]
    assert (game.over, game.result()["outcome"]) == (True, "retreated")


def test_of_several_moves_in_a_tick_the_last_counts():
    assert lay(arena(), "YY.Y").tick(["blast/63", "swap/2/3"]) == [ev.Swapped(2, 3)]


def test_a_campaign_lasts_until_its_last_level_is_won_and_counts_first_wins():
    game = new_game(through=2)
    for level in (1, 1, 2):
        assert not game.over
        game.tick([f"fight/{level}"])
        finish(game)

    assert (game.over, game.result()["outcome"], game.result()["levels_won"]) == (True, "won", 2)


def test_a_campaign_that_ends_on_a_boss_waits_for_the_pick_and_stays_won():
    game = new_game(campaign=campaign_at(10), through=10)
    game.tick(["fight/10"])
    finish(game)
    game.tick(["fight/1"])
    game.tick(["retreat"])
    assert not game.over

    game.tick(["pick/A7"])

    assert (game.over, game.result()["outcome"], game.result()["items"][-1]) == (True, "won", "A7")


def test_orders_between_fights_reach_the_fight_that_follows_them():
    campaign = campaign_at(11, "B1")
    campaign.credits = 10
    game = new_game(campaign=campaign)

    game.tick(["buy/hull", "reset", "equip/3/B6", "equip/0/", "class/medic", "fight/2"])

    build = game.fight.build
    assert (build.slots, build.role, game.campaign.credits) == (
        (None, None, None, "B6"),
        "medic",
        9,
    )


@pytest.mark.parametrize(
    ("fighting", "inputs", "error", "why"),
    [
        (True, ["retreat", "jump"], BadValue, "unknown input 'jump'"),
        (True, ["swap/63/64"], BadValue, "cells from 0 to 63"),
        (True, ["swap/01/2"], BadValue, "unknown input"),
        (True, ["blast/1\n"], BadValue, "unknown input"),
        (True, ["blast/1/2"], BadValue, "unknown input"),
        (True, ["class/medic"], BadValue, "a fight takes"),
        (True, "retreat", BadValue, "takes a list"),
        (True, [7], BadValue, "inputs are strings"),
        (False, ["swap/0/1"], BadValue, "between fights there are"),
        (False, ["class/medic", "buy/hull"], IllegalMove, "10 more credits"),
        (False, ["fight/1", "class/medic"], IllegalMove, "after the fight has begun"),
        (False, ["class/medic", "fight/2"], IllegalMove, "locked"),
        (False, ["discard"], IllegalMove, "no mission"),
    ],
)
def test_a_refused_input_says_why_and_changes_nothing(fighting, inputs, error, why):
    game = new_game(level=1) if fighting else new_game()
    before = Replay.of(game), game.campaign.copy()

    with pytest.raises(error, match=why):
        game.tick(inputs)

    assert (Replay.of(game), game.campaign) == before


@pytest.mark.parametrize("given", [None, 7, ("swap", 0, 1)])
def test_a_fight_refuses_an_input_that_is_not_text(given):
    with pytest.raises(BadValue, match="unknown input"):
        arena().tick([given])


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"level": -1}, "level cannot be -1; choose from 0-99999"),
        ({"through": 0}, "through cannot be 0"),
        ({"level": 2, "through": 3}, "not both"),
        ({"speed": 1}, "no option 'speed'"),
        ({"seed": -1}, "seed must be"),
    ],
)
def test_a_game_that_means_nothing_is_refused(options, why):
    with pytest.raises(BadValue, match=why):
        new_game(**options)


def test_a_game_made_directly_has_a_record_that_can_be_read_back():
    replay = Replay.of(Game(new_campaign()))

    assert decode(encode(replay)).run.options == {"through": 300}
    with pytest.raises(BadValue, match="through cannot be -1"):
        Game(new_campaign(), through=-1)


def test_the_result_counts_this_game_alone_and_the_fight_in_progress():
    campaign = campaign_at(11, "X8")
    campaign.totals.kills = campaign.totals.credits = campaign.totals.deaths = 50
    game = new_game(campaign=campaign, level=11)
    dummy(game.fight)

    paid = sum(event.credits for event in only(ev.Paid, match(game.fight, "red", 4)))

    assert [game.result()[key] for key in ("kills", "credits", "deaths")] == [1, paid, 0]


def test_a_single_boss_fight_does_not_wait_for_the_pick():
    game = new_game(campaign=campaign_at(10), level=10)
    finish(game)
    assert (game.over, game.award.crystals, game.campaign.picks) == (True, 5, 1)


def test_the_fingerprint_sees_health_charges_shields_and_enemies():
    game = new_game(level=10)
    mech, boss, seen = game.fight.mech, game.fight.lane.boss, {game.fingerprint()}
    for thing, name in (
        (mech, "health"), (mech.rigs[0], "charge"), (mech.rigs[0], "shield"),
        (boss, "health"), (boss, "distance"),
    ):  # fmt: skip
        setattr(thing, name, 1)
        seen.add(game.fingerprint())

    assert len(seen) == 6


def test_loadouts_are_recorded_inputs():
    campaign = new_campaign()
    slots = campaign.slots
    game = Game(campaign)

    game.tick(["save/4", "equip/0/"])
    assert game.campaign.slots == (None, *slots[1:])
    game.tick(["load/4"])

    again = Playback(game.record(), Game.from_run)
    again.advance(2)
    assert again.game.campaign.slots == slots


@pytest.mark.parametrize("order", ["save/5", "load/0"])
def test_a_refused_order_changes_nothing(order):
    game = Game(new_campaign())

    with pytest.raises((BadValue, IllegalMove)):
        game.tick([order])

    assert (game.campaign, game.steps) == (new_campaign(), 0)
