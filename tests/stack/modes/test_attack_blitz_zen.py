"""The modes that change only the goal, the pay or the ending of the plain game."""

import pytest

from tests.support.stack_clears import clear_lines, earnings, perform
from tests.support.stack_modes import assert_gravity, next_piece
from tests.support.stack_play import columns, drawn, only, stage, tap
from triptych.stack import MODES, BadValue, Board, Handling, new_game
from triptych.stack import events as ev

BLITZ_TOTALS = (3, 8, 15, 24, 35, 48, 63, 80, 99, 120, 144, 170, 198, 228, 260, 294, 330, 368)
BLITZ_GRAVITY = ".0167 .0259 .0412 .067 .111 .189 .33 .588 1.08 2.01 3.87 7.62 15.4 20 20 20"
ABOVE_THE_TOP = "oo........ " * 2 + "#......... " * 20


@pytest.mark.parametrize("goal", [20, 40, 100])
def test_attack_is_won_on_the_row_of_its_goal(goal):
    game = new_game("attack", goal=goal)
    for _ in range(goal - 1):
        earnings(game, "double", "nothing")
    assert (game.attack, game.over, game.level) == (goal - 1, False, 1)
    perform(game, "double")
    assert game.outcome == "won"


def test_in_attack_lone_singles_get_nowhere():
    game = new_game("attack", goal=20)
    for _ in range(25):
        earnings(game, "single", "nothing")
    assert (game.lines, game.attack, game.over) == (25, 0, False)


def test_in_attack_spins_chains_and_perfect_clears_win_in_ten_lines():
    game = new_game("attack", goal=20)
    earned = earnings(game, "spin double", "quad", "perfect quad")
    assert [attack for _, attack in earned] == [4, 4 + 1, 10 + 1 + 1]
    assert (game.outcome, game.lines) == ("won", 10)


def test_blitz_ends_on_tick_7200():
    game = new_game("blitz")
    for _ in range(7199):
        game.board = Board()
        game.tick()
    assert not game.over
    assert game.tick()[-1] == ev.Finished("ended")


def test_blitz_levels_follow_the_table_and_then_take_2_1_lines_times_the_level():
    game, left_at = new_game("blitz"), []
    while game.lines < 370:
        if only(ev.LevelledUp, perform(game, "single")):
            left_at.append(game.lines)
    assert (tuple(left_at), game.level) == (BLITZ_TOTALS, 19)


@pytest.mark.parametrize(("level", "gravity"), list(enumerate(BLITZ_GRAVITY.split(), 1)))
def test_blitz_has_its_own_gravity(level, gravity):
    game = new_game("blitz")
    clear_lines(game, (0, *BLITZ_TOTALS)[level - 1])
    perform(game, "nothing")
    assert game.level == level
    tap(stage(game, "........oo ........oo"), "hard_drop")
    assert_gravity(game, gravity)


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("single", 100), ("quad", 800), ("spin double", 1200), ("mini", 100), ("spin", 400),
        ("perfect single", 3600), ("perfect double", 3800), ("perfect triple", 4000),
        ("perfect quad", 4300),
    ],
)  # fmt: skip
def test_in_blitz_a_perfect_clear_adds_3500_and_the_level_multiplies_even_bare_spins(name, points):
    game = new_game("blitz")
    earnings(game, "quad", "triple", "single", "nothing")
    assert earnings(game, name)[0][0] == points * 3


def test_in_blitz_back_to_back_and_combo_raise_the_clear_but_not_the_3500():
    assert earnings(new_game("blitz"), "quad", "perfect quad")[1][0] == (1200 + 50 + 3500) * 2


def test_blitz_has_no_clear_delay():
    game = new_game("blitz")
    perform(game, "quad")
    assert next_piece(game) == 0


def test_blitz_has_no_lock_out_but_a_block_out_ends_it():
    game = stage(new_game("blitz"), ABOVE_THE_TOP)
    tap(game, "hard_drop")
    assert (game.over, game.board.height) == (False, 22)
    tap(game, *["hard_drop"] * 20)
    assert game.outcome == "topped_out"


@pytest.mark.parametrize(("mode", "ends_on"), [("blitz", [8, 9]), ("marathon", [4, 5])])
def test_in_blitz_a_20g_repeat_does_not_fall_between_columns(mode, ends_on):
    options = {"goal": "endless"} if mode == "marathon" else {}
    game = new_game(mode, handling=Handling(das=1, arr=0), **options)
    clear_lines(game, 228)
    picture = """
        oo........
        oo........
        ####..####
        ####..####
    """
    stage(game, picture).tick(["+right"])
    game.tick()
    assert columns(game) == ends_on


def test_zen_stays_at_level_1_and_has_no_goal():
    game = new_game("zen")
    clear_lines(game, 320)
    next_piece(game)
    assert (game.over, game.level, game.lines) == (False, 1, 320)
    assert_gravity(game, "0.01667")


@pytest.mark.parametrize("mode", ["zen", "training"])
@pytest.mark.parametrize(
    "picture", [ABOVE_THE_TOP, "....#..... " * 19 + "oo..#..... " * 2], ids=["lock", "block"]
)
def test_a_top_out_wipes_the_board_and_keeps_the_figures(mode, picture):
    game = new_game(mode, queue="TTT")
    perform(game, "quad")
    assert len(only(ev.Wiped, tap(stage(game, picture), "hard_drop"))) == 1
    assert (drawn(game.board), game.score, game.lines, game.piece.bottom) == ([], 800, 4, 18)


@pytest.mark.parametrize("mode", ["zen", "training"])
def test_the_player_ends_a_mode_that_has_no_end(mode):
    assert new_game(mode).tick(["finish", "+hard_drop"]) == [ev.Finished("ended")]


def test_a_ranked_run_cannot_be_ended_by_that_command():
    with pytest.raises(BadValue, match="unknown input 'finish'"):
        new_game("survival").tick(["finish"])


def test_only_zen_asks_for_its_totals_to_be_carried_across_runs():
    assert [mode.id for mode in MODES.values() if mode.cumulative] == ["zen"]
