"""Bags, previews and hold."""

import pytest

from tests.support.stack_play import only, start, tap, wait
from triptych import stack
from triptych.stack import events as ev


def dealt(game, count):
    kinds = ""
    for _ in range(count):
        kinds += game.piece.kind
        game.board = stack.Board()
        tap(game, "hard_drop")
    return kinds


@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
def test_every_seven_pieces_are_a_fresh_shuffle_of_all_seven(seed):
    kinds = dealt(stack.new_game(seed=seed), 140)
    bags = [kinds[at : at + 7] for at in range(0, 140, 7)]
    assert all(sorted(bag) == list("IJLOSTZ") for bag in bags)
    assert len(set(bags)) > 17


def test_the_seed_alone_decides_the_pieces():
    first = dealt(stack.new_game("sprint", seed=5), 21)
    assert first == dealt(stack.new_game("ultra", seed=5), 21)
    assert first != dealt(stack.new_game("sprint", seed=6), 21)


def test_the_five_previews_are_always_the_next_five_pieces():
    game = stack.new_game(seed=3)
    previews, kinds = [], ""
    for _ in range(30):
        previews.append(game.queue)
        kinds += dealt(game, 1)
    assert previews[:25] == [kinds[at + 1 : at + 6] for at in range(25)]


def test_a_given_queue_comes_before_the_seeds_bags():
    bags = dealt(stack.new_game(seed=4), 14)
    assert dealt(stack.new_game(seed=4, queue="TTI"), 17) == "TTI" + bags


def test_an_empty_hold_pulls_the_next_piece():
    game = start(queue="TIOSZJL")
    events = tap(game, "hold")
    assert (game.hold, game.piece.kind, game.queue) == ("T", "I", "OSZJL")
    assert only(ev.Held, events) == [ev.Held("T")]


def test_a_full_hold_swaps_and_leaves_the_queue_alone():
    game = start(queue="TIOSZJLI")
    tap(game, "hold", "hard_drop", "hold")
    assert (game.hold, game.piece.kind, game.queue) == ("O", "T", "SZJLI")


def test_hold_works_once_until_the_next_lock():
    game = start(queue="TIO")
    tap(game, "hold")
    assert tap(game, "hold") == [ev.Blocked("hold")]
    assert (game.hold, game.piece.kind, game.can_hold) == ("T", "I", False)


def test_a_piece_comes_back_from_hold_as_a_new_one():
    game = start(queue="TIO")
    tap(game, "cw", "left")
    wait(game, 150)
    tap(game, "hold", "hard_drop", "hold")
    assert game.piece.cells == ((3, 18), (4, 18), (4, 19), (5, 18))
