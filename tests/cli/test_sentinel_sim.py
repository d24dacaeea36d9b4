"""`triptych sim sentinel`, and `replay verify` on what it records."""

import pytest

from tests.support.command import json_output, output, refusal, triptych
from tests.support.runs import edited, resealed
from triptych.runs.replay import read

SIM = "sim", "sentinel", "--seed", 7
BASIC = ["B1", "B2", "B3", "B4", "B5", "B6"]


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """What ten levels printed, their replay file, and the data folder that they ran with."""
    file, home = tmp_path_factory.mktemp("sim") / "run.replay", tmp_path_factory.mktemp("home")
    env = {"TRIPTYCH_HOME": str(home), "PYTHONHASHSEED": "1"}
    done = triptych(*SIM, "--set", "through=10", "--record", file, "--json", env=env)
    return json_output(done), file, home


def test_through_plays_a_new_campaign_up_to_that_level_and_takes_its_item(campaign):
    result, file, home = campaign

    assert {"levels_won", "deaths", "ticks", "items"} <= set(result)
    assert (result["outcome"], result["levels_won"], result["items"]) == ("won", 10, [*BASIC, "A1"])
    assert (read(file).run.seed, read(file).run.steps) == (7, result["ticks"])
    assert list(home.iterdir()) == []


def test_verify_prints_what_sim_printed_whatever_the_hash_seed(campaign):
    result, file, _ = campaign
    done = triptych("replay", "verify", file, "--json", env={"PYTHONHASHSEED": "2"})
    assert json_output(done) == result


def test_verify_refuses_a_false_claim(campaign, tmp_path):
    forged = tmp_path / "forged.replay"
    forged.write_bytes(resealed(edited(campaign[1].read_bytes(), "replay.result.levels_won", 300)))
    assert "claims 'levels_won' 300" in refusal(triptych("replay", "verify", forged), 1)


def test_level_plays_one_fight_suitably_equipped_by_either_bot():
    planner, careless = (
        json_output(triptych(*SIM, "--set", "level=25", "--set", f"bot={bot}", "--json"))
        for bot in ("planner", "careless")
    )

    assert planner["items"] == careless["items"] == [*BASIC, "A1", "A7"]
    assert (planner["level"], planner["levels_won"] + planner["deaths"]) == (25, 1)
    assert planner["ticks"] != careless["ticks"]


def test_max_ticks_stops_a_campaign_and_the_table_says_so():
    assert "Unfinished" in output(triptych(*SIM, "--max-ticks", 100))


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        (["bot=genius"], "choose from planner, careless"),
        (["through=0"], "through cannot be '0'"),
        (["level=2", "through=3"], "not both"),
    ],
)
def test_a_wrong_setting_is_refused_in_one_line(settings, why):
    words = [word for setting in settings for word in ("--set", setting)]
    assert why in refusal(triptych(*SIM, *words), 2)
