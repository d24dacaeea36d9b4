"""Classic: its timing, handling and score, and types A and B."""

import pytest

from tests.support.stack_modes import CLEARS, classic_lines, classic_lock, next_piece, push_down
from tests.support.stack_play import (
    columns,
    drawn,
    lowest_row,
    only,
    shifts,
    stage,
    tap,
    ticks_until,
    wait,
)
from triptych.stack import COMPETITIVE, Handling, new_game
from triptych.stack import events as ev

TICKS_A_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, *[2] * 10, 1, 1)
FIRST_LEVEL_UP = (10, 20, 30, 40, 50, 60, 70, 80, 90, 100, *[100] * 6, 110, 120, 130, 140)
IN_THE_AIR_AT_THE_LEFT = "oo........ " * 2 + ".......... " * 15


def classic(queue="T" * 9, **options):
    return new_game("classic", queue=queue, **options)


def ticks_to_fall(game):
    row, ticks = lowest_row(game), 0
    while lowest_row(game) == row:
        game.tick()
        ticks += 1
    assert lowest_row(game) == row - 1
    return ticks


def test_there_is_one_preview_and_no_ghost():
    game = classic("TIO")
    assert (game.queue, game.ghost) == ("I", None)


@pytest.mark.parametrize("key", ["hold", "hard_drop", "flip"])
def test_there_is_no_hold_hard_drop_or_flip(key):
    game = classic()
    piece = game.piece
    assert (tap(game, key), game.piece, game.hold) == ([ev.Blocked(key)], piece, None)


def test_keys_held_through_a_delay_neither_turn_nor_hold_the_next_piece():
    game = classic(handling=Handling(irs="always", ihs="always"))
    classic_lock(game, "nothing")
    game.tick(["+cw", "+hold"])
    next_piece(game)
    assert (game.piece.facing, columns(game), game.hold) == ("south", [4, 5, 6], None)


@pytest.mark.parametrize("level", range(31))
def test_a_piece_takes_its_levels_ticks_for_each_row(level):
    game = classic(level=min(level, 19))
    classic_lines(game, 130 + 10 * (level - 19) if level > 19 else 0)
    classic_lock(game, "nothing")
    next_piece(game)
    ticks_to_fall(game)
    assert (game.level, ticks_to_fall(game), ticks_to_fall(game)) == (
        level,
        *[TICKS_A_ROW[level]] * 2,
    )


def test_the_first_piece_hangs_for_90_ticks():
    assert ticks_to_fall(classic(level=9)) == 90 + 6


def test_soft_drop_ends_the_hang():
    game = classic(level=9)
    tap(game, "soft_drop")
    assert 1 + ticks_to_fall(game) == 6


def test_the_second_piece_does_not_hang_however_soon_the_first_was_placed():
    game = classic(level=9)
    game.place(game.placements()[0])
    assert 1 + ticks_to_fall(game) == 6


def test_a_piece_locks_on_the_step_that_fails_and_moving_buys_no_time():
    game = classic(level=9)
    classic_lock(game, "nothing")
    stage(game, "oo........ oo........")  # it appeared, and so has had one tick of the six
    assert not only(ev.Locked, [e for _ in range(4) for e in tap(game, "right")])
    assert only(ev.Locked, tap(game, "right"))


def test_a_blocked_spawn_ends_the_game_though_the_row_above_is_free():
    assert classic(board=[".....#...."] * 19).outcome == "topped_out"


@pytest.mark.parametrize("handling", [Handling(), COMPETITIVE])
def test_soft_drop_is_a_row_in_two_ticks_at_a_point_each(handling):
    game = classic(handling=handling)
    game.tick(["+soft_drop"])
    wait(game, 19)
    assert (lowest_row(game), game.score) == (8, 10)


def test_soft_drop_never_slows_a_piece():
    game = classic(level=19)
    classic_lines(game, 230)
    next_piece(game)
    game.tick(["+soft_drop"])
    assert (game.level, ticks_to_fall(game), ticks_to_fall(game)) == (29, 1, 1)


def test_soft_drop_must_be_pressed_again_for_each_piece():
    game = classic()
    game.tick(["+soft_drop"])
    ticks_until(game, ev.Spawned)
    assert (1 + ticks_to_fall(game), game.score) == (48, 18)


def test_nothing_shifts_while_soft_drop_is_held():
    assert shifts(classic(), {0: "+right", 1: "+soft_drop", 20: "+left"}, 30) == {0: 1}


@pytest.mark.parametrize("handling", [Handling(), COMPETITIVE, Handling(das_cut=20)])
def test_das_is_16_and_then_6_whatever_the_players_handling(handling):
    game = stage(classic(handling=handling), IN_THE_AIR_AT_THE_LEFT)
    assert list(shifts(game, {0: "+right"}, 36)) == [0, 16, 22, 28, 34]


