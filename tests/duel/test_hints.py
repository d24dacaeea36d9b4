"""The five hints."""

import pytest

from tests.support.duel_play import SECOND, answer, pool, scripted, wait_until
from triptych.duel import HINTS, IllegalMove, new_game
from triptych.duel.events import Hinted, Posed

NAMES = "eliminate", "category", "time", "letter", "skip"


def asked(seed=0, like=None, **how):
    like = {"category": "Fruit"} | (like or {})
    game = scripted("classic", seed, like, **{"category": "hidden"} | how)
    game.tick(["pick:0.0"])
    return game


def hinted(name, seed=0, **like):
    game = asked(seed, like)
    assert game.tick([f"hint:{name}"])[0] == Hinted("X", name)
    return game


def test_there_are_five():
    assert tuple(HINTS) == NAMES


@pytest.mark.parametrize(("options", "removed"), [("abc", 1), ("abcd", 2), ("abcdef", 2)])
def test_eliminate_two_removes_wrong_options_and_leaves_at_least_two(options, removed):
    struck = [hinted("eliminate", seed, options=options).asking.struck for seed in range(40)]

    assert {len(each) for each in struck} == {removed}
    assert set().union(*struck) == set(range(len(options))) - {1}


def test_an_eliminated_option_cannot_be_chosen():
    game = hinted("eliminate")
    with pytest.raises(IllegalMove, match="eliminated"):
        game.tick([f"answer:{min(game.asking.struck)}"])


def test_category_shows_a_hidden_category():
    assert not asked().asking.category_shown
    assert hinted("category").asking.category_shown


def test_extra_time_gives_30_seconds_more():
    game = hinted("time")

    assert wait_until(game, (20 + 30) * SECOND) == []
    assert game.tick()[0].late


def test_first_letter_is_the_first_character_of_the_right_answer():
    assert asked().asking.letter == ""
    assert hinted("letter", options=("Oslo", "Éire")).asking.letter == "É"


def test_skip_gives_a_fresh_question_for_the_same_cell_in_the_same_turn():
    game = asked()
    game.tick(["hint:eliminate", "hint:letter"])
    wait_until(game, 19 * SECOND)

    assert game.tick(["hint:skip"]) == [Hinted("X", "skip"), Posed("X", (0, 0))]

    fresh = game.asking
    assert (fresh.question.text, fresh.struck, fresh.letter) == ("Question 2?", set(), "")
    assert wait_until(game, (19 + 20) * SECOND) == []
    answer(game)
    assert (game.match.rows[0], game.match.rounds) == ("X..", 1)
    assert game.source.told == [("Ann", "Question 2?", True)]


@pytest.mark.parametrize("name", NAMES)
def test_each_player_has_each_hint_once_a_match(name):
    game = hinted(name)
    answer(game)
    assert Hinted("O", name) in game.tick(["pick:1.1", f"hint:{name}"])
    answer(game)
    game.tick(["pick:2.2"])

    with pytest.raises(IllegalMove, match="has been used"):
        game.tick([f"hint:{name}"])


def test_all_five_may_go_on_one_turn():
    events = asked().tick([f"hint:{name}" for name in NAMES])
    assert [event.hint for event in events if isinstance(event, Hinted)] == list(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_a_hint_comes_after_the_question_and_before_the_answer_or_the_deadline(name):
    answered, late = asked(), asked()
    answer(answered)
    wait_until(late, 20 * SECOND + 1)

    for game in (scripted(), answered, late):
        with pytest.raises(IllegalMove, match="needs a question"):
            game.tick([f"hint:{name}"])


@pytest.mark.parametrize(
    ("name", "how", "why"),
    [
        ("eliminate", {"like": {"options": ("True", "False")}}, "only two options"),
        ("category", {"category": "shown"}, "no hidden category"),
        ("category", {"like": {"category": ""}}, "no hidden category"),
        ("time", {"timer": "off"}, "timer is off"),
        ("letter", {"like": {"options": ("1914", "1918", "1939")}}, "starts the same way"),
        ("skip", {"lone": True}, "no other question"),
        *((name, {"hints": False}, "hints are off") for name in NAMES),
    ],
)
def test_a_hint_that_cannot_help_is_refused_and_not_spent(name, how, why):
    game = asked(**how)

    with pytest.raises(IllegalMove, match=why):
        game.tick([f"hint:{name}"])
    assert why in game.refusal(HINTS[name])
    assert not game.hints_used


def test_skip_is_refused_in_a_pool_of_one_and_gives_the_other_in_a_pool_of_two():
    with pytest.raises(IllegalMove, match="no other question"):
        new_game(questions=pool(1) * 2).tick(["pick:0.0", "hint:skip"])

    game = new_game(questions=pool(2))
    game.tick(["pick:0.0", "hint:skip"])
    assert len({question.text for question in game.asked}) == 2
