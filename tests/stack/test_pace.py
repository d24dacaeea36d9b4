"""Pace against an earlier run. In `game_of` every piece is an I, and each drop clears a line."""

import pytest

from tests.support.stack_improvising import tidiest
from tests.support.stack_play import tap, wait
from triptych.stack import MODES, new_game
from triptych.stack.pace import Lead, Pace, has_pace

PRO = {"pro": True}


def game_of(mode, **options):
    board = ["#........."] + ["###....###"] * 8
    return new_game(mode, board=board, queue="I" * 9, **options, **({} if mode == "blitz" else PRO))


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
    [
        ("ticks", -1, True), ("ticks", 1, False), ("score", 1, True), ("score", -1, False),
        ("pieces", -1, True), ("pieces", 1, False),
    ],
)  # fmt: skip
def test_less_time_or_more_score_is_ahead(figure, difference, ahead):
    assert Lead(figure, difference).ahead == ahead


def placed(mode, idle, figure, target, **options):
    """The same tidy pieces every time, each after `idle` ticks, until a figure is reached."""
    game = new_game(mode, 3, **options)
    while game.figure(figure) < target:
        wait(game, idle)
        game.tick([tidiest(game).code] if game.piece else [])
    return game


def settled_lead(best, game):
    pace = Pace(best.record(), MODES[best.setup.mode].ranking)
    return [pace.lead(game) for _ in range(30)][-1]


def test_of_the_ranked_modes_only_combo_and_survival_have_no_pace():
    ranked = [mode for mode in MODES.values() if mode.ranking]
    assert {mode.id for mode in ranked if not has_pace(mode.ranking)} == {"combo", "survival"}


def test_attack_compares_the_clock_at_equal_attack_and_lines_alone_are_no_progress():
    pace, game = pace_of("attack", 10, 20, 30, 90), clear_on(game_of("attack"), 5, 6)
    assert pace.lead(game) is None
    assert pace.lead(clear_on(game, 22)) == Lead("ticks", -8)  # a third single in a row sends one


def test_blitz_compares_the_score_at_equal_time():
    pace, game = pace_of("blitz", 30, 50), clear_on(game_of("blitz"), 10)
    leads = []
    for tick in (29, 30):
        run_to(game, tick)
        leads.append(pace.lead(game))
    assert leads == [Lead("score", 100 + 2 * 19), Lead("score", 0)]


def test_zone_compares_the_score_at_equal_lines():
    game = clear_on(game_of("zone", level=2), 25)
    assert pace_of("zone", 10, 20).lead(game) == Lead("score", 200 - 100)


@pytest.mark.parametrize("kind", ["a", "b"])
def test_classic_compares_the_score_at_equal_lines(kind):
    best = placed("classic", 0, "lines", 4, type=kind)
    game = placed("classic", 0, "lines", 1, type=kind, level=4)  # its first clear is a double
    assert (game.lines, settled_lead(best, game)) == (2, Lead("score", 500 - 100))


@pytest.mark.parametrize(
    ("mode", "figure"), [("dig", "dug"), ("master", "level"), ("death", "level")]
)
def test_dig_and_the_graded_modes_compare_the_clock_at_equal_progress(mode, figure):
    quick, slow = (placed(mode, idle, figure, 1) for idle in (0, 5))
    assert quick.ticks < slow.ticks
    lead = settled_lead(placed(mode, 5, figure, 2), quick)
    assert lead == Lead("ticks", quick.ticks - slow.ticks)


def test_efficiency_compares_pieces_at_equal_rows_and_ignores_the_clock():
    best = placed("efficiency", 0, "dug", 2)
    assert settled_lead(best, placed("efficiency", 9, "dug", 1)) == Lead("pieces", 0)


def test_past_the_level_where_the_earlier_run_ended_there_is_no_lead():
    assert settled_lead(placed("master", 0, "level", 2), placed("master", 0, "level", 4)) is None
