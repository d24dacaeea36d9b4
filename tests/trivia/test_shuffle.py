"""The order in which options are shown. The lessons are those of other quiz programs' bugs."""

import re
from collections import Counter

import pytest

from tests.support.duel_play import question
from tests.support.needs import shared_file
from triptych.core.rng import Rng
from triptych.trivia.bank import builtin_questions
from triptych.trivia.shuffle import shuffled


def askings(asked, times=60):
    rng = Rng(1)
    return [shuffled(asked, rng) for _ in range(times)]


def places(options, option):
    return {shown.options.index(option) for shown in askings(question(options=options))}


@pytest.mark.parametrize("count", [2, 3, 4, 5, 6])
def test_lesson_1_the_right_answer_is_spread_over_every_place(count):
    shown = askings(question(options="uvwxyz"[:count], right=0), 300 * count)
    spread = Counter(each.right for each in shown)

    assert all(250 < spread[place] < 350 for place in range(count))
    assert all(each.answer == "u" for each in shown)


def test_lesson_1_every_order_occurs_and_the_seed_decides_which():
    assert len(set(askings(question(), 300))) == 24
    assert askings(question()) == askings(question())


@pytest.mark.parametrize(
    "option",
    [
        "All of the above", "all the above.", "None of these", "NONE OF THE ABOVE", "Both",
        "Neither one", "All three", "Any of those", "All answers are correct", "All are true",
        "All of the mentioned", "In neither of them", "None of them is an Alpine country.",
        "Todas las anteriores", "Aucune de ces réponses", "Alle Antworten sind richtig",
    ],
)  # fmt: skip
def test_lesson_2_an_option_that_sums_up_the_others_stays_last(option):
    options = option, "Red", "Green", "Blue"
    assert (places(options, option), places(options, "Red")) == ({3}, {0, 1, 2})


def test_lesson_2_two_that_sum_up_keep_their_order():
    options = "Red", "Green", "Both of the above", "None of the above"
    assert [places(options, option) for option in options] == [{0, 1}, {0, 1}, {2}, {3}]


@pytest.mark.parametrize(
    "option",
    [
        "A and B", "Both A and B", "both (a) & (b)", "A, B and D", "Neither A nor B", "1 and 2",
        "Either A or B.", "A and B only", "A and B are both correct", "Same as option A",
        "Answer B, but only in winter", "All but B", "All of the above except A", "A y B",
        "A e B", "A y B son correctas", "Both of the above",
    ],
)  # fmt: skip
def test_lesson_3_if_an_option_cites_others_the_files_order_is_kept(option):
    asked = question(options=("Red", "Green", option, "Blue"))
    assert set(askings(asked)) == {asked}


@pytest.mark.parametrize(
    "options",
    [
        ("3 or 6", "12 or 24", "5 or 10", "8 or 16"),
        ("2 or 3", "10 or 12", "7 or 8", "20"),
        ("1,2", "10,5", "7,8", "0,9"),
        ("A and B", "AB and O", "O only", "Rh"),
        ("1 and 2", "2 and 3", "1 and 3", "1, 2 and 3"),
        ("Answer a call", "Send a fax", "Write", "Wait"),
        ("Vitamins B and C", "Iron", "Zinc", "Salt"),
        ("All Might", "Nonesuch", "Bothwell", "Allende"),
        ("Both are landlocked.", "Both are islands.", "One is", "Two are"),
        ("B", "C", "D", "A"),
    ],
)
def test_an_option_that_only_looks_like_either_is_shuffled(options):
    assert places(options, options[0]) == {0, 1, 2, 3}


def test_lesson_7_the_right_answer_is_followed_by_index_and_not_by_text():
    options = "Its", "It's", "It’s", "it's"
    assert {shown.answer for shown in askings(question(options=options, right=2))} == {"It’s"}


def test_no_built_in_question_keeps_its_right_answer_in_one_place():
    rng = Rng(1)
    for asked in builtin_questions():
        first = shuffled(asked, rng).right
        assert any(shuffled(asked, rng).right != first for _ in range(40)), asked


@pytest.mark.parametrize("name", ["geography", "brain-teasers", "mixed-encodings"])
def test_in_real_packs_all_of_these_stays_last_and_the_rest_are_shuffled(name):
    text = shared_file(f"packs/opentriviaqa-{name}").read_text("utf-8", errors="replace")
    for record in text.split("#Q ")[1:]:
        options = re.findall(r"^[A-F] (.*\S)", record.partition("\n^")[2], re.MULTILINE)
        shown = askings(question(options=options), 2)
        if summing := [o for o in options if o in ("All of these", "None of these")]:
            assert all(set(summing) <= set(each.options[-2:]) for each in shown), options
        if shown[0] == shown[1]:
            assert len(set(askings(question(options=options)))) > 1, options
