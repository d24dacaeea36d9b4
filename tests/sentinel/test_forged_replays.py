"""Whatever a Sentinel replay holds, the only error is BadReplay, in one short line."""

from random import Random

import pytest

from tests.support.runs import edited, forgeries, resealed
from tests.support.sentinel_play import campaign_at
from triptych.core.errors import BadReplay
from triptych.runs.replay import Replay, decode, encode, verify
from triptych.sentinel import new_game
from triptych.sentinel.missions import Mission


def recorded():
    """Orders, and then the start of a boss fight, from a campaign with something in every field."""
    campaign = campaign_at(20, "B1", "X1", "A14", "E3", hull=3, power_red=2)
    campaign.credits, campaign.picks, campaign.scars = 500, 1, 10
    campaign.mission, campaign.last_deed = Mission("kills", "red", "red", 3, 12), "kills"
    campaign.save_loadout(1)
    game = new_game(campaign=campaign, through=20)
    game.tick(["buy/hull", "pick/A1", "fight/20"])
    game.tick([game.fight.puzzle.swaps()[0].code])
    for _ in range(10):
        game.tick()
    return Replay.of(game)


REPLAY = recorded()
FILE = encode(REPLAY)


def refusal(data):
    try:
        replay = decode(data)
        verify(replay)
    except BadReplay as error:
        message = str(error)
    else:
        assert replay.result == REPLAY.result
        return None
    assert message.isprintable()
    assert len(message) <= 300
    return message


def test_the_true_replay_verifies():
    assert refusal(FILE) is None


def test_a_forgery_verifies_only_if_it_claims_the_true_result():
    assert sum(refusal(data) is not None for data in forgeries(FILE, Random(1))) > 1000


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("setup.seed", 2, "another seed"),
        ("setup.rules", 0, "no version 0"),
        ("setup.frontier", 19, "locked"),
        ("setup.frontier", 100_000, "frontier"),
        ("setup.credits", -1, "credits"),
        ("setup.credits", 0, "more credits"),
        ("setup.ranks", {"luck": 1}, "unknown skill"),
        ("setup.ranks.hull", 2**62 - 1, "more credits"),
        ("setup.ranks.power_yellow", 2**62 - 1, "position it claims"),
        ("setup.crystals", {"red": 1}, "six colours"),
        ("setup.slots", ["B1", "B1", None, None], "twice"),
        ("setup.slots", ["N1", None, None, None], "not owned"),
        ("setup.items", ["B1", "Z9"], "unknown item"),
        ("setup.role", "wizard", "unknown class"),
        ("setup.cheats", True, "unknown field"),
        pytest.param("setup.mission.level", 10**4000, "mission.level", id="vast-mission"),
        ("options", {"level": 21}, "locked"),
        ("options", {"through": 10**9}, "through cannot be"),
        ("inputs", "0:fight/999999999", "locked"),
        ("inputs", "0:fight/0", "unknown input"),
        ("inputs", "0:fight/20 1:swap/0/99", "unknown input"),
        ("inputs", "0:fight/20 1:buy/hull", "unknown input"),
        ("inputs", "0:equip/9/B1", "a slot is a whole number from"),
        ("inputs", "0:pick/N2", "not on offer"),
        pytest.param("inputs", "0:" + ",".join(["buy/hull"] * 50_000), "more credits", id="spree"),
    ],
)
def test_a_forged_run_is_refused_with_its_cause(path, value, why):
    assert why in refusal(resealed(edited(FILE, f"replay.run.{path}", value)))
