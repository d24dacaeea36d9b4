"""`triptych sim duel`, and `replay verify` on what it records."""

import json

import pytest

from tests.support.command import json_output, output, refusal, triptych
from tests.support.duel_play import MODES, pool
from tests.support.runs import edited, resealed
from triptych.cli.commands import app
from triptych.core.errors import BadReplay
from triptych.duel import new_game
from triptych.runs.replay import Replay, encode, read

EASY = "--set", "level=easy"


@pytest.fixture
def printed(capsys):
    """Runs a command in this process, which is much quicker than starting one."""

    def run(*arguments):
        app(list(map(str, arguments)), standalone_mode=False)
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("mode", MODES)
def test_verify_prints_what_sim_printed(mode, printed, tmp_path, triptych_home):
    file, board = tmp_path / "run.replay", ("--set", "board=scaleup") * (mode == "vs-ai")

    sim = printed("sim", "duel", mode, "--seed", 3, *EASY, *board, "--record", file, "--json")

    result = json.loads(sim.out)
    assert printed("replay", "verify", file, "--json") == sim
    assert (result["ending"], result["winner"] is None) in [("line", False), ("draw", True)]
    assert result["rounds"] >= sum(mark != "." for mark in "".join(result["rows"])) >= 3
    assert read(file).ranked == (mode != "vs-ai")
    assert list(triptych_home.iterdir()) == []


def test_a_seed_gives_the_same_file_whatever_the_hash_seed(tmp_path):
    files = tmp_path / "1", tmp_path / "2"
    sim = "sim", "duel", "scaleup", *EASY, "--json", "--record"
    for file in files:
        env = {"PYTHONHASHSEED": file.name}
        json_output(triptych(*sim, file, env=env))

    assert files[0].read_bytes() == files[1].read_bytes()


def test_verify_refuses_a_false_winner(printed, tmp_path):
    file = tmp_path / "run.replay"
    printed("sim", "duel", "scaleup", *EASY, "--max-ticks", 200, "--record", file)
    file.write_bytes(resealed(edited(file.read_bytes(), "replay.result.winner", "O")))

    with pytest.raises(BadReplay, match="claims 'winner' 'O'"):
        printed("replay", "verify", file)


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("classic", "Round 1"),
        ("shifting", "Shifts in 3 rounds"),
        ("scaleup", "Grows to 4×4 in 4 rounds"),
        ("blitz", "Round 1"),
        ("ultimate", "Play in any open board"),
        ("vs-ai", "O Computer"),
    ],
)
def test_watch_shows_the_board_the_question_and_what_is_coming(mode, words, printed):
    text = printed("sim", "duel", mode, *EASY, "--max-ticks", 100, "--watch").out

    assert text.count("·") >= (80 if mode == "ultimate" else 8)
    assert all(part in text for part in (words, "X Player 1", "? ", "A  ", "B  ", "Unfinished"))


def test_watch_into_a_pipe_draws_the_end_in_what_the_pipe_can_spell():
    arguments = "sim", "duel", "scaleup", *EASY, "--watch"
    text = output(triptych(*arguments, env={"PYTHONIOENCODING": "ascii"}))

    assert " wins" in text
    assert "(right)" in text
    assert "\x1b" not in text


def test_a_name_that_the_pipe_cannot_spell_is_printed_as_far_as_it_can_be(tmp_path):
    game, file = new_game(questions=pool(1), names=("Ann 安", "Bob")), tmp_path / "run.replay"
    game.tick(["resign:O"])
    file.write_bytes(encode(Replay.of(game)))

    assert "Ann ?" in output(triptych("replay", "verify", file, env={"PYTHONIOENCODING": "cp1252"}))


def test_a_wrong_setting_is_refused_in_one_line():
    done = triptych("sim", "duel", "--set", "level=genius")
    assert "choose from easy, medium, hard" in refusal(done, 2)
