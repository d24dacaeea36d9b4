"""Quizzes in Word documents."""

from io import BytesIO

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import RGBColor

from benchmarks.packs import zip_bytes
from tests.support.packs import marked, picture_file, read, reasons, refused
from tests.trivia.readers.test_worksheets import BOTH
from triptych.trivia.readers import limits

QUIZ = (("Which is red?", ("Io", "Mars", "Sun"), 1), ("Which is hot?", ("Ice", "Snow", "Fire"), 2))
EMPHASES = {
    "bold": lambda font: setattr(font, "bold", True),
    "underlined": lambda font: setattr(font, "underline", True),
    "highlighted": lambda font: setattr(font, "highlight_color", WD_COLOR_INDEX.YELLOW),
    "coloured": lambda font: setattr(font.color, "rgb", RGBColor(255, 0, 0)),
}


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def numbered_document():
    """A document whose list 90 is numbered 1., 2. and, one level down, a), b)."""
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (kind, text) in enumerate([("decimal", "%1."), ("lowerLetter", "%2)")])
    )
    document.part.numbering_part.element.extend([
        parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'),
        parse_xml(f'<w:num {nsdecls("w")} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'),
    ])  # fmt: skip
    return document


def add_item(document, text, depth):
    paragraph = document.add_paragraph(text)
    numbering = paragraph._p.get_or_add_pPr().get_or_add_numPr()
    numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = depth, 90
    return paragraph


def with_table(rows):
    document = docx.Document()
    document.add_heading("Science")
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return document


def test_automatic_numbers_and_letters_meet_a_key_at_the_end():
    document = numbered_document()
    document.add_heading("Science")
    for question, options, _ in QUIZ:
        add_item(document, question, 0)
        for option in options:
            add_item(document, option, 1)
    document.add_paragraph("Answers: 1b, 2c")

    assert marked(read(saved(document))) == BOTH


@pytest.mark.parametrize("kind", EMPHASES)
def test_an_emphasised_option_is_the_answer(kind):
    document = numbered_document()
    for question, options, right in QUIZ:
        add_item(document, question, 0).runs[0].bold = True
        for index, option in enumerate(options):
            paragraph = add_item(document, "", 1)
            for part in (option[:1], option[1:]):  # Word splits runs wherever it likes
                font = paragraph.add_run(part).font
                if index == right:
                    EMPHASES[kind](font)
    reading = read(saved(document))

    assert marked(reading) == BOTH
    assert kind in reading.notes[0]


def test_a_bold_option_among_several_on_a_line():
    document = docx.Document()
    for question, options, right in QUIZ:
        paragraph = document.add_paragraph(f"{question}\n")
        for index, option in enumerate(options):
            paragraph.add_run(f"{'ABC'[index]}. {option}\t").bold = index == right

    assert marked(read(saved(document))) == BOTH


def test_one_stressed_word_is_no_answer():
    document = docx.Document()
    document.add_paragraph("Up?\nA. It is always so\nB. It is ").add_run("never").bold = True

    assert "no option is marked" in refused(saved(document))


def test_a_picture_a_superscript_and_an_equation():
    document = docx.Document()
    document.add_paragraph("1. Which is 10").add_run("2").font.superscript = True
    document.add_picture(BytesIO(picture_file()))
    document.add_paragraph("*A. 100\nB. 102")
    fraction = (
        "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f>"
    )
    equation = parse_xml(f"<m:oMath {nsdecls('m')}>{fraction}</m:oMath>")
    document.add_paragraph("2. What is ")._p.append(equation)
    document.add_paragraph("*A. 0.5\nB. 12")
    reading = read(saved(document))

    assert marked(reading) == ["Which is 10²: *100 / 102"]
    assert reading.questions[0].picture[8:12] == b"WEBP"
    assert "an equation" in reasons(reading)[4]


HEADED = [
    ["Question", "A", "B", "C", "Answer"],
    *([question, *options, "ABC"[right]] for question, options, right in QUIZ),
]


@pytest.mark.parametrize(
    "rows",
    [
        HEADED,
        [
            ["No.", "Question", "Answer"],
            ["1", "Which is red?\nA. Io\nB. Mars\nC. Sun", "B"],
            ["2", "Which is hot?\nA. Ice\nB. Snow\nC. Fire", "C"],
        ],
        [
            ["1.", "Which is red?"], ["A", "Io"], ["B", "*Mars"], ["C", "Sun"],
            ["2.", "Which is hot?"], ["A", "Ice"], ["B", "Snow"], ["C", "*Fire"],
        ],
    ],
)  # fmt: skip
def test_questions_in_a_table(rows):
    assert marked(read(saved(with_table(rows)))) == BOTH


@pytest.mark.parametrize("key_column", [False, True])
def test_bold_cells_mark_the_answers_only_if_they_move(key_column):
    document = with_table([row[: 4 + key_column] for row in HEADED])
    for row, (*_, right) in enumerate(QUIZ, 1):
        document.tables[0].cell(row, 4 if key_column else 1 + right).paragraphs[0].runs[
            0
        ].bold = True

    assert marked(read(saved(document))) == BOTH


def test_a_picture_in_a_table_goes_with_its_row():
    document = with_table(HEADED)
    run = document.tables[0].cell(2, 0).paragraphs[0].add_run()
    run.add_picture(BytesIO(picture_file()))

    assert [bool(each.picture) for each in read(saved(document)).questions] == [False, True]


@pytest.mark.parametrize(
    ("limit", "words"),
    [("MOST_UNPACKED_BYTES", "MB unpacked"), ("MOST_WORD_ELEMENTS", "elements")],
)
def test_a_document_past_a_limit_is_refused(monkeypatch, limit, words):
    monkeypatch.setattr(limits, limit, 1000)

    assert words in refused(saved(with_table(HEADED)))


def test_a_damaged_document_is_refused():
    assert "damaged" in refused(zip_bytes({"word/document.xml": "<w:document"}))
    assert "damaged" in refused(saved(with_table(HEADED))[:-2000])
