"""The workbook and the CSV file, as other programs read them back."""

import csv
from io import BytesIO, StringIO
from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from tests.support.party import Evening
from tests.support.results import last_report, last_result, lesson
from triptych.party import inputs
from triptych.party.quiz import QuizSettings
from triptych.results.csv_file import csv_bytes
from triptych.results.report import report_of
from triptych.results.workbook import workbook_bytes

VALUES = [
    "=1+1", "-5", "007", "1/2", "+SUM(A1)", "@home", "\uff1d1+1", "1e5", "12:30", "3 PM", "Jan 2",
    "2 september", "50%", "$5", "(5)", "TRUE", "#N/A", "#div/0!", "123456789012",
]  # fmt: skip
WORDS = [
    "Zoë 王", "Ben 10", "May", 'a,"b"', "{=A1}", "p1", "<r>&</r>", "http://x.test", "_x0041_", "12",
    "0", "#1", "#winner", "🐱7", "<3",
]  # fmt: skip


def sheets(report):
    book = CalamineWorkbook.from_filelike(BytesIO(workbook_bytes(report)))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def rows(report):
    return list(csv.reader(StringIO(csv_bytes(report).decode("utf-8-sig"), newline="")))


def report_full_of(text):
    """The lesson, with that text for its title, Ann's name, and its first question and options."""
    result = last_result(lesson())
    first, *rest = result.questions
    card = replace(
        first.card, question=replace(first.card.question, text=text, options=(text,) * 4)
    )
    questions = replace(first, card=card), *rest
    return report_of(replace(result, title=text, guests=(text, "Ben", "Cat"), questions=questions))


def test_the_workbook_has_the_guests_the_questions_and_the_grid():
    book = sheets(last_report(lesson()))

    assert list(book) == ["Guests", "Questions", "Grid"]
    assert book["Guests"][3] == ["Cat", 2, 950, 1, 1, 1, 33, 4, 2]
    hardest = book["Questions"][1]
    assert hardest[:8] == [2, "Question 2?", "yes 2", 33, 1, 1, 1, 2]
    votes = dict(zip(hardest[8::2], hardest[9::2], strict=True))
    assert votes == {"yes 2": 1, "no 2": 1, "nope 2": 0, "not 2": 0}
    assert book["Grid"][:4] == [
        ["Name", "Right (%)", "Q1: Question 1?", "Q2: Question 2?", "Q3: Question 3?"],
        ["Ann", 100, "✓", "✓", "✓"],
        ["Ben", 33, "✗", "✗", "✓"],
        ["Cat", 33, "✓", "–", "✗"],
    ]


def test_the_workbook_has_charts_and_frozen_headings_and_no_formula():
    with ZipFile(BytesIO(workbook_bytes(report_full_of("=1+1")))) as archive:
        assert {"xl/charts/chart1.xml", "xl/charts/chart2.xml"} <= set(archive.namelist())
        for number in 1, 2, 3:
            sheet = archive.read(f"xl/worksheets/sheet{number}.xml")
            assert b'state="frozen"' in sheet
            assert b"<f>" not in sheet


@pytest.mark.parametrize("text", VALUES + WORDS)
def test_text_stays_text_in_the_workbook(text):
    book = sheets(report_full_of(text))

    assert book["Guests"][1][0] == book["Grid"][1][0] == text
    assert book["Questions"][2][1:3] == book["Questions"][2][8:12:2] == [text, text]


def test_the_csv_has_a_row_for_each_guest_with_what_they_chose():
    report = last_report(lesson())

    assert csv_bytes(report).startswith(b'\xef\xbb\xbf"Name","Place","Points","Right","Wrong",')
    assert rows(report)[3] == [
        "Cat", "2", "950", "1", "1", "1", "33", "4.0", "2.0", "✓ yes 1", "– no answer", "✗ no 3",
    ]  # fmt: skip


@pytest.mark.parametrize("text", VALUES + WORDS)
def test_in_the_csv_a_name_that_a_spreadsheet_would_change_gets_an_apostrophe(text):
    headings, first, *_ = rows(report_full_of(text))

    assert first[0] == ("'" if text in VALUES else "") + text
    assert (headings[9], first[9]) == (f"Q1: {text}", f"✓ {text}")


def test_a_name_stays_in_one_cell_where_a_semicolon_parts_them():
    text = csv_bytes(report_full_of("Ann;=1+1")).decode("utf-8-sig")

    _, first, *_ = csv.reader(StringIO(text, newline=""), delimiter=";")

    assert first[0].startswith("Ann;=1+1")


def test_a_void_question_is_marked_in_both():
    evening = lesson()
    evening.host(inputs.Void(1))
    report = last_report(evening)

    assert sheets(report)["Questions"][3][:5] == [1, "Question 1?", "yes 1", "void", ""]
    assert sheets(report)["Grid"][0][2] == rows(report)[0][9] == "Q1 (void): Question 1?"
    assert rows(report)[1][9] == "(void) yes 1"


def test_a_result_with_no_answers_has_only_headings():
    evening = Evening()
    evening.start(QuizSettings())
    report = last_report(evening)

    assert len(rows(report)) == len(sheets(report)["Guests"]) == 1
