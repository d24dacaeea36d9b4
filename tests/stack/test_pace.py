"""Pace against an earlier run. Here every piece is an I, and each drop clears a line."""

import pytest

from tests.support.stack_play import tap, wait
from triptych.stack import MODES, new_game
from triptych.stack.pace import Lead, Pace


def game_of(mode, **options):
    board = ["#........."] + ["###....###"] * 8
    return new_game(mode, board=board, queue="I" * 9, pro=True, **options)


def run_to(game, tick):
    wait(game, tick - game.ticks)


def clear_on(game, *ticks):
    for tick in ticks:
        run_to(game, tick - 1)
        tap(game, "hard_drop")
    return game


def pace_of(mode, *ticks):
    best = clear_on(game_of(mode), *ticks)
    wait(best, 10)
    return Pace(best.record(), MODES[mode].ranking)


def test_there_is_no_lead_before_anything_can_be_compared():
    game = game_of("sprint")
    run_to(game, 20)
    assert pace_of("sprint", 30).lead(game) is None


@pytest.mark.parametrize(("tick", "lead"), [(20, -10), (30, 0), (45, 15)])
def test_a_race_compares_the_clock_at_equal_lines(tick, lead):
    game = clear_on(game_of("sprint"), tick)
    assert pace_of("sprint", 30, 80).lead(game) == Lead("ticks", lead)


def test_a_lead_stands_until_the_earlier_runs_next_line_and_then_runs_away():
    pace, game = pace_of("sprint", 30, 80), clear_on(game_of("sprint"), 20)
    leads = []
    for tick in (20, 80, 81, 95):
        run_to(game, tick)
        leads.append(pace.lead(game).difference)
    assert leads == [-10, -10, 1, 15]


def test_marathon_compares_the_score_at_equal_lines():
    game = clear_on(game_of("marathon", level=3), 25, 28)
    assert pace_of("marathon", 10, 20, 30).lead(game) == Lead("score", (300 + 450) - (100 + 150))


def test_past_the_earlier_runs_last_line_its_final_score_is_the_mark():
    game = clear_on(game_of("marathon"), 10, 20)
    assert pace_of("marathon", 10).lead(game) == Lead("score", 150 + 38)


def test_ultra_compares_the_score_at_equal_time():
    pace, game = pace_of("ultra", 30, 50), clear_on(game_of("ultra"), 10)
    leads = []
    for tick in (29, 30, 49, 50):
        run_to(game, tick)
        leads.append(pace.lead(game).difference)
    assert leads == [138, 0, 0, -188]


def test_a_resumed_run_gets_its_lead_once_the_earlier_run_has_caught_up():
    pace, game = pace_of("sprint", 900, 1000), clear_on(game_of("sprint"), 500)
    leads = [pace.lead(game) for _ in range(10)]
    assert (leads[0], leads[-1]) == (None, Lead("ticks", -400))


@pytest.mark.parametrize(
    ("figure", "difference", "ahead"),
    [("ticks", -1, True), ("ticks", 1, False), ("score", 1, True), ("score", -1, False)],
)
def test_less_time_or_more_score_is_ahead(figure, difference, ahead):
    assert Lead(figure, difference).ahead == ahead
