"""A question's time, explanation, lines and picture, through import, export and import again."""

import json
from base64 import b64encode

import pytest

from tests.support.packs import dropped, picture_file, read, reasons
from triptych.trivia.question import Question
from triptych.trivia.readers import Dropped, export_records
from triptych.trivia.readers.json import exported

RED, BLUE = (picture_file(colour, kind="WEBP") for colour in ("red", "blue"))


def one(**fields):
    return read(json.dumps([{"question": "Q?", "answer": "a", "wrong": ["b"], **fields}]))


def test_everything_that_a_question_has_is_exported_and_comes_back():
    question = Question(
        "What does it print?\n\nif x:\n    print(1)",
        ("0", "1", "2"),
        2,
        seconds=45,
        explanation="Because <b> &amp; x.",
        picture=RED,
        fixed_order=True,
        junior=True,
    )
    [record] = export_records([question])
    again = read(json.dumps([record]))

    assert (record["seconds"], record["explanation"]) == (45, "Because <b> &amp; x.")
    assert record["picture"] == f"data:image/webp;base64,{b64encode(RED).decode()}"
    assert (again.questions, again.dropped) == ([question], [])


def test_a_shared_picture_is_repeated_unless_the_export_would_grow_too_large(monkeypatch):
    quiz = [Question("Q?", ("a", "b"), 0, picture=each) for each in (b"", RED, BLUE, RED)]
    in_full = export_records(quiz)
    monkeypatch.setattr(exported, "_MOST_REPEATED", len(RED))
    short = export_records(quiz)

    assert in_full[3]["picture"] == in_full[1]["picture"]
    assert short[3]["picture"] == "#/1/picture"
    assert read(json.dumps(short)).questions == quiz


@pytest.mark.parametrize(
    ("written", "seconds"),
    [
        (20, 20),
        ("20.0", 20),
        (" 20 Seconds", 20),
        ("45s", 45),
        ("1 min", 60),
        ("1,5 Minuten", 90),
        ("1m 30s", 90),
        ("1:30", 90),
        ("00:00:20", 20),
        ("30 秒", 30),
        ("2 минуты", 120),
        (0, 0),
        (" ", 0),
    ],
)
def test_a_time_is_read_as_people_write_it(written, seconds):
    reading = one(seconds=written)

    assert (reading.questions[0].seconds, reading.dropped) == (seconds, [])


@pytest.mark.parametrize(
    ("written", "seconds"), [(2, 5), ("15 min", 300), ("soon", 0), (-3, 0), ("9" * 400, 0)]
)
def test_a_time_that_cannot_be_kept_is_reported(written, seconds):
    reading = one(seconds=written)

    assert reading.questions[0].seconds == seconds
    assert list(dropped(reading).values()) == [[1]]


def test_lines_keep_their_indents_and_lose_stray_space():
    text = "  Which?  \r\n\r\n\r\n  if  x:\r  \ty\u200b()\n\n"

    assert one(question=text).questions[0].text == "Which?\n\nif x:\n  y()"


def test_a_long_explanation_is_cut_and_an_unknown_field_is_reported():
    reading = one(explanation="why " * 400, hint="Think")

    assert len(reading.questions[0].explanation) <= 1000
    assert [("hint" in what, "explanation" in what) for what in dropped(reading)] == [
        (True, False),
        (False, True),
    ]


def test_a_flag_that_is_neither_true_nor_false_skips_its_record():
    records = [
        {"question": "Q?", "answer": "a", "wrong": ["b"], "fixed_order": flag}
        for flag in (False, "maybe")
    ]

    assert "fixed_order" in reasons(read(json.dumps(records)))[1]


def test_a_loss_names_its_first_lines():
    assert str(Dropped("a title", [])) == "a title"
    assert str(Dropped("a hint", [4])) == "a hint (line 4)"
    assert str(Dropped("a hint", [*range(1, 9)])) == "a hint (lines 1, 2, 3, 4, 5 and 3 more)"
