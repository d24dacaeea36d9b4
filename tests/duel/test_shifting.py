"""Shifting Board."""

from collections import Counter

import pytest

from tests.support.duel_play import match_from, rows
from triptych.duel import new_match
from triptych.duel.events import Ended, Shifted
from triptych.duel.wording import coming


def before_a_shift(picture, seed=0):
    return match_from(picture, "shifting", rounds=2, seed=seed)


def shifts(match):
    return [event.direction for event in match.events if isinstance(event, Shifted)]


def test_the_worked_example():
    match = new_match("shifting").play((0, 0)).play((1, 1)).play((2, 1), slot=8)

    assert match.rows == rows("""
        . X .
        X . .
        . O .
    """)


@pytest.mark.parametrize("laps", [0, 4, 2**62])
@pytest.mark.parametrize(
    ("slot", "direction", "after"),
    [
        (0, "down", ("..O", "XO.", "X..")),
        (1, "up", ("X..", "..O", "XO.")),
        (2, "right", (".XO", ".X.", "O..")),
        (3, "left", ("O.X", "..X", ".O.")),
    ],
)
def test_the_slot_picks_the_direction_and_what_leaves_one_edge_enters_at_the_other(
    slot, laps, direction, after
):
    match = before_a_shift("""
        X O .
        . . .
        . . O
    """).play((1, 0), slot=slot + laps)

    assert (match.rows, shifts(match)) == (after, [direction])


def test_the_board_shifts_after_every_third_round_though_it_was_missed():
    match, shifted, countdown = new_match("shifting"), [], []
    for round in range(1, 301):
        countdown.append(match.rounds_to_change)
        match = match.play((0, 0), correct=False)
        shifted += [round] * len(shifts(match))

    assert shifted == list(range(3, 301, 3))
    assert countdown == [3, 2, 1] * 100


def test_stalling_dodges_no_shift():
    match = before_a_shift("""
        X . .
        . O .
        . . .
    """).time_out(slot=2)

    assert match.rows == (".X.", "..O", "...")


@pytest.mark.parametrize("correct", [True, False])
def test_a_line_made_by_a_shift_wins_for_its_owner_whoever_played(correct):
    match = before_a_shift("""
        X O .
        . X O
        O . .
    """).play((2, 1), correct, slot=3)

    assert match.end == Ended("line", "O", ((0, 0), (1, 1), (2, 2)))


def test_a_line_made_by_the_mark_ends_the_match_before_the_shift():
    match = before_a_shift("""
        X O .
        O X .
        . . .
    """).play((2, 2), slot=0)

    assert (match.winner, match.rows, shifts(match)) == ("X", ("XO.", "OX.", "..X"), [])


@pytest.mark.parametrize(("slot", "winner"), [(0, "X"), (1, "O")])
def test_a_full_board_shifts_before_it_is_called_a_draw(slot, winner):
    match = before_a_shift("""
        O X O
        O X X
        . O X
    """).play((2, 0), slot=slot)

    assert match.winner == winner


def test_an_omitted_slot_comes_from_the_seed_and_favours_no_direction():
    def directions():
        return [shifts(before_a_shift("...\n" * 3, seed).play((0, 0)))[0] for seed in range(1000)]

    counts = Counter(directions())

    assert directions() == directions()
    assert len(counts) == 4
    assert all(200 < count < 300 for count in counts.values())


def test_the_countdown_is_put_in_words():
    assert coming(new_match("shifting")) == "Shifts in 3 rounds"
    assert coming(before_a_shift("...\n" * 3)) == "Shifts after this round"
    assert coming(new_match("classic")) == ""
