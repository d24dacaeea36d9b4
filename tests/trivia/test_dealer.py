"""Dealing without repeats."""

from collections import Counter
from itertools import cycle, islice, pairwise

import msgspec
import pytest

from tests.support.duel_play import pool, question
from triptych.core.errors import BadValue
from triptych.trivia.bank import builtin_questions
from triptych.trivia.dealer import Dealer, Memory
from triptych.trivia.pool import Selection, pool_of

every_seed = pytest.mark.parametrize("seed", range(5))
PAIR = "Ann", "Bob"


def dealt(dealer, count, players=PAIR):
    return [dealer.deal(player) for player in islice(cycle(players), count)]


def texts(questions):
    return [each.text for each in questions]


def remembering(*names):
    return {name: Memory() for name in names}


def test_lesson_1_the_matchs_seed_decides_the_questions_and_their_options():
    first, again, other = (dealt(Dealer(pool(50), seed), 10) for seed in (1, 1, 2))

    assert first == again
    assert texts(first) != texts(other)


def test_lesson_1_options_are_shuffled_for_each_asking():
    asked = dealt(Dealer(pool(1, right=0), 0), 400)

    assert all(70 < count < 130 for count in Counter(each.right for each in asked).values())
    assert {each.answer for each in asked} == {"Apple"}


@every_seed
@pytest.mark.parametrize("size", [1, 2, 3, 7, 40])
def test_lesson_4_no_question_comes_back_until_the_pool_is_used_up(size, seed):
    asked = texts(dealt(Dealer(pool(size), seed), 4 * size))

    for start in range(0, 4 * size, size):
        assert sorted(asked[start : start + size]) == sorted(texts(pool(size)))


def test_lesson_4_duplicates_are_dropped_at_the_deal():
    copy = question(0, options=("Fig", "BEAN", "Pear"), category="Another pack")
    another = question(0, right=2)  # the same words, with another answer

    assert len(Dealer([*pool(3), *pool(3), copy], 0)) == 3
    assert len(Dealer([*pool(3), another], 0)) == 4


@every_seed
@pytest.mark.parametrize(("size", "apart"), [(2, 1), (3, 1), (10, 5)])
def test_lesson_4_a_reshuffle_holds_back_the_recent_ones_even_if_missed(size, apart, seed):
    dealer, asked = Dealer(pool(size), seed, remembering(*PAIR)), []
    for player in PAIR * 40:
        asked.append(dealer.deal(player))
        dealer.judged(player, asked[-1], correct=False)

    for index, text in enumerate(texts(asked)):
        assert text not in texts(asked[index + 1 :][:apart])


@every_seed
def test_no_question_comes_back_across_matches(seed):
    memories, asked = remembering(*PAIR), []
    for match in range(6):
        asked += dealt(Dealer(pool(42), seed + match % 2, memories), 7)
        memories = msgspec.json.decode(msgspec.json.encode(memories), type=dict[str, Memory])

    assert len(set(texts(asked))) == 42


@every_seed
def test_two_players_get_what_neither_has_had_and_then_what_each_has_not(seed):
    memories = remembering(*PAIR)
    had = {
        name: set(texts(dealt(Dealer(some, seed, {name: memories[name]}), 10, [name])))
        for name, some in (("Ann", pool(10)), ("Bob", pool(20)[10:]))
    }
    dealer = Dealer(pool(30), seed, memories)

    assert set(texts(dealt(dealer, 10))) == set(texts(pool(30)[20:]))
    asked = texts(dealt(dealer, 18))
    assert set(asked[0::2]) < had["Bob"]
    assert set(asked[1::2]) < had["Ann"]
    assert len(set(asked)) == 18


def test_using_up_a_small_pool_forgets_nothing_of_the_others():
    memories = remembering("Ann")
    had = dealt(Dealer(pool(20)[3:], 0, memories), 10)
    dealt(Dealer(pool(3), 0, memories), 10)

    assert not set(texts(had)) & set(texts(dealt(Dealer(pool(20)[3:], 0, memories), 7)))


def used_up_with_misses(seed, players):
    """The memories after a pool of 40, and the three of its first questions that Ann missed."""
    memories = remembering(*players)
    dealer = Dealer(pool(40), seed, memories)
    missed = dealt(dealer, 40)[0:6:2]
    for each in missed:
        dealer.judged("Ann", each, correct=False)
    return Dealer(pool(40), seed + 1, memories), missed


@every_seed
def test_after_a_reshuffle_missed_questions_come_first(seed):
    dealer, missed = used_up_with_misses(seed, ["Ann"])
    assert set(texts(dealt(dealer, 3, ["Ann"]))) == set(texts(missed))


@pytest.mark.parametrize("players", [PAIR, ["Ann"]], ids=["two players", "the computer"])
def test_missed_questions_go_back_to_the_player_who_missed_them(players):
    for seed in range(20):
        dealer, missed = used_up_with_misses(seed, players)
        assert set(texts(dealt(dealer, 6, ["Bob", "Ann"])[1::2])) == set(texts(missed))


def test_a_right_answer_settles_a_miss_and_the_computers_misses_are_nobodys():
    memories = remembering("Ann")
    dealer = Dealer(pool(5), 0, memories)
    first, second, third = dealt(dealer, 3)

    for player, asked, correct in [
        ("Ann", first, False), ("Ann", second, False), ("Ann", first, True),
        ("Computer", second, True), ("Computer", third, False),
    ]:  # fmt: skip
        dealer.judged(player, asked, correct)

    assert memories["Ann"].missed == {second.key}


def test_a_resumed_match_repeats_nothing_though_no_memory_was_saved():
    already = dealt(Dealer(pool(12), 7, remembering(*PAIR)), 5)
    rest = dealt(Dealer(pool(12), 7, remembering(*PAIR), already), 7)
    assert len(set(texts(already + rest))) == 12


@every_seed
def test_no_template_crowds_a_match(seed):
    sums = [question(f"sum {n}", template="sums") for n in range(200)]
    others = [question(f"{name} {n}", template=name) for name in "abcde" for n in range(5)]

    templates = [each.template for each in dealt(Dealer(pool(20) + sums + others, seed), 18)]

    assert templates.count("") >= 12
    assert max(Counter(filter(None, templates)).values()) == 1
    assert not any(a and b for a, b in pairwise(templates))


def test_with_only_generated_questions_the_templates_take_turns_even_when_resumed():
    questions = [question(f"{name} {n}", template=name) for n, name in enumerate("a" * 90 + "bbcc")]
    already = dealt(Dealer(questions, 0), 2)

    asked = already + dealt(Dealer(questions, 0, already=already), 4)

    assert Counter(each.template for each in asked) == {"a": 2, "b": 2, "c": 2}


def test_an_evening_on_the_built_in_bank_has_no_repeat_and_no_template_twice_in_a_match():
    memories, asked = remembering(*PAIR), []
    for seed in range(10):
        match = dealt(Dealer(builtin_questions(), seed, memories), 40)
        assert max(Counter(each.template for each in match if each.template).values()) == 1
        asked += match

    assert len({(each.text, each.answer) for each in asked}) == 400


def test_categories_and_difficulty_narrow_the_pool():
    art, easy_art = question(0, category="Art"), question(1, category="Art", difficulty="easy")
    questions = [art, easy_art, question(2, category="Sport")]

    assert pool_of(questions, Selection(), "any") == questions
    assert pool_of(questions, Selection(left_out=("Sport",)), "medium") == [art]


def test_an_empty_pool_is_refused():
    with pytest.raises(BadValue, match="no question fits"):
        Dealer([], 0)
