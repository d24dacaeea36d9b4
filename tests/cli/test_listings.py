"""`triptych modes` and `triptych scores`."""

import json
import re
from contextlib import closing

import pytest

from tests.support.command import json_output, output, triptych
from tests.support.runs import claimed, topped_out
from triptych.cli.scores import scores
from triptych.store.records import Records


def add(home, *replays):
    with closing(Records(home, pytest.fail)) as records:
        for replay in replays:
            records.add(replay)


def test_modes_lists_every_option_with_its_values_and_default():
    listed = json_output(triptych("modes", "--json"))

    options = {(row["game"], row["mode"]): row["options"] for row in listed}
    pro = {"default": False, "values": [False, True]}
    assert options["stack", "marathon"] == {
        "goal": {"default": 150, "values": [150, 200, 300, "endless"]},
        "level": {"default": 1, "values": list(range(1, 21))},
        "pro": pro,
    }
    assert options["stack", "sprint"] == {
        "goal": {"default": 40, "values": [20, 40, 100]},
        "pro": pro,
    }
    assert options["stack", "ultra"] == {
        "minutes": {"default": 3, "values": [3, 5, 10]},
        "pro": pro,
    }


def test_modes_as_text_gives_each_mode_a_line_and_then_its_options():
    text = output(triptych("modes"))

    assert re.search(r"^stack sprint: .+\n +goal +20, 40, 100 \(default 40\)$", text, re.MULTILINE)


def test_a_new_player_has_no_scores():
    assert json_output(triptych("scores", "--json")) == []
    assert "No records yet" in output(triptych("scores"))


def test_scores_as_json_lists_each_board_in_order(triptych_home):
    add(
        triptych_home,
        claimed("sprint", ticks=900, goal=20),
        claimed("sprint", ticks=800, goal=20),
        claimed("sprint", "topped_out", ticks=5, goal=20),
        claimed("ultra", "ended", ticks=10_800, pro=True),
    )

    listed = json_output(triptych("scores", "--json"))

    assert [(e["game"], e["mode"], e["options"], e["rank"], e["ticks"]) for e in listed] == [
        ("stack", "sprint", {"goal": 20, "pro": False}, 1, 800),
        ("stack", "sprint", {"goal": 20, "pro": False}, 2, 900),
        ("stack", "ultra", {"minutes": 3, "pro": True}, 1, 10_800),
    ]


def test_a_score_names_a_replay_that_verifies_to_the_same_figures(triptych_home):
    add(triptych_home, topped_out())

    (entry,) = json_output(triptych("scores", "--json"))
    result = json_output(triptych("replay", "verify", entry["replay"], "--json"))

    assert result["outcome"] == "topped_out"
    assert result.items() <= entry.items()


@pytest.mark.parametrize(("encoding", "dot"), [("utf-8", "·"), ("ascii", "?")])
def test_scores_as_text_has_a_table_for_each_board(triptych_home, encoding, dot):
    add(
        triptych_home,
        claimed("marathon", "topped_out", score=12_345),
        claimed("sprint", ticks=3915, pro=True),
    )

    text = output(triptych("scores", env={"PYTHONIOENCODING": encoding}))

    assert "Marathon, 150 lines" in text
    assert f"Sprint, 40 lines {dot} Pro" in text
    assert re.search(r"1\W+12,345\W.*Topped out\W+2025-06-0", text)
    assert re.search(r"1\W+1:05\.25\W.*Cleared", text)


def test_a_damaged_database_is_reported_on_standard_error_and_the_json_stays_pure(triptych_home):
    add(triptych_home, claimed(score=77))
    (triptych_home / "records.db").write_bytes(b"garbage" * 1000)

    done = triptych("scores", "--json")

    assert (done.returncode, done.stderr.count("\n")) == (0, 1)
    assert "set aside" in done.stderr
    assert [entry["score"] for entry in json.loads(done.stdout)] == [77]


@pytest.mark.parametrize(
    ("mode", "columns"),
    [
        ("marathon", "Score Lines Level"),
        ("attack", "Time Attack Lines Pieces"),
        ("dig", "Time Garbage Lines Pieces"),
        ("master", "Grade Level Lines Pieces"),
    ],
)
def test_a_board_has_its_own_modes_figures_as_columns(triptych_home, capsys, mode, columns):
    add(triptych_home, claimed(mode))

    scores()

    assert f"# {columns} Outcome Played" in " ".join(capsys.readouterr().out.split())
