"""Zone: the meter, the stillness, stored lines, and how it ends."""

import pytest

from tests.support.stack_clears import clear_lines, earnings, perform
from tests.support.stack_modes import assert_gravity, next_piece, zone_with
from tests.support.stack_play import drawn, lowest_row, only, stage, tap, ticks_until, wait
from triptych.stack import Board, new_game
from triptych.stack import events as ev
from triptych.stack.parts.zone import Zone

FULL = "##########"


def in_zone(meter=8, **options):
    game = zone_with(meter, **options)
    game.board = Board()
    assert only(ev.ZoneBegan, tap(game, "zone"))
    return game


def lock_over_the_floor(game, picture, facing="north"):
    """Lock a scene that is drawn without the stored rows under it."""
    return tap(stage(game, picture + f" {FULL}" * game.floor, facing), "hard_drop")


def store(game, lines):
    picture = "#......... " + ".........i " * (4 - lines) + "#########i " * lines
    return lock_over_the_floor(game, picture, "east")


def paid(events):
    return only(ev.Scored, events)[0].award.points


@pytest.mark.parametrize(("lines", "meter"), [(1, 1), (7, 7), (31, 31), (32, 32), (40, 32)])
def test_the_meter_gains_one_a_line_up_to_32(lines, meter):
    assert zone_with(lines).part(Zone).meter == meter


def test_the_meter_is_announced_as_usable_at_8_and_as_full_at_32():
    game = new_game("zone")
    charged = {n: only(ev.ZoneCharged, perform(game, "single")) for n in range(1, 35)}
    assert {n: events for n, events in charged.items() if events} == {
        8: [ev.ZoneCharged(False)],
        32: [ev.ZoneCharged(True)],
    }


def test_below_a_quarter_the_key_is_refused_and_spends_nothing():
    game = zone_with(7)
    assert tap(game, "zone") == [ev.Blocked("zone")]
    assert game.part(Zone).meter == 7


def test_activating_spends_the_whole_meter_and_stored_lines_add_none():
    game = in_zone(20)
    store(game, 4)
    assert tap(game, "zone") == [ev.Blocked("zone")]
    ticks_until(game, ev.ZoneEnded)
    assert game.part(Zone).meter == 0


@pytest.mark.parametrize(("meter", "ticks"), [(8, 300), (9, 337), (31, 1162), (32, 1200)])
def test_zone_lasts_in_proportion_to_the_meter_and_waits_for_no_lock(meter, ticks):
    assert ticks_until(in_zone(meter), ev.ZoneEnded) == ticks


def test_nothing_falls_or_locks_by_itself():
    game = in_zone(level=20)
    tap(game, "hold")
    assert (wait(game, 100), lowest_row(game)) == ([], 18)
    stage(game, "oo........ oo........")
    assert wait(game, 100) == []


def test_upward_kicks_never_drop_the_piece():
    game = in_zone()
    for _ in range(10):
        stage(game, ".t........ ttt.......")
        events = tap(game, "cw")
        assert only(ev.Turned, events)
        assert not only(ev.Locked, events)


def test_drops_work_and_pay_as_usual():
    game = in_zone(32)
    before = game.score
    game.tick(["+soft_drop"])
    wait(game, 9)
    game.tick(["-soft_drop"])
    assert (lowest_row(game), game.score - before) == (13, 5)
    tap(game, "hard_drop")
    assert game.score - before == 5 + 2 * 13


def test_full_rows_move_to_the_floor_and_stay_with_no_delay():
    game = in_zone()
    picture = """
        ########oo
        #######.oo
        ##.#######
    """
    lock_over_the_floor(game, picture)
    assert drawn(game.board) == ["#######.##", "##.#######", FULL]
    assert (game.lines, game.piece is None) == (8, False)


@pytest.mark.parametrize(("meter", "times"), [(8, 2), (31, 2), (32, 3)])
def test_a_clear_pays_double_or_from_a_full_meter_triple(meter, times):
    game = in_zone(meter, level=5)
    before = game.score
    store(game, 4)
    assert game.score - before == 800 * 5 * times
    assert paid(store(game, 4)) == (1200 + 50) * 5 * times
    assert paid(store(game, 1)) == (100 + 100) * 5 * times  # past 8 lines, and no further bonus


