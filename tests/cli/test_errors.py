"""Every error is one line on standard error, with status 1, or 2 for wrong usage."""

import os
import shlex

import pytest

from tests.support.command import SCRIPT, posix_only, refusal, run, triptych
from tests.support.runs import edited, resealed, topped_out
from triptych.runs.replay import encode

FILE = encode(topped_out())


@pytest.mark.parametrize(
    ("command", "wrong", "valid"),
    [
        ("sim chess --json", "'chess'", "stack"),
        ("play stack 'spr\nint\x1b[2J'", "spr", "sprint"),
        ("sim stack sprint --set minutes=3", "'minutes'", "goal, pro"),
        ("play stack sprint --set goal=41", "'41'", "20, 40, 100"),
        ("sim stack ultra --set minutes", "KEY=VALUE", "minutes, pro"),
    ],
    ids=["game", "mode", "option", "value", "no value"],
)
def test_an_unknown_name_is_wrong_usage_and_lists_the_valid_ones(command, wrong, valid):
    message = refusal(triptych(*shlex.split(command)), 2)

    assert wrong in message
    assert valid in message


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("juggle", "juggle"),
        ("sim", "GAME"),
        ("sim stack --seed -1", "--seed"),
        ("screenshot home", "OUT.png"),
        ("screenshot home out.png --size big", "WIDTHxHEIGHT"),
    ],
)
def test_wrong_usage_names_what_is_wrong(command, cause):
    assert cause in refusal(triptych(*command.split()), 2)


def test_a_run_too_long_to_record_is_refused_before_it_is_played(tmp_path):
    ticks, file = 48 * 216_000 + 1, tmp_path / "long.replay"

    assert "48 hours" in refusal(
        triptych("sim", "stack", "--max-ticks", ticks, "--record", file), 2
    )


@pytest.mark.parametrize(
    ("command", "data", "cause"),
    [
        ("verify", FILE[:-20], "cut short"),
        ("verify", resealed(edited(FILE, "replay.result.score", 10**6)), "altered"),
        ("watch", resealed(edited(FILE, "replay.result.score", 10**6)), "altered"),
        ("verify", None, "No such file"),
    ],
    ids=["damaged", "altered", "altered, to watch", "missing"],
)
def test_a_bad_replay_is_refused_with_its_cause(tmp_path, command, data, cause):
    file = tmp_path / "run.replay"
    if data:
        file.write_bytes(data)

    assert cause in refusal(triptych("replay", command, file), 1)


@pytest.mark.parametrize(("name", "cause"), [(".", "it is a folder"), ("a\nb/c", "no folder")])
def test_a_place_that_cannot_take_the_replay_is_named(tmp_path, name, cause):
    done = triptych("sim", "stack", "--max-ticks", 1, "--record", tmp_path / name, "--json")

    assert cause in refusal(done, 1)


@posix_only
def test_a_full_disk_under_standard_output_is_one_line(tmp_path):
    done = run("/bin/sh", "-c", 'ulimit -f 0; exec "$0" modes > "$1"', SCRIPT, tmp_path / "out")

    assert "too large" in refusal(done, 1)


@posix_only
@pytest.mark.parametrize("command", ["modes", "sim stack --max-ticks 1 --watch"])
def test_a_closed_pipe_is_quiet(command):
    reader, writer = os.pipe()
    os.close(reader)

    with os.fdopen(writer, "wb") as pipe:
        done = triptych(*command.split(), stdout=pipe)

    assert (done.returncode, done.stderr) == (1, "")


@posix_only
def test_a_command_runs_with_no_standard_output_at_all():
    done = run("/bin/sh", "-c", 'exec "$0" modes >&-', SCRIPT)

    assert (done.returncode, done.stderr) == (0, "")


def test_ctrl_c_is_quiet_while_the_program_is_still_loading(tmp_path):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")

    done = triptych("modes", env={"PYTHONPATH": str(tmp_path)})

    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
