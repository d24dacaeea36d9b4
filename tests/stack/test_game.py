"""The public face of a game: its API, its copies, and what it refuses."""

import doctest

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_play import start, state, tap, wait
from triptych import stack
from triptych.stack import BadValue, IllegalMove, Piece, Placement


def test_the_published_example_works_as_written():
    game = stack.new_game("sprint", seed=1, goal=40)
    events = game.tick(["+left", "-left", "+hard_drop"])
    assert stack.events.Shifted(-1) in events
    assert len(game.piece.cells) == "".join(game.board.rows()).count("#") == 4
    assert game.score in (36, 38)  # an I falls a row further
    assert (game.lines, game.pieces, game.over) == (0, 1, False)
    game.place(game.placements()[0])
    assert game.pieces == 2

    board = stack.Board.from_rows(["###...####"])
    piece = stack.Piece.from_cells("T", "north", [(3, 5), (4, 5), (5, 5), (4, 6)])
    assert stack.SRS.rotate(board, piece, "cw").cells == ((4, 4), (4, 5), (4, 6), (5, 5))

    game = stack.new_game("sprint", board=board, queue="TIO", handling=stack.Handling(das=9, arr=1))
    assert (game.board, game.piece.kind, game.queue[:2], game.handling.das) == (board, "T", "IO", 9)


def test_the_packages_own_example_runs():
    failed, tried = doctest.testmod(stack)
    assert tried
    assert not failed


def test_the_result_holds_the_figures_of_the_run():
    game = start(level=2)
    perform(game, "quad")
    assert game.result() == {
        "outcome": "stopped", "score": 1600, "lines": 4, "level": 2, "pieces": 1, "attack": 4,
        "ticks": 1,
    }  # fmt: skip


def test_the_zone_key_is_accepted_and_does_nothing_in_these_modes():
    assert tap(start(), "zone") == []


def test_the_record_keeps_inputs_as_given_even_if_the_caller_reuses_its_list():
    game, inputs = start(), ["+left"]
    game.tick(inputs)
    inputs[:] = ["-left", "+cw"]
    wait(game, 2)
    game.tick(iter(inputs))
    assert (game.record().inputs, game.record().steps) == ("0:+left 3:-left,+cw", 4)


def test_play_by_keys_stays_ranked_through_a_change_of_handling():
    game = stack.new_game()
    game.tick([stack.COMPETITIVE.code, "+hard_drop"])
    assert game.ranked


@pytest.mark.parametrize("setup", [{"board": ["#........."]}, {"queue": "I"}])
def test_a_chosen_board_or_queue_is_unranked(setup):
    assert not stack.new_game(**setup).ranked


def test_the_practice_mark_makes_a_run_unranked():
    game = stack.new_game()
    game.tick(["practice"])
    assert not game.ranked


def busy():
    game = stack.new_game(seed=9)
    tap(game, "hold", "hard_drop")
    game.tick(["+left", "+soft_drop"])
    return game


def play_on(game):
    wait(game, 15)
    game.tick(["-left", "+right", "+cw"])
    tap(game, "hold", *["hard_drop"] * 7)
    return state(game)


def test_a_copy_plays_on_as_the_original_would():
    assert play_on(busy().copy()) == play_on(busy())


def test_playing_a_copy_leaves_the_original_alone():
    game = busy()
    play_on(game.copy())
    assert state(game) == state(busy())
    assert play_on(game) == play_on(busy())


@pytest.mark.parametrize(
    ("inputs", "error"),
    [
        ("+left", BadValue),
        (["left"], BadValue),
        (["+hard_drop", "+jump"], BadValue),
        (["+hard_drop", None], BadValue),
        (["+hard_drop", ["+left"]], BadValue),
        (["practice", ["+left"]], BadValue),
        (["+hard_drop", "handling/das=99"], BadValue),
        (["handling/das"], BadValue),
        (["handling/speed=1"], BadValue),
        (["handling/das=1", "practice", "?"], BadValue),
        (["place/T/north/0/0"], BadValue),
        (["place/T/north/9/0/none/0"], BadValue),
        (["place/T/north/0/0/triple/0"], BadValue),
        (["+left", "place/T/north/0/0/none/0"], BadValue),
        (["place/T/north/0/9/none/0"], IllegalMove),
    ],
)
def test_a_refused_input_changes_nothing(inputs, error):
    game = busy()
    with pytest.raises(error):
        game.tick(inputs)
    assert state(game) == state(busy())
    assert play_on(game) == play_on(busy())


def flat_t(y):
    return Piece.from_cells("T", "north", [(0, y), (1, y), (2, y), (1, y + 1)])


@pytest.mark.parametrize(
    ("placement", "error"),
    [
        pytest.param(flat_t(3), BadValue, id="not a placement"),
        pytest.param(Placement(flat_t(4)), IllegalMove, id="in mid-air"),
        pytest.param(Placement(flat_t(2)), IllegalMove, id="in the stack"),
        pytest.param(Placement(flat_t(0)), IllegalMove, id="sealed off"),
        pytest.param(Placement(flat_t(3), spin="full"), IllegalMove, id="a false spin"),
        pytest.param(Placement(flat_t(3), hold=True), IllegalMove, id="another piece"),
    ],
)
def test_a_refused_placement_changes_nothing(placement, error):
    game = start("#########. .......... ..........", "TI")
    before = state(game)
    with pytest.raises(error):
        game.place(placement)
    assert state(game) == before


@pytest.mark.parametrize(
    "setup",
    [
        {"seed": -1},
        {"goal": 41},
        {"level": 21},
        {"queue": "TX"},
        {"board": ["##########"]},
        {"handling": {"das": 7}},
        {"countdown": -1},
        {"countdown": 1.5},
    ],
)
def test_a_set_up_that_means_nothing_is_refused(setup):
    with pytest.raises(BadValue):
        stack.new_game("marathon", **setup)