def test_a_perfect_clear_ignores_the_stored_rows():
    game = in_zone()
    store(game, 2)
    assert paid(lock_over_the_floor(game, "######iiii")) == (800 + 50) * 2


def test_a_spin_without_lines_is_not_multiplied():
    assert earnings(in_zone(32), "spin") == [(400, 0)]


def test_at_the_end_all_stored_rows_go_at_once_and_only_then_count():
    game = in_zone()
    for lines in (4, 4, 4, 1):
        store(game, lines)
    score = game.score
    assert (game.lines, game.level) == (8, 1)
    wait(game, 295)
    assert [ended.lines for ended in only(ev.ZoneEnded, game.tick())] == [13]
    assert (game.lines, game.level, game.score) == (21, 3, score)
    assert drawn(game.board) == ["#.........", *[".........#"] * 3]
    assert game.result()["zone_lines"] == 13


def test_the_goal_waits_for_the_end():
    game = in_zone(148)
    store(game, 4)
    assert not game.over
    ticks_until(game, ev.ZoneEnded)
    assert (game.outcome, game.lines) == ("won", 152)


def test_the_piece_sinks_with_the_stack_and_waits_60_ticks_with_the_clock_stopped():
    game = in_zone()
    store(game, 3)
    ticks_until(game, ev.ZoneEnded)
    clock, parked = game.ticks, game.parked
    assert (game.piece, parked.bottom) == (None, 18 - 3)
    assert tap(game, "left", "cw", "hold", "hard_drop") == []
    assert 1 + next_piece(game) == 60
    assert (game.piece, game.parked, game.ticks) == (parked, None, clock)


def test_afterwards_gravity_and_the_clear_delay_are_back_at_the_new_level():
    game = in_zone()
    store(game, 4)
    ticks_until(game, ev.ZoneEnded)
    perform(game, "single")
    assert next_piece(game) == 20
    assert_gravity(game, "0.021017")


def test_combo_and_back_to_back_carry_on_at_the_plain_rate():
    game = in_zone(level=5)
    store(game, 4)
    ticks_until(game, ev.ZoneEnded)
    assert earnings(game, "quad") == [((1200 + 50) * 5, 5)]


def test_a_block_out_ends_zone_and_the_spawn_is_tried_again():
    game = in_zone()
    store(game, 4)
    events = lock_over_the_floor(game, "....#..... " * 15 + "oo..#..... " * 2)
    assert (len(only(ev.ZoneEnded, events)), game.over) == (1, False)
    assert (next_piece(game), game.lines) == (60, 12)


def test_a_second_failure_to_spawn_is_final():
    game = in_zone()
    store(game, 1)
    lock_over_the_floor(game, "....#..... " * 19 + "oo..#..... " * 2)
    assert (game.outcome, game.lines) == ("topped_out", 9)


def test_a_lock_out_ends_zone_instead_of_the_game():
    game = in_zone()
    store(game, 4)
    events = lock_over_the_floor(game, "oo........ " * 2 + "#......... " * 16)
    assert (len(only(ev.ZoneEnded, events)), game.board.height) == (1, 18)
    assert (next_piece(game), game.over) == (60, False)


def test_outside_zone_a_top_out_ends_the_game_whatever_the_meter():
    game = zone_with(32)
    tap(game, *["hard_drop"] * 15)
    assert game.outcome == "topped_out"


def test_the_meter_fills_again_for_another_zone():
    game = in_zone(32)
    ticks_until(game, ev.ZoneEnded)
    clear_lines(game, 8)
    next_piece(game)
    assert tap(game, "zone") == [ev.ZoneBegan(2)]


def test_gravity_is_back_after_a_zone_that_earned_no_level():
    game = in_zone(level=5)
    ticks_until(game, ev.ZoneEnded)
    perform(game, "nothing")
    assert_gravity(game, "0.04693")


def test_a_turn_pressed_in_the_pause_does_not_wait_for_the_piece_after():
    game = in_zone()
    ticks_until(game, ev.ZoneEnded)
    game.tick(["+cw"])
    next_piece(game)
    tap(game, "hard_drop")
    assert game.piece.facing == "north"
