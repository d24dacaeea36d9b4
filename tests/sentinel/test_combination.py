"""The order of colours that wins a level."""

from itertools import pairwise

import pytest

from tests.support.sentinel_play import arena, campaign_at, charges, die, lay, only, play, wait
from triptych.sentinel import COLOURS
from triptych.sentinel import events as ev
from triptych.sentinel.moves import Move

YELLOW_OR_RED = """
    YY.Y
    .
    ....RR.R
    G
"""
YELLOW, RED = "swap/2/3", "swap/22/23"
BOTH_AT_ONCE = """
    YYR..G
    RRY
"""


@pytest.mark.parametrize(
    ("level", "steps"),
    [(1, 3), (5, 7), (6, 8), (7, 8), (9, 9), (16, 10), (299, 23), (10, 0), (301, 0)],
)
def test_its_length_follows_the_level(level, steps):
    assert len(campaign_at(level).fight().combination.colours) == steps


def test_it_has_every_colour_but_none_twice_running():
    drawn = [campaign_at(299, seed=seed).fight().combination.colours for seed in range(20)]

    assert {colour for colours in drawn for colour in colours} == set(COLOURS)
    assert all(first != second for colours in drawn for first, second in pairwise(colours))


def test_each_attempt_has_a_new_combination_and_board():
    campaign = campaign_at(99)
    first = campaign.fight()
    die(campaign)
    second = campaign.fight()

    assert first.combination != second.combination
    assert first.board != second.board


def test_a_swap_of_the_needed_colour_takes_one_step():
    fight = lay(arena(), YELLOW_OR_RED, "yellow", "red", "green")
    assert only(ev.Advanced, play(fight, YELLOW)) == [ev.Advanced(1)]


@pytest.mark.parametrize(
    ("colours", "progress"),
    [
        (("yellow", "red", "yellow", "blue"), 2),
        (("red", "yellow", "green"), 2),
        (("red", "green", "yellow"), 1),
        (("green", "red", "yellow"), 0),
    ],
)
def test_either_colour_of_a_double_swap_counts_and_both_if_they_are_next(colours, progress):
    fight = lay(arena(), BOTH_AT_ONCE, *colours)
    play(fight, "swap/2/10")
    assert fight.combination.progress == progress


def test_the_last_step_wins_at_once():
    fight = lay(arena(), YELLOW_OR_RED, "red", "yellow", progress=1)

    assert play(fight, YELLOW)[-1] == ev.Finished("won")
    assert fight.ticks == 7


def test_a_mistake_goes_back_to_0_is_not_step_1_and_still_gives_energy():
    fight = lay(arena("B1"), YELLOW_OR_RED, "yellow", "red", "green", progress=1)

    events = play(fight, YELLOW)

    assert only(ev.Restarted | ev.Advanced, events) == [ev.Restarted("mistake", "red", 1)]
    assert (fight.combination.progress, fight.report.restarts, charges(fight)) == (0, 1, [3])
    assert fight.combination.colours == ("yellow", "red", "green")


def test_a_mistake_can_be_seen_before_it_is_made():
    puzzle = lay(arena(), YELLOW_OR_RED, "red", "green").puzzle
    moves = YELLOW, RED, "swap/40/41", "blast/63", "remove/0"

    assert [move for move in moves if puzzle.is_mistake(Move.from_code(move))] == [YELLOW]
    assert not puzzle.free_move


def test_when_no_swap_matches_the_needed_colour_any_swap_is_free():
    fight = lay(arena(), YELLOW_OR_RED, "red", "green", "yellow", progress=1)
    assert fight.puzzle.free_move

    play(fight, YELLOW)

    assert fight.combination.progress == 1


def test_a_boss_level_has_no_free_moves_to_announce():
    assert not arena(boss=()).puzzle.free_move


def test_a_board_at_rest_without_the_needed_colour_restarts_it():
    fight = lay(arena(), "G", "red", "green", progress=1, refills="Y")

    assert only(ev.Restarted, fight.tick(["remove/0"]) + wait(fight, 14)) == []
    assert fight.tick() == [ev.Restarted("absence", "green", 1)]
    assert fight.combination.progress == 0


@pytest.mark.parametrize("move", ["blast/9", "remove/0"])
def test_blasts_and_removals_neither_advance_nor_are_mistakes(move):
    fight = lay(arena(), "RR R* . . ....RR.R", "green", "red", "blue", progress=1)
    play(fight, move)
    assert fight.combination.progress == 1
