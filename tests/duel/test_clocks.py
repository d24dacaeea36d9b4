"""The time to answer, and the turn limit."""

import pytest

from tests.support.duel_play import SECOND, answer, scripted, take_turn, wait_until
from triptych.duel.events import Ended, Judged, Missed, TimedOut

LIMIT = 300 * SECOND
EMPTY = ("...",) * 3


def asked(mode="classic", **how):
    game = scripted(mode, **how)
    game.tick(["pick:0.0"])
    return game


@pytest.mark.parametrize(
    ("difficulty", "timer", "seconds"),
    [
        ("easy", "standard", 30),
        ("medium", "standard", 20),
        ("hard", "standard", 15),
        ("", "standard", 20),
        ("hard", "double", 30),
        ("hard", "quadruple", 60),
    ],
)
def test_the_time_to_answer_goes_by_difficulty_and_may_be_lengthened(difficulty, timer, seconds):
    game = asked(like={"difficulty": difficulty}, timer=timer)
    assert wait_until(game, seconds * SECOND) == []

    assert answer(game.copy())[0] == Judged("X", correct=True, late=False)
    assert game.tick() == [Judged("X", correct=False, late=True), Missed("X", (0, 0))]
    assert (game.match.rows, game.match.turn, game.asking) == (EMPTY, "O", None)


def test_the_time_to_answer_starts_when_the_question_is_posed():
    game = scripted()
    wait_until(game, 25 * SECOND)
    game.tick(["pick:0.0"])

    assert wait_until(game, 45 * SECOND) == []
    assert game.tick()


def test_the_timer_may_be_turned_off():
    game = asked(timer="off")
    assert (wait_until(game, LIMIT + SECOND), game.answer_ticks_left) == ([], None)


def test_late_answers_are_not_timeouts_and_forfeit_nothing():
    game = scripted(like={"difficulty": "hard"})
    for _ in range(6):
        game.tick(["pick:0.0"])
        wait_until(game, game.steps + 15 * SECOND)
    assert (game.match.rounds, game.over) == (6, False)


@pytest.mark.parametrize("how", [{"mode": "blitz"}, {"mode": "vs-ai", "board": "blitz"}])
def test_in_blitz_second_300_is_on_time_and_the_tick_after_is_not(how):
    game = asked(timer="off", **how)
    assert wait_until(game, LIMIT) == []

    on_time = game.copy()
    answer(on_time)
    assert on_time.match.rows[0] == "X.."
    assert game.tick() == [Judged("X", correct=False, late=True), TimedOut("X")]
    assert (game.match.rows, game.match.turn, game.asking) == (EMPTY, "O", None)


def test_in_blitz_neither_choosing_a_cell_nor_extra_time_restarts_the_clock():
    game = scripted("blitz")
    wait_until(game, LIMIT - SECOND)
    game.tick(["pick:0.0", "hint:time"])

    assert wait_until(game, LIMIT) == []
    assert TimedOut("X") in game.tick()


def test_in_blitz_each_turn_has_300_seconds_from_the_end_of_the_last():
    game = asked("blitz")
    wait_until(game, 10 * SECOND)
    answer(game)

    assert wait_until(game, 10 * SECOND + LIMIT) == []
    assert game.tick() == [TimedOut("O")]


def test_three_blitz_turns_run_out_in_a_row_forfeit():
    game = scripted("blitz")
    for _ in range(2):
        wait_until(game, game.steps + LIMIT + 1)
        take_turn(game, (0, 0), correct=False)

    assert wait_until(game, game.steps + LIMIT + 1) == [TimedOut("X"), Ended("forfeit", "O")]


@pytest.mark.parametrize("board", ["classic", "shifting", "scaleup", "ultimate"])
def test_other_modes_allow_24_hours_a_turn_and_their_practice_has_no_limit(board):
    assert scripted(board).turn_ticks_left == 24 * 60 * 60 * SECOND
    assert scripted("vs-ai", board=board).turn_ticks_left is None
