"""The role of each column: what a reading reports, and how the user overrules it."""

import msgspec
import pytest

from tests.support.command import output, triptych
from tests.support.packs import answers, dropped, marked, offered, read, refused
from triptych.core.errors import BadValue
from triptych.store.packs import Packs
from triptych.trivia.readers import Choices, KeyMeaning, Role
from triptych.trivia.readers.columns import roles_named

TABLES = {
    "unused,question,option,option,key,explanation,category": (
        "No,Question,A,B,Answer,Why,Topic\n1,Red?,Io,Mars,B,It rusts.,Space"
    ),
    "question,option,option,key": "Red?,Io,Mars,2\nHot?,Sun,Io,1",
    "question,answer,wrong,seconds": "Question,Correct,Wrong,Time (min)\nRed?,Mars,Io,1",
    "question,answer": "Country,Capital\nPeru,Lima\nItaly,Rome",
    "question,option,tick,option,tick": "Red?,Io,0,Mars,1\nHot?,Sun,1,Io,0",
    "question,option,option": "Red?,Io,*Mars\nHot?,*Sun,Io",
    "question,option,key": "Question,Option,Correct\nRed?,Io,no\n,Mars,yes\nHot?,Sun,yes\n,Io,no",
    "key,option,option,question": "Correct,Option B,Option A,Question\nA,Io,Mars,Red?",
    "question,option,feedback,option,feedback,key": (
        "Question,A,Feedback A,B,Feedback B,Key\nRed?,Io,No.,Mars,Yes.,B"
    ),
}


@pytest.mark.parametrize(("roles", "text"), TABLES.items())
def test_a_reading_reports_roles_that_give_the_same_reading_again(roles, text):
    reading = read(text)
    again = read(text, columns=reading.columns, key=reading.key, header=reading.header)

    assert ",".join(reading.columns) == roles
    assert (again.questions, again.columns) == (reading.questions, reading.columns)


def test_roles_overrule_the_header():
    text = "Question,A,B,Answer,Explanation,French,Mine\nUp?,x,y,A,It is.,Haut?,B"
    reading = read(text, columns=roles_named("category,option,option,unused,unused,question,key"))

    assert marked(reading) == ["Haut?: x / *y"]
    assert (reading.questions[0].category, reading.questions[0].explanation) == ("Up?", "")
    assert list(dropped(reading)) == ["column D, 'Answer'", "column E, 'Explanation'"]


def test_roles_settle_a_table_that_would_be_asked_about():
    text = "Red?,Io,Mars,Sun,easy\nHot?,Mars,Sun,Io,hard"
    reading = read(text, columns=roles_named("question,unused,answer,wrong,difficulty"))

    assert marked(reading) == ["Red?: *Mars / Sun", "Hot?: *Sun / Io"]
    assert [each.difficulty for each in reading.questions] == ["easy", "hard"]


def test_an_unknown_role_is_left_to_the_reader():
    reading = read("Red?,Io,Mars,B,no\nHot?,Sun,Io,A,yes", columns=roles_named(",,,,fixed-order"))

    assert answers(reading) == ["Mars", "Sun"]
    assert [each.fixed_order for each in reading.questions] == [False, True]


def test_a_doubt_that_roles_leave_open_is_still_asked():
    text, roles = "Red?,Io,Mars,Sun,1", "question,option,option,option,key"

    assert f"--columns {roles} --key from-0" in refused(text, columns=roles_named(roles))
    assert answers(read(text, columns=roles_named(roles), key=KeyMeaning.FROM_0)) == ["Mars"]


@pytest.mark.parametrize(
    ("roles", "reason"),
    [
        ("question,question", "only one column can be the question"),
        ("question,answer,,key", "only one column can be the key or the answer"),
        ("question,option,option,tick", "each option column needs one tick column"),
        ("question,option,option,unused", "Which columns hold the right answer"),
        ("unused,option,option,key", "no column is the question"),
        ("question,unused,unused,unused", "no column is the key or the answer"),
        (",,,,category", "no column E"),
    ],
)
@pytest.mark.parametrize("header", ["", "Question,A,B,Answer\n"])
def test_roles_that_make_no_question_say_why(header, roles, reason):
    assert reason in refused(header + "Red?,Io,Mars,B", columns=roles_named(roles))


def test_roles_survive_json_and_a_strange_one_is_named():
    choices = Choices(columns=(Role.QUESTION, Role.UNKNOWN, Role.ANSWER))

    assert msgspec.json.decode(msgspec.json.encode(choices), type=Choices) == choices
    assert roles_named("Question, ,answer") == choices.columns
    with pytest.raises(BadValue, match="'clue'"):
        roles_named("clue")


QUIZ = [("Which is red?", "Mars", 1), ("Which is hot?", "Sun", 2), ("Which is wet?", "Earth", 1)]


@pytest.mark.parametrize(
    "row", ["{},{},30,{}", "{},{},Io,Titan,Ceres,{}", "{},*{},Io,Titan,Ceres,{}"]
)
def test_a_column_of_points_is_not_taken_for_the_key(row):
    text = "\n".join(row.format(*each) for each in QUIZ)
    first_is_right = [
        flags for flags, got in offered(text).items() if got == ["Mars", "Sun", "Earth"]
    ]

    assert first_is_right


def test_a_time_after_the_last_tick_is_no_option():
    reading = read(
        "Red?,Io,0,Mars,1,20\nHot?,Sun,1,Io,0,30\nWet?,Io,0,Earth,1,20", seconds_column=5
    )

    assert marked(reading)[0] == "Red?: Io / *Mars"


def test_wrong_answers_beside_an_unknown_heading_are_not_offered_as_right():
    reading = read("Question,Oikea,Wrong 1,Wrong 2\nRed?,Mars,Io,Sun\nHot?,Sun,Io,Mars")

    assert answers(reading) == ["Mars", "Sun"]


def test_the_first_tick_column_chooses_between_ticks_before_and_after_the_options():
    text = "Question,,A,,B,\nRed?,0,Io,1,Mars,0\nHot?,1,Sun,0,Io,1"

    assert sorted(offered(text).values()) == [["Io", "Io"], ["Mars", "Sun"]]


def test_a_number_may_be_the_second_of_two_options():
    text = "Moons of Venus?,None,5,A\nMoons of Mars?,None,2,B\nMoons of Earth?,None,1,B"

    assert answers(read(text)) == ["None", "2", "1"]


def test_the_import_command_takes_roles(tmp_path, triptych_home):
    (file := tmp_path / "quiz.csv").write_text("Io,Mars,Red?\nIo,Sun,Hot?")
    output(triptych("packs", "import", file, "--columns", "wrong,answer,question"))

    assert [each.answer for each in Packs(triptych_home).questions("quiz")] == ["Mars", "Sun"]
