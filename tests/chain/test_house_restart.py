"""A question that a house finds when it restarts waits for its player."""

import pytest

from tests.support.chain import RIGHT, step_in
from triptych.chain.errors import Code, Refused, Unreachable
from triptych.chain.house import House


def restart(match, present="", down=0):
    match.chain.pass_time(down)  # a cluster's clock does not stop with the server
    match.restart()
    match.house_match.present = present
    match.look()


@pytest.mark.parametrize("down", [0, 600])
@pytest.mark.parametrize("posed", [True, False], ids=["open", "still to be posed"])
def test_it_waits_and_then_has_its_whole_time(match, posed, down):
    (match.play if posed else match.make_move)("pick:0.0")
    restart(match, present="O", down=down)
    match.chain.pass_time(3600)
    match.stranger.send(match.make.timeout_turn(match.account.at))
    restart(match)
    assert (match.moves, match.house_match.view().answer_seconds) == (["pick:0.0"], 20)

    match.house_match.present = "X"
    match.look()
    assert match.house_match.view().answer_seconds == 20
    match.chain.pass_time(25)
    match.play(RIGHT, "resign:O")

    assert match.moves == ["pick:0.0", RIGHT, "resign:O"]
    assert match.receipt().problems == 0


def test_once_its_player_is_back_it_can_be_late_with_the_time_that_was_bought(match):
    match.play("pick:0.0", "hint:time")
    restart(match, present="X", down=600)
    match.house_match.present = ""

    assert match.until(lambda: match.moves[-1] == "late", seconds=60) == 20 + 30 + 5 + 1


def test_a_later_question_does_not_wait(match):
    match.play("pick:0.0")
    restart(match, present="X")
    match.play(RIGHT, "pick:1.1")

    assert match.until(lambda: match.moves[-1] == "late") == 20 + 5 + 1


def test_a_resumption_that_is_cut_off_is_made_when_the_cluster_returns(match):
    match.play("pick:0.0")
    restart(match)
    match.house_match.present = "X"

    def cut_off(request):
        if step_in(request) == "resume_question":
            raise Unreachable("the cluster cannot be reached")

    match.public.before = cut_off
    match.look()
    match.public.before = lambda request: None

    assert match.until(lambda: not match.account.question_is_held) == 1
    assert [step_in(r) for r in match.public.requests].count("hold_question") == 1


def test_a_cluster_with_the_first_release_of_the_program_still_plays_out(match, monkeypatch):
    def unknown(*_):
        raise Refused(Code.UNKNOWN_INSTRUCTION.words, Code.UNKNOWN_INSTRUCTION)

    monkeypatch.setattr(House, "hold", unknown)
    match.play("pick:0.0")
    restart(match, down=600)

    assert match.moves == ["pick:0.0", "late"]
