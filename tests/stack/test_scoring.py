"""Points and attack. Each pair is (points, attack)."""

import pytest

from tests.support.stack_clears import earnings, perform
from tests.support.stack_play import only, start
from triptych.stack import events as ev
from triptych.stack.scoring import Streak

TABLE = {  # lines, points at level 1, attack, difficult
    "single": (1, 100, 0, False),
    "double": (2, 300, 1, False),
    "triple": (3, 500, 2, False),
    "quad": (4, 800, 4, True),
    "mini single": (1, 200, 0, True),
    "mini double": (2, 400, 1, True),
    "spin single": (1, 800, 2, True),
    "spin double": (2, 1200, 4, True),
    "spin triple": (3, 1600, 6, True),
    "perfect single": (1, 800, 10, False),
    "perfect double": (2, 1200, 10, False),
    "perfect triple": (3, 1800, 10, False),
    "perfect quad": (4, 2000, 10, True),
}


@pytest.mark.parametrize("level", [1, 7])
@pytest.mark.parametrize("name", TABLE)
def test_a_clear_pays_its_points_times_the_level_and_its_attack(name, level):
    lines, points, attack, _ = TABLE[name]
    game = start(level=level)
    assert earnings(game, name) == [(points * level, attack)]
    assert game.lines == lines


@pytest.mark.parametrize(
    ("name", "earned"),
    [
        ("single", (100, 0)),
        ("double", (300, 1)),
        ("triple", (500, 2)),
        ("quad", (1200, 5)),
        ("mini single", (300, 1)),
        ("mini double", (600, 2)),
        ("spin single", (1200, 3)),
        ("spin double", (1800, 5)),
        ("spin triple", (2400, 7)),
        ("perfect single", (800, 10)),
        ("perfect double", (1200, 10)),
        ("perfect triple", (1800, 10)),
        ("perfect quad", (3200, 11)),
    ],
)
def test_back_to_back_raises_difficult_clears_and_no_others(name, earned):
    assert earnings(start(), "quad", "nothing", name)[-1] == earned


@pytest.mark.parametrize("name", TABLE)
def test_a_difficult_clear_keeps_back_to_back_and_any_other_breaks_it(name):
    difficult = TABLE[name][3]
    earned = earnings(start(level=5), "quad", "nothing", name, "nothing", "quad")
    assert earned[-1] == ((6000, 5) if difficult else (4000, 4))


def test_a_back_to_back_spin_that_empties_the_board_pays_half_as_much_again():
    scoring = start().rules.scoring
    award, _ = scoring.judge(Streak(difficult=1), 2, "full", perfect=True, level=2)
    assert (award.points, award.attack) == (3600, 11)


def test_a_combo_adds_50_times_its_count_times_the_level():
    earned = earnings(start(level=3), *["single"] * 4)
    assert [points for points, _ in earned] == [300, 450, 600, 750]


def test_combo_attack_climbs_to_five_and_stays():
    earned = earnings(start(), *["single"] * 15)
    assert [attack for _, attack in earned] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5]


def test_back_to_back_does_not_multiply_the_combo():
    assert earnings(start(), "quad", "quad") == [(800, 4), (1250, 5)]


def test_a_combo_adds_to_a_perfect_clear():
    assert earnings(start(), "single", "single", "perfect double")[-1] == (1300, 11)


@pytest.mark.parametrize("miss", ["nothing", "mini", "spin"])
def test_a_lock_that_clears_nothing_ends_the_combo(miss):
    game = start()
    earnings(game, "single", "single", "single")
    assert only(ev.ComboEnded, perform(game, miss)) == [ev.ComboEnded(2)]
    assert earnings(game, "single") == [(100, 0)]


@pytest.mark.parametrize(("name", "points"), [("mini", 100), ("spin", 400)])
def test_a_spin_without_lines_pays_the_same_at_any_level_and_sends_nothing(name, points):
    assert earnings(start(level=9), "quad", name)[-1] == (points, 0)


def test_a_spin_without_lines_does_not_start_back_to_back():
    assert earnings(start(), "spin", "quad")[-1] == (800, 4)


def test_the_clear_that_raises_the_level_is_paid_at_the_old_one():
    game = start()
    earnings(game, "quad", "quad")
    assert earnings(game, "perfect double") == [(1300, 11)]
    assert game.level == 2


def test_the_award_says_what_was_paid_for():
    game = start()
    perform(game, "quad")
    (scored,) = only(ev.Scored, perform(game, "spin double"))
    award = scored.award
    assert (award.name, award.lines, award.spin) == ("T-spin double", 2, "full")
    assert (award.points, award.attack) == (1850, 5)
    assert (award.combo, award.back_to_back, award.perfect) == (1, 1, False)
