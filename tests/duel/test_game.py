"""A game's set-up and inputs."""

import pytest

from tests.support.duel_play import BOARDS, answer, pool, question, scripted, take_turn
from triptych.duel import MODES, BadValue, IllegalMove, new_game
from triptych.duel.events import Ended, Judged, Marked, Missed, Posed
from triptych.duel.report import claimed_tallies


def state(game):
    return (
        game.match, game.asking, game.verdict, game.verdicts, game.hints_used, game.turn_began,
        game.record(), game.result(), game.fingerprint(), list(game.source.told),
    )  # fmt: skip


def test_a_turn_is_a_cell_a_question_and_an_answer():
    game = scripted()

    assert game.tick(["pick:0.2"]) == [Posed("X", (0, 2))]
    assert game.match.rows[0] == "..."
    assert game.tick(["answer:1"]) == [Judged("X", True, late=False), Marked("X", (0, 2))]
    assert game.tick(["pick:1.1", "answer:0"])[1:] == [
        Judged("O", False, late=False),
        Missed("O", (1, 1)),
    ]
    assert game.source.dealt == ["Ann", "Bob"]
    assert game.source.told == [("Ann", "Question 1?", True), ("Bob", "Question 2?", False)]


def test_lesson_7_an_answer_is_judged_by_its_index_and_not_its_text():
    options = "Rock ’n’ roll", "Rock 'n' roll", "rock 'n' roll"
    for index in range(3):
        game = scripted(like={"options": options})
        assert game.tick(["pick:0.0", f"answer:{index}"])[1].correct == (index == 1)


@pytest.mark.parametrize(
    ("inputs", "error"),
    [
        (["answer:4"], IllegalMove),
        (["pick:2.2"], IllegalMove),
        (["hint:oracle"], BadValue),
        (["answer:-1"], BadValue),
        (["answer:1\n"], BadValue),
        (["resign:Z"], BadValue),
        ([1], BadValue),
        ("answer:1", BadValue),
        (["hint:eliminate", "hint:eliminate"], IllegalMove),
        (["hint:skip", "answer:9"], IllegalMove),
        (["answer:0", "answer:0"], IllegalMove),
        (["answer:1", "pick:0.0"], IllegalMove),
        (["answer:1", "pick:3.0"], IllegalMove),
        (["answer:0", "pick:2.2", "nonsense"], BadValue),
        (["resign:X", "answer:1"], IllegalMove),
        (["resign:X", "resign:O"], IllegalMove),
    ],
)
def test_a_bad_input_changes_nothing(inputs, error):
    game, twin = scripted(), scripted()
    for each in (game, twin):
        take_turn(each, (0, 0))
        each.tick(["pick:1.1"])

    with pytest.raises(error):
        game.tick(inputs)

    assert state(game) == state(twin)
    for each in (game, twin):
        answer(each)
        take_turn(each, (2, 2))
    assert state(game) == state(twin)


def test_a_copy_goes_its_own_way():
    game = scripted()
    take_turn(game, (0, 0))
    before = state(game)[:-1]

    take_turn(game.copy(), (1, 1))

    assert state(game)[:-1] == before


def test_resigning_ends_the_game_even_with_a_question_open():
    game = scripted()
    assert game.tick(["pick:0.0", "resign:O"])[-1] == Ended("resignation", "X")

    assert (game.asking, game.tick(), game.steps) == (None, [], 1)
    with pytest.raises(IllegalMove, match="over"):
        game.tick(["answer:1"])


def test_the_modes_are_the_five_boards_and_practice():
    assert list(MODES) == [*BOARDS, "vs-ai"]


@pytest.mark.parametrize("board", BOARDS)
def test_practice_is_on_any_board_and_is_never_ranked(board):
    practice = new_game("vs-ai", questions=pool(3), board=board)

    assert (practice.match.mode, practice.ranked) == (board, False)
    assert new_game(board, questions=pool(3)).ranked


@pytest.mark.parametrize(
    ("difficulty", "numbers"), [("any", "0123"), ("easy", "0"), ("medium", "13"), ("hard", "2")]
)
def test_difficulty_is_chosen_with_the_match_and_none_counts_as_medium(difficulty, numbers):
    questions = [question(n, difficulty=d) for n, d in enumerate(("easy", "medium", "hard", ""))]
    game = new_game(questions=questions, difficulty=difficulty)
    for _ in range(8):
        take_turn(game, (0, 0), correct=False)

    assert {asked.text for asked in game.asked} == {f"Question {n}?" for n in numbers}


@pytest.mark.parametrize(
    ("how", "why"),
    [
        ({"mode": "chess"}, "unknown mode"),
        ({"seed": -1}, "seed"),
        ({"board": "blitz"}, "no option"),
        ({"difficulty": "hard"}, "no question fits"),
        ({"names": ("Ann", "ANN")}, "different names"),
        ({"names": ("Ann", " ")}, "a name is"),
        ({"names": ("Ann", "B" * 25)}, "a name is"),
        ({"names": ("Ann", "\x1b[2J")}, "a name is"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(how, why):
    with pytest.raises(BadValue, match=why):
        new_game(questions=pool(3), **how)


def test_the_result_counts_each_sides_answers_by_category():
    game = scripted(like={"category": "Fruit"})
    for cell, correct in [((0, 0), 1), ((1, 1), 0), ((0, 1), 1), ((1, 1), 1), ((0, 2), 1)]:
        take_turn(game, cell, correct)

    result = game.result()

    assert (result["winner"], result["rounds"], result["rows"]) == ("X", 5, ["XXX", ".O.", "..."])
    assert claimed_tallies(result, "X") == [("Fruit", 3, 3)]
    assert claimed_tallies(result, "O") == [("Fruit", 1, 2)]


@pytest.mark.parametrize(("resigner", "outcome"), [("X", "lost"), ("O", "won")])
def test_the_outcome_of_practice_is_the_players(resigner, outcome):
    game = scripted("vs-ai")
    assert game.result()["outcome"] == "stopped"
    game.tick([f"resign:{resigner}"])
    assert game.result()["outcome"] == outcome


@pytest.mark.parametrize(
    "flaw",
    [{"difficulty": "Easy"}, {"right": 4}, {"options": ("a", "")}, {"options": ("a", "b" * 2001)}],
)
def test_a_question_that_could_not_be_asked_or_replayed_is_refused_at_the_start(flaw):
    with pytest.raises(BadValue, match=r"'Question 9\?' is not a usable question"):
        new_game(questions=[*pool(3), question(9, **flaw)])
