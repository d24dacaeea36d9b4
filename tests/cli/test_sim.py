"""`triptych sim`, and `replay verify` on what it records."""

import pytest

from tests.support.command import json_output, output, triptych
from triptych.runs.replay import read, verify

SHORT_SPRINT = "sim", "stack", "sprint", "--seed", 7, "--set", "goal=20", "--set", "pro=on"


@pytest.fixture(scope="module")
def sprint(tmp_path_factory):
    """What a short Sprint printed, its replay file, and the data folder that it ran with."""
    file, home = tmp_path_factory.mktemp("sim") / "run.replay", tmp_path_factory.mktemp("home")
    env = {"TRIPTYCH_HOME": str(home), "PYTHONHASHSEED": "1"}
    return json_output(triptych(*SHORT_SPRINT, "--record", file, "--json", env=env)), file, home


def test_the_bot_finishes_a_sprint_and_prints_the_documented_figures(sprint):
    result, _, _ = sprint

    assert set(result) == {"outcome", "score", "lines", "level", "pieces", "attack", "ticks"}
    assert (result["outcome"], result["level"]) == ("won", 1)
    assert 20 <= result["lines"] <= 23
    assert result["pieces"] * 4 >= result["lines"] * 10


def test_the_seed_and_every_set_option_reach_the_game(sprint):
    run = read(sprint[1]).run

    assert (run.mode, run.seed, run.options) == ("sprint", 7, {"goal": 20, "pro": True})


def test_a_simulation_repeats_exactly_down_to_its_replay_file(sprint, tmp_path):
    result, file, _ = sprint
    (again := tmp_path / "again.replay").write_text("an older file")

    done = triptych(*SHORT_SPRINT, "--record", again, "--json", env={"PYTHONHASHSEED": "2"})

    assert json_output(done) == result
    assert again.read_bytes() == file.read_bytes()


def test_a_simulation_leaves_the_players_data_untouched(sprint):
    assert list(sprint[2].iterdir()) == []


def test_verify_prints_the_json_that_sim_printed(sprint):
    result, file, _ = sprint

    assert json_output(triptych("replay", "verify", file, "--json")) == result


def test_verify_prints_the_text_that_sim_printed(tmp_path):
    file = tmp_path / "run.replay"

    text = output(triptych("sim", "stack", "--max-ticks", 90, "--record", file))

    assert output(triptych("replay", "verify", file)) == text
    assert "Unfinished" in text
    assert "0:01.50" in text


@pytest.mark.parametrize("ticks", [0, 75])
def test_max_ticks_stops_the_game_on_that_tick(ticks):
    result = json_output(triptych("sim", "stack", "ultra", "--max-ticks", ticks, "--json"))

    assert (result["outcome"], result["ticks"]) == ("stopped", ticks)


def test_max_ticks_past_the_end_of_the_game_changes_nothing(sprint):
    assert json_output(triptych(*SHORT_SPRINT, "--max-ticks", 10**30, "--json")) == sprint[0]


MODE_IDS = (
    "marathon", "zone", "sprint", "attack", "dig", "efficiency", "ultra", "blitz", "combo",
    "survival", "classic", "master", "death", "zen", "training", "battle", "cpu",
)  # fmt: skip


@pytest.mark.parametrize("mode", MODE_IDS)
def test_every_mode_is_played_and_its_replay_verifies(mode, tmp_path):
    file = tmp_path / "run.replay"

    result = json_output(
        triptych("sim", "stack", mode, "--max-ticks", 400, "--record", file, "--json")
    )

    assert result["pieces"] >= 3
    assert verify(read(file)).result() == result
