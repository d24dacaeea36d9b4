"""Combo: one combo, in a well four wide."""

from tests.support.stack_modes import next_piece
from tests.support.stack_play import drawn, only, tap
from triptych.stack import events as ev
from triptych.stack import new_game

WELL = "###....###"


def drop(game, *keys):
    next_piece(game)
    return tap(game, *keys, "hard_drop")


def test_the_well_is_24_deep_and_starts_with_three_blocks():
    assert drawn(new_game("combo").board) == [
        *[WELL] * 22,
        "#####..###",
        "####...###",
    ]


def test_the_walls_are_refilled_after_a_clear():
    game = new_game("combo", queue="I")
    drop(game)
    assert (game.lines, drawn(game.board)) == (1, [*[WELL] * 22, "#####..###", "####...###"])


def test_misses_are_free_until_the_first_clear():
    game = new_game("combo", queue="OOO")
    for _ in range(3):
        drop(game)
    assert (game.lines, game.over) == (0, False)


def test_after_a_clear_the_first_miss_ends_the_run_with_its_combo_count():
    game = new_game("combo", queue="IIIIIO")
    for _ in range(5):
        drop(game)
    assert not game.over
    assert only(ev.Finished, drop(game)) == [ev.Finished("ended")]
    assert (game.result()["combo"], game.lines) == (4, 5)


def test_a_lone_clear_is_a_combo_of_0():
    game = new_game("combo", queue="IO")
    drop(game)
    drop(game)
    assert (game.outcome, game.result()["combo"]) == ("ended", 0)


def test_a_clear_of_several_lines_is_one_step_and_the_walls_keep_it_from_being_perfect():
    game = new_game("combo", board=["...##....."] * 2, queue="O")
    (scored,) = only(ev.Scored, drop(game, "right"))
    assert (scored.award.points, game.result()["combo"]) == (300, 0)
    assert drawn(game.board) == [WELL] * 24


def test_missing_for_ever_tops_out():
    game = new_game("combo", queue="O" * 20)
    tap(game, *["hard_drop"] * 20)
    assert (game.outcome, game.result()["combo"]) == ("topped_out", 0)
