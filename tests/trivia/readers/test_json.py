"""Open Trivia DB's JSON, and our own export."""

import json
from base64 import b64encode
from urllib.parse import quote, quote_plus

import pytest

from tests.support.packs import answers, marked, read, reasons, refused
from triptych.trivia.question import Question
from triptych.trivia.readers import export_records

SUM = Question("Is C++ 100% “new”?", ("No & yes", "1+1"), 0, "Science: Computers", "hard")


def record(question=SUM, encode=str):
    return {
        "type": encode("multiple"),
        "category": encode(question.category),
        "difficulty": encode(question.difficulty),
        "question": encode(question.text),
        "correct_answer": encode(question.answer),
        "incorrect_answers": [encode(option) for option in question.wrong],
    }


def in_base64(text):
    return b64encode(text.encode()).decode()


def in_entities(text):
    return "".join(char if char.isalnum() or char == " " else f"&#{ord(char)};" for char in text)


def bare(question, right, *wrong):
    return {"question": question, "correct_answer": right, "incorrect_answers": wrong}


@pytest.mark.parametrize(
    "whole", [{"response_code": 0, "results": [record()]}, {"results": [record()]}, [record()]]
)
def test_the_records_may_be_in_a_reply_an_object_or_a_bare_array(whole):
    assert read(json.dumps(whole)).questions == [SUM]


def test_a_comment_above_the_json_is_passed_over():
    assert read("// Saved on Monday\n" + json.dumps([record()])).questions == [SUM]


def test_replies_saved_one_after_another_are_all_read():
    assert read(json.dumps({"results": [record()]}) * 2).questions == [SUM, SUM]


@pytest.mark.parametrize("encode", [in_base64, quote, quote_plus, in_entities, str])
def test_each_encoding_is_found_and_covers_every_value(encode):
    assert read(json.dumps([record(encode=encode)])).questions == [SUM]


def test_category_difficulty_and_type_may_be_missing():
    assert read(json.dumps([bare("Up?", "a", "b")])).questions == [Question("Up?", ("a", "b"), 0)]


def test_a_code_other_than_zero_is_a_failure():
    assert "too many requests" in refused('{"response_code": 5, "results": []}')


def test_the_encoding_is_not_guessed_for_each_string():
    reading = read(json.dumps([bare("Is it so?", "True", "QUJD", "50%25", "a+b")]))

    assert marked(reading) == ["Is it so?: *True / QUJD / 50%25 / a+b"]


def test_a_damaged_record_does_not_change_the_encoding():
    good = record(encode=in_base64)
    lines = ",\n".join(map(json.dumps, [good, good | {"question": "cut?"}, good, 7]))
    reading = read(f"[\n{lines}]")

    assert reading.questions == [SUM, SUM]
    assert list(reasons(reading)) == [3, 5]


def test_text_is_unescaped_once_trimmed_and_keeps_its_tags():
    one = bare(" Hy&shy;phen&lrm; &amp;lt; this&nothing? ", "&lt;marquee&gt;</marquee>", "<b>")

    assert marked(read(json.dumps([one]))) == [
        "Hyphen &lt; this&nothing?: *<marquee></marquee> / <b>"
    ]


def test_numbers_and_truths_are_taken_as_text():
    assert answers(read(json.dumps([bare("When?", 1492, 1500), bare("So?", True, False)]))) == [
        "1492",
        "True",
    ]


def test_an_export_is_read_back_with_no_unescaping():
    question = Question("What is &amp; or %20?", ("&lt;", "<"), 0, "A &amp; B", "easy")
    exported = export_records([question])

    assert list(exported[0]) == ["question", "answer", "wrong", "category", "difficulty"]
    assert read(json.dumps(exported)).questions == [question]


def test_an_export_keeps_the_order_of_options_that_cite_others():
    question = Question("Which?", ("Red", "Blue", "A and B", "Neither"), 2)

    assert read(json.dumps(export_records([question]))).questions == [question]


@pytest.mark.parametrize(
    "options",
    [("Red", "Blue", "Both of the above", "Green"), ("Red", "Both of the above", "Blue", "Green")],
)
@pytest.mark.parametrize("right", [2, 3])
def test_export_does_not_change_what_stands_above_an_option(options, right):
    question = Question("Which?", options, right)

    assert read(json.dumps(export_records([question]))).questions == [question]