def test_a_press_zeroes_the_charge():
    game = stage(classic(), IN_THE_AIR_AT_THE_LEFT)
    assert list(shifts(game, {0: "+right", 14: "-right +right"}, 32)) == [0, 14, 30]


def test_a_blocked_shift_fills_the_charge():
    game = stage(classic(), "oo#....... oo#.......")
    game.tick(["+right"])
    stage(game, IN_THE_AIR_AT_THE_LEFT)
    assert list(shifts(game, {}, 8)) == [0, 6]


@pytest.mark.parametrize("meanwhile", ["", "-right +right"], ids=["held", "pressed again"])
def test_a_delay_freezes_the_charge(meanwhile):
    game = classic(level=9)
    classic_lock(game, "nothing")
    stage(game, "oo........ oo........").tick(["+right"])
    assert ticks_until(game, ev.Locked) == 4  # which is the charge
    assert list(shifts(game, {3: meanwhile}, 22)) == [9 + 11]  # it appears on 9, charged to 5


@pytest.mark.parametrize(
    ("row", "ticks"),
    [(0, 10), (1, 10), (2, 12), (5, 12), (6, 14), (9, 14), (10, 16), (13, 16), (14, 18), (18, 18)],
)
@pytest.mark.parametrize("clears", [False, True])
def test_the_entry_delay_grows_with_the_locks_height_and_a_clear_adds_20(row, ticks, clears):
    lowest = "oo######## " if clears else "oo........ "
    game = stage(classic(), "oo........ " + lowest + "#......... " * row)
    push_down(game)
    assert next_piece(game) == ticks + 20 * clears


@pytest.mark.parametrize("level", [0, 7])
@pytest.mark.parametrize(("name", "points"), list(zip(CLEARS, (40, 100, 300, 1200), strict=True)))
def test_a_clear_pays_by_the_level_plus_one_with_no_chain_or_perfect_clear(name, points, level):
    game = classic(level=level)
    classic_lock(game, name)
    classic_lock(game, f"perfect {name}")
    assert game.score == 2 * points * (level + 1)


def test_a_t_turned_into_its_slot_is_a_plain_double():
    picture = """
        ...#t.....
        ###.tt####
        ####t#####
    """
    game = stage(classic(), picture, "east")
    tap(game, "cw")
    push_down(game)
    assert (game.lines, game.score) == (2, 100)


def test_the_clear_that_raises_the_level_is_paid_at_the_new_one():
    game = classic()
    classic_lines(game, 9)
    assert only(ev.Scored, classic_lock(game, "single"))[0].award.points == 80


@pytest.mark.parametrize(("start", "first"), list(enumerate(FIRST_LEVEL_UP)))
def test_type_a_levels_up_first_by_its_start_and_then_every_ten_lines(start, first):
    game, levels = classic(level=start), []
    for lines in (first - 1, 1, 9, 1):
        classic_lines(game, lines)
        levels.append(game.level - start)
    assert levels == [0, 1, 1, 2]


@pytest.mark.parametrize(("goal", "outcome"), [(150, "won"), ("endless", None)])
def test_type_a_ends_at_150_lines_only_if_that_is_its_goal(goal, outcome):
    game = classic(goal=goal)
    classic_lines(game, 149)
    assert not game.over
    assert only(ev.Scored, classic_lock(game, "single"))[0].award.points == 40 * 16
    assert game.outcome == outcome


@pytest.mark.parametrize(("height", "rows"), list(enumerate((0, 3, 5, 8, 10, 12))))
def test_type_b_starts_on_junk_and_type_a_never_does(height, rows):
    assert len(drawn(classic(type="b", height=height).board)) == rows
    assert drawn(classic(type="a", height=height).board) == []


def test_junk_fills_half_of_the_cells_of_each_column_and_never_a_row():
    boards = (classic(type="b", height=5, seed=seed).board for seed in range(500))
    rows = [row for board in boards for row in board.rows()[-12:]]
    assert "##########" not in rows  # unchecked, about six would be
    filled = [column.count("#") for column in zip(*rows, strict=True)]
    assert filled == pytest.approx([3000] * 10, abs=150)


@pytest.mark.parametrize(("level", "height"), [(0, 0), (1, 5), (19, 2)])
def test_type_b_is_25_lines_at_one_level_with_a_bonus_for_level_and_height(level, height):
    game = classic(type="b", level=level, height=height, goal=150)
    classic_lines(game, 24)
    before = game.score
    assert (game.over, game.level) == (False, level)
    classic_lock(game, "single")
    assert (game.outcome, game.score - before) == (
        "won",
        40 * (level + 1) + 1000 * (level + height),
    )


def test_type_b_pays_no_bonus_for_a_top_out():
    game = classic(type="b", level=19, height=5)
    ticks_until(game, ev.Finished)
    assert (game.outcome, game.score) == ("topped_out", 0)
