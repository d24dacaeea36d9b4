"""Marathon, Sprint and Ultra, and modes put together from parts."""

from dataclasses import replace

import pytest

from tests.support.stack_clears import clear_lines, perform
from tests.support.stack_play import drawn, lowest_row, only, start, state, tap, ticks_until, wait
from triptych.stack import MODES, BadValue, Board, new_game
from triptych.stack import events as ev
from triptych.stack.parts.endless import Endless
from triptych.stack.rules import Goal

LINE_GOALS = [("marathon", goal) for goal in (150, 200, 300)]
LINE_GOALS += [("sprint", goal) for goal in (20, 40, 100)]
NAMES = ["marathon", "sprint", "ultra"]


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("marathon", {"goal": ((150, 200, 300, "endless"), 150), "level": ((*range(1, 21),), 1)}),
        ("sprint", {"goal": ((20, 40, 100), 40)}),
        ("ultra", {"minutes": ((3, 5, 10), 3)}),
    ],
)
def test_a_mode_offers_the_choices_and_defaults_of_the_rules(mode, options):
    offered = {option.key: (option.values, option.default) for option in MODES[mode].options}
    assert offered == {**options, "pro": ((False, True), False)}


@pytest.mark.parametrize(
    ("mode", "figure", "is_race", "split_by"),
    [
        ("marathon", "score", False, ["goal", "pro"]),
        ("sprint", "ticks", True, ["goal", "pro"]),
        ("ultra", "score", False, ["minutes", "pro"]),
    ],
)
def test_a_mode_is_ranked_as_the_rules_say(mode, figure, is_race, split_by):
    ranking = MODES[mode].ranking
    assert (ranking.figure, ranking.lowest_wins, ranking.must_win) == (figure, is_race, is_race)
    assert [option.key for option in MODES[mode].board_options({})] == split_by


@pytest.mark.parametrize(("mode", "goal"), LINE_GOALS)
def test_the_run_is_won_on_the_line_of_its_goal(mode, goal):
    game = new_game(mode, goal=goal)
    clear_lines(game, goal - 1)
    assert not game.over
    assert perform(game, "single")[-1] == ev.Finished("won")
    assert (game.outcome, game.lines, game.piece) == ("won", goal, None)


def test_a_clear_that_overshoots_the_goal_wins_too():
    game = new_game("sprint", goal=20)
    clear_lines(game, 19)
    perform(game, "quad")
    assert (game.outcome, game.lines) == ("won", 23)


def test_the_clock_stops_on_the_winning_lock():
    game = new_game("sprint", goal=20)
    clear_lines(game, 20)  # five ticks of play, and four delays of 20
    final = state(game)
    assert tap(game, "hard_drop") + wait(game, 30) == []
    assert state(game) == final
    assert game.ticks == 85


def test_endless_marathon_has_no_last_line_or_level_and_stays_at_20g():
    game = new_game("marathon", goal="endless")
    clear_lines(game, 400)
    assert (game.over, game.level) == (False, 41)
    wait(game, 20)
    assert game.piece == game.ghost


@pytest.mark.parametrize(
    ("first", "lines", "level"),
    [(1, 9, 1), (1, 10, 2), (1, 29, 3), (5, 49, 5), (5, 50, 6), (5, 60, 7), (20, 199, 20)],
)
def test_marathons_level_follows_the_lines_but_never_drops_below_the_start(first, lines, level):
    game = start(level=first)
    clear_lines(game, lines)
    assert game.level == level


def test_a_new_level_brings_its_gravity():
    game = start(level=13)
    clear_lines(game, 130)
    ticks_until(game, ev.Spawned)
    wait(game, 9)
    assert lowest_row(game) == {"I": 19}.get(game.piece.kind, 18) - 14  # ten ticks at 1.46


@pytest.mark.parametrize(("mode", "options"), [("sprint", {"goal": 100}), ("ultra", {})])
def test_sprint_and_ultra_stay_at_level_1(mode, options):
    game = new_game(mode, queue="T" * 30, **options)
    clear_lines(game, 96)
    ticks_until(game, ev.Spawned)
    wait(game, 119)
    assert (game.level, lowest_row(game)) == (1, 16)


@pytest.mark.parametrize(("minutes", "ticks"), [(3, 10_800), (5, 18_000), (10, 36_000)])
def test_ultra_ends_on_its_last_tick_and_the_countdown_is_no_part_of_it(minutes, ticks):
    game = new_game("ultra", minutes=minutes, countdown=30)
    for _ in range(30 + ticks - 1):
        game.board = Board()
        game.tick()
    assert not game.over
    assert game.tick()[-1] == ev.Finished("ended")
    assert game.ticks == ticks


def test_a_clear_on_ultras_last_tick_counts():
    game = new_game("ultra")
    game.ticks = 10_799
    events = perform(game, "quad")
    assert (game.score, only(ev.Finished, events)) == (800, [ev.Finished("ended")])


def test_ultra_ends_on_time_during_a_clear_delay():
    game = new_game("ultra")
    game.ticks = 10_794
    perform(game, "quad")
    assert ticks_until(game, ev.Finished) == 5


@pytest.mark.parametrize("mode", NAMES)
@pytest.mark.parametrize("pro", [False, True])
def test_pro_takes_the_clear_delay_out_of_every_mode(mode, pro):
    game = new_game(mode, pro=pro)
    perform(game, "single")
    assert (game.piece is not None) == pro


@pytest.mark.parametrize("mode", NAMES)
def test_a_top_out_ends_every_mode(mode):
    game = new_game(mode, queue="O" * 20)
    tap(game, *["hard_drop"] * 15)
    assert (game.outcome, game.pieces) == ("topped_out", 10)


def test_an_unknown_mode_is_refused_with_the_known_ones():
    with pytest.raises(BadValue, match=r"unknown mode 'dash'; choose from marathon, .*sprint"):
        new_game("dash")


def test_an_option_of_another_mode_is_refused():
    with pytest.raises(BadValue, match="sprint has no option 'minutes'; choose from goal, pro"):
        new_game("sprint", minutes=3)


def test_a_goal_can_be_counted_in_attack():
    game = start()
    game.rules = replace(game.rules, goal=Goal("attack", 9))
    perform(game, "quad")
    assert not game.over
    perform(game, "quad")
    assert game.outcome == "won"


def test_a_goal_in_pieces_ends_the_run_though_no_row_is_cleared():
    game = start(queue="OOO")
    game.rules = replace(game.rules, goal=Goal("pieces", 2))
    tap(game, "hard_drop", "hard_drop")
    assert (game.outcome, game.pieces) == ("won", 2)


def test_an_endless_game_can_empty_the_board_once_it_is_tall_enough():
    game = start(queue="OOOO")
    game.parts = (Endless(height=6),)
    tap(game, "hard_drop", "hard_drop")
    assert len(drawn(game.board)) == 4
    tap(game, "hard_drop")
    assert (drawn(game.board), game.lines) == ([], 0)


def test_a_part_acts_before_the_next_piece_spawns():
    game = start("....#..... " * 18, "OO")
    game.parts = (Endless(height=20),)
    tap(game, "hard_drop")
    assert lowest_row(game) == 18
