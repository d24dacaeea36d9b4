"""Workbooks in which bold or a colour marks the right answer, or sets off the header."""

import re

import pytest

from benchmarks.packs import sheet_xml, xlsx_bytes
from tests.support.packs import answers, marked, offered, read, reasons, refused

PLAIN, BOLD, GREEN, RED, GREEN_INK, UNDERLINED, LIME, WHITE = range(8)
FONTS = ['<color theme="1"/>', "<b/>", '<b val="0"/><color rgb="FF00B050"/>', "<u/>"]
COLOURS = ["FF00B050", "FFFF0000", "FF92D050", "FFFFFFFF"]
STYLES = (
    f"<styleSheet><fonts>{''.join(f'<font>{font}</font>' for font in FONTS)}</fonts><fills><fill/>"
    + "".join(
        f'<fill><patternFill patternType="solid"><fgColor rgb="{rgb}"/></patternFill></fill>'
        for rgb in COLOURS
    )
    + "</fills><cellXfs>"
    + "".join(
        f'<xf fontId="{font}" fillId="{fill}"/>'
        for font, fill in [(0, 0), (1, 0), (0, 1), (0, 2), (2, 0), (3, 0), (0, 3), (0, 4)]
    )
    + "</cellXfs></styleSheet>"
)
HEADER = ["Question", "A", "B", "C"]
ROWS = [
    ["Which planet is red?", "Venus", "Mars", "Saturn"],
    ["Which organ filters blood?", "Kidney", "Lung", "Skin"],
    ["Which metal is a liquid?", "Iron", "Zinc", "Mercury"],
]
ANSWERS = ["Mars", "Kidney", "Mercury"]


def workbook(rows, style_of):
    """A workbook in which each cell has the style that `style_of` gives for its text."""
    cell = r'( t="inlineStr"><is><t>)([^<]*)'
    xml = re.sub(cell, lambda found: f' s="{style_of(found[2])}"{found[0]}', sheet_xml(rows))
    return xlsx_bytes({"S": xml}, {"xl/styles.xml": STYLES})


@pytest.mark.parametrize("header", [[], [HEADER], [["Kysymys", "Eka", "Toka", "Kolmas"]]])
@pytest.mark.parametrize(
    ("right", "wrong", "question"),
    [
        (BOLD, PLAIN, PLAIN),
        (BOLD, PLAIN, BOLD),
        (GREEN, WHITE, BOLD),
        (GREEN, RED, PLAIN),
        (GREEN_INK, PLAIN, PLAIN),
        (UNDERLINED, PLAIN, PLAIN),
    ],
)
def test_a_format_may_mark_the_right_option(header, right, wrong, question):
    def style_of(text):
        if any(text in row for row in header):
            return BOLD
        return right if text in ANSWERS else question if "?" in text else wrong

    assert marked(read(workbook(header + ROWS, style_of))) == [
        "Which planet is red?: Venus / *Mars / Saturn",
        "Which organ filters blood?: *Kidney / Lung / Skin",
        "Which metal is a liquid?: Iron / Zinc / *Mercury",
    ]


def test_the_shade_may_vary_and_a_row_with_no_mark_or_two_is_skipped():
    rows = [HEADER, *ROWS * 100, ["None?", "p", "q", "r"], ["Both?", "Mars", "Kidney", "r"]]
    shades = {"Mars": GREEN, "Kidney": LIME, "Mercury": GREEN}
    reading = read(workbook(rows, lambda text: shades.get(text, PLAIN)))

    assert answers(reading) == ANSWERS * 100
    assert "no answer is marked" in reasons(reading)[302]
    assert "2 answers" in reasons(reading)[303]


def test_a_key_counts_for_more_than_a_format():
    rows = [[*HEADER, "Answer"], *([*row, "A"] for row in ROWS)]

    assert answers(read(workbook(rows, lambda text: BOLD * (text in ANSWERS)))) == [
        "Venus",
        "Kidney",
        "Iron",
    ]


def test_a_format_that_keeps_to_one_column_may_be_decoration():
    data = workbook([HEADER, *ROWS], lambda text: BOLD * (text in ("Venus", "Kidney", "Iron")))

    assert ["Venus", "Kidney", "Iron"] in offered(data).values()


def test_two_colours_on_two_options_do_not_say_which_is_right():
    rows = [HEADER[:3], ["Red?", "Venus", "Mars"], ["An organ?", "Kidney", "Iron"]]
    colours = {"Mars": GREEN, "Kidney": GREEN, "Venus": RED, "Iron": RED}

    assert "2 answers are marked" in refused(workbook(rows, lambda text: colours.get(text, PLAIN)))


@pytest.mark.parametrize("style", [BOLD, GREEN])
def test_a_first_row_in_its_own_format_may_be_a_header(style):
    rows = [["Maa", "Kaupunki"], ["Suomi", "Helsinki"], ["Norja", "Oslo"]]

    assert offered(workbook(rows, lambda text: style * (text in rows[0]))) == {
        "--header yes": ["Helsinki", "Oslo"],
        "--header no": ["Kaupunki", "Helsinki", "Oslo"],
    }
    assert len(read(workbook(rows, lambda text: style)).questions) == 3
