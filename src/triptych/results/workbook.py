"""A result as an Excel workbook, with a sheet each for the guests, the questions and the grid."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import chain
from string import ascii_uppercase

from xlsxwriter import Workbook

from triptych.results import columns
from triptych.results.report import MARKS, Cell, Outcome, QuestionRow, Report
from triptych.results.sheet import Column, Sheet, Style

_TEXT: Style = {"text_wrap": True}
_NUMBER: Style = {"align": "center", "num_format": "#,##0"}
_SECONDS: Style = {"align": "center", "num_format": "0.0"}
_MARK: Style = {"align": "center"}
_BOLD: Style = {"bold": True}
_NAME: Style = {"bold": True, "align": "left"}
_VOID: Style = {"font_color": "#666666", "italic": True}
_STYLES: Mapping[Outcome, Style] = {
    "right": {"bg_color": "#C9F2DC", "font_color": "#0B5C36"},
    "wrong": {"bg_color": "#FFD5DC", "font_color": "#9C1730"},
    "unanswered": {"bg_color": "#E8EAF2", "font_color": "#4A5070"},
}
_BAR_COLOURS = ("#2FB877", "#E8506A", "#B4B9CF")  # for right, wrong and unanswered
_KEY = "✓ right, ✗ wrong, – unanswered, blank: not asked"
_MOST_BARS = 60
_ROWS_ABOVE_A_CHART = 8  # on one printed page
_LONGEST_GRID_HEADING = 60


def workbook_bytes(report: Report) -> bytes:
    """Return the .xlsx file."""
    summary = report.summary
    occasion = f"{summary.activity_name}, {summary.played_at.astimezone():%Y-%m-%d %H:%M}"
    with Workbook(file := BytesIO(), {"in_memory": True}) as book:
        book.set_properties({"subject": occasion})
        for add_sheet in (_add_guests, _add_questions, _add_grid):
            add_sheet(book, report)
        for worksheet in book.worksheets():
            worksheet.set_header(f"&L{summary.title[:100].replace('&', '&&')}&R{occasion}")
            worksheet.set_footer("&L&A&R&P / &N")
    return file.getvalue()


def _add_guests(book: Workbook, report: Report) -> None:
    name, *counts, total_time, average_time = columns.GUEST_HEADINGS
    table = [
        Column(name, 26, _NAME),
        *(Column(heading, len(heading) + 6, _NUMBER) for heading in counts),
        *(Column(heading, len(heading) + 4, _SECONDS) for heading in (total_time, average_time)),
    ]
    sheet = Sheet(book, "Guests", table, frozen=1)
    for guest in report.guests:
        sheet.add_row([guest.name, *columns.guest_figures(guest)])
    _finish_table(book, sheet, table, len(report.guests), "Each guest's answers")


def _add_questions(book: Workbook, report: Report) -> None:
    letters = ascii_uppercase[: max((len(each.options) for each in report.questions), default=0)]
    table = [
        Column("No.", 8, _NUMBER),
        Column("Question", 48, _TEXT | _BOLD),
        Column("Answer", 22, _TEXT),
        *(Column(h, len(h) + 6, _NUMBER) for h in ("Right (%)", "Right", "Wrong", "Unanswered")),
        Column("Average time (s)", 20, _SECONDS),
        *chain.from_iterable(
            (Column(f"Option {letter}", 20, _TEXT), Column(f"Chose {letter}", 12, _NUMBER))
            for letter in letters
        ),
    ]
    sheet = Sheet(book, "Questions", table, frozen=2)
    for question in report.questions:
        counts, answer = question.counts, question.options[question.answer]
        figures = (
            columns.percent_right(counts), counts.right, counts.wrong, counts.unanswered,
            columns.seconds_an_answer(question.time_ms, counts),
        )  # fmt: skip
        shown: Sequence[str | float | None] = figures
        if question.void:
            shown = "void", None, None, None, None
        values: list[str | float | None] = [question.number, question.text, answer, *shown]
        styles = [_VOID if question.void else {}] * len(values)
        for index, option in enumerate(zip(question.options, question.votes, strict=True)):
            values += option
            styles += [_STYLES["right"] | _BOLD if index == question.answer else {}] * 2
        sheet.add_row(values + [None] * (len(table) - len(values)), styles)
    _finish_table(book, sheet, table, report.summary.questions, "Questions, hardest first")


def _finish_table(
    book: Workbook, sheet: Sheet, table: Sequence[Column], counted: int, title: str
) -> None:
    """Add a filter, bars in the column of percentages, and a chart of the first `counted` rows."""
    sheet.add_filter()
    if not counted:
        return
    headings, bars = [column.heading for column in table], min(counted, _MOST_BARS)
    share, right = headings.index("Right (%)"), headings.index("Right")
    scale = {"min_type": "num", "min_value": 0, "max_type": "num", "max_value": 100}
    data_bar = {"type": "data_bar", "bar_color": "#A5E5C3", "bar_solid": True, **scale}
    sheet.worksheet.conditional_format(1, share, counted, share, data_bar)
    chart = book.add_chart({"type": "column", "subtype": "stacked"})
    for column, (mark, colour) in enumerate(zip(MARKS.values(), _BAR_COLOURS, strict=True), right):
        chart.add_series({
            "name": f"{mark} {headings[column]}", "fill": {"color": colour}, "gap": 50,
            "categories": sheet.span(0, bars), "values": sheet.span(column, bars),
        })  # fmt: skip
    title += f" (the first {bars})" * (bars < counted)
    chart.set_title({"name": title, "name_font": {"size": 13}})
    chart.set_x_axis({"name": headings[0], "interval_unit": 1})
    chart.set_y_axis({"major_gridlines": {"visible": True, "line": {"color": "#E8EAF2"}}})
    chart.set_legend({"position": "bottom"})
    chart.set_size({"width": 900, "height": 380})
    sheet.worksheet.set_h_pagebreaks([sheet.rows] * (sheet.rows > _ROWS_ABOVE_A_CHART))
    sheet.worksheet.insert_chart(sheet.rows + 1, 0, chart, {"description": title})


def _add_grid(book: Workbook, report: Report) -> None:
    questions = columns.grid_questions(report)
    table = [
        Column("Name", 26, _NAME),
        Column("Right (%)", 13, _NUMBER),
        *(Column(_shortened(columns.grid_heading(each)), 16, _MARK) for each in questions),
    ]
    sheet = Sheet(book, "Grid", table, frozen=2)
    for guest in report.guests:
        cells = columns.cells_by_number(guest)
        marks = ("".join(MARKS[cell.outcome] for cell in cells[q.number]) for q in questions)
        styles = (_grid_style(question, cells[question.number]) for question in questions)
        sheet.add_row([guest.name, columns.percent_right(guest.counts), *marks], [{}, {}, *styles])
    sheet.add_filter()
    sheet.worksheet.write_string(sheet.rows + 1, 0, _KEY)


def _grid_style(question: QuestionRow, cells: Sequence[Cell]) -> Style:
    """Colour a square of the grid by the guest's first response."""
    return _VOID if question.void or not cells else _STYLES[cells[0].outcome]


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_GRID_HEADING else f"{line[: _LONGEST_GRID_HEADING - 1]}…"
