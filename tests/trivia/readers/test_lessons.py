"""Bugs that other quiz programs have had. The dealer's tests have lessons 1 to 4, and 7."""

import json

from benchmarks.packs import csv_bytes
from tests.support.packs import answers, marked, read, reasons, refused
from triptych.trivia.readers import export_records


def opentdb(question, right, *wrong):
    return json.dumps([{"question": question, "correct_answer": right, "incorrect_answers": wrong}])


def test_lesson_5_the_right_answer_is_unescaped_like_the_wrong_ones():
    reading = read(opentdb("Who&#039;s Irish?", "O&#039;Neill", "D&#039;Arcy"))

    assert marked(reading) == ["Who's Irish?: *O'Neill / D'Arcy"]


def test_lesson_6_every_entity_is_known():
    reading = read(opentdb("Is &pi; rad 180&deg;?", "&Ouml;&szlig; &frac12;", "&#x2603;"))

    assert marked(reading) == ["Is π rad 180°?: *Öß ½ / ☃"]


def test_lesson_8_each_line_has_its_own_encoding():
    data = "#Q In €?\n".encode() + "^ £5 or €6\n".encode("cp1252") + "A £5 or €6\nB ¥7".encode()

    assert marked(read(data)) == ["In €?: *£5 or €6 / ¥7"]


def test_lesson_9_a_bom_does_not_hide_the_first_heading():
    data = csv_bytes([["Correct", "Question", "A", "B"], ["B", "Up?", "x", "y"]], ",", "utf-8-sig")

    assert marked(read(data)) == ["Up?: x / *y"]


def test_lesson_10_a_comma_in_an_answer_survives_import_export_and_import():
    first = read(csv_bytes([["Where?", 'Paris, "Texas"', "Rome, Georgia", "A"]]))
    again = read(json.dumps(export_records(first.questions)))

    assert marked(first) == marked(again) == ['Where?: *Paris, "Texas" / Rome, Georgia']


def test_lesson_11_an_escaped_equals_sign_is_text_and_no_failure_lacks_a_reason():
    assert marked(read(r"Is 1 \= 1? {=1 \= 1 ~1 \= 2}")) == ["Is 1 = 1?: *1 = 1 / 1 = 2"]
    assert "line 1: no answer is marked as right" in refused(r"Well? {~1 \= 1 ~1 \= 2}")


def test_lesson_12_one_faulty_question_does_not_halt_the_rest():
    reading = read("""
        Question,A,B,Answer
        One?,x,y,A
        "Two, with a quote left open?,x,y,A
        Three?,x,y,Z
        Four?,x,"y",B
    """)

    assert answers(reading) == ["x", "y"]
    assert list(reasons(reading)) == [3, 4]
