"""One sheet of a workbook, written so that text stays text."""

from collections.abc import Sequence
from dataclasses import dataclass

from xlsxwriter import Workbook

Style = dict[str, object]  # XlsxWriter's properties of a format

_PLAIN: Style = {"valign": "vcenter", "bottom": 1, "bottom_color": "#D9DCEB"}
_HEADING: Style = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#1E2545", "text_wrap": True}
_LINE_POINTS = 15
_MOST_LINES = 12


@dataclass(frozen=True, slots=True)
class Column:
    """A column's heading, its width in characters, and the style of its cells."""

    heading: str
    width: float
    style: Style


class Sheet:
    """A table whose headings stay in view, on the screen and on each printed page."""

    def __init__(self, book: Workbook, name: str, columns: Sequence[Column], frozen: int) -> None:
        """Add the sheet and write its headings. The first `frozen` columns stay in view too."""
        self.worksheet, self.rows = book.add_worksheet(name), 0
        self._book, self._columns = book, columns
        self._formats: dict[frozenset[tuple[str, object]], object] = {}
        for index, column in enumerate(columns):
            self.worksheet.set_column(index, index, column.width)
        self.add_row([column.heading for column in columns], [_HEADING] * len(columns))
        self.worksheet.freeze_panes(1, frozen)
        self.worksheet.hide_gridlines(2)
        self.worksheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        self.worksheet.repeat_rows(0)
        self.worksheet.repeat_columns(0)
        self.worksheet.set_landscape()
        self.worksheet.set_margins(left=0.4, right=0.4)
        self.worksheet.set_print_scale(70)

    def add_row(self, values: Sequence[str | float | None], styles: Sequence[Style] = ()) -> None:
        """Write the next row. `styles` add to those of the first columns."""
        lines = 1
        for index, (value, column) in enumerate(zip(values, self._columns, strict=True)):
            style = {**_PLAIN, **column.style, **(styles[index] if index < len(styles) else {})}
            self._write(index, value, style)
            if isinstance(value, str) and style.get("text_wrap"):
                per_line = int(column.width) - 2
                lines = max(lines, sum(len(line) // per_line + 1 for line in value.split("\n")))
        self.worksheet.set_row(self.rows, min(lines, _MOST_LINES) * _LINE_POINTS + 5)
        self.rows += 1

    def add_filter(self) -> None:
        """Let the reader sort and filter the rows so far."""
        self.worksheet.autofilter(0, 0, self.rows - 1, len(self._columns) - 1)

    def span(self, column: int, rows: int) -> list[object]:
        """Return the first cells under a heading, as a chart names them."""
        return [self.worksheet.name, 1, column, rows, column]

    def _write(self, column: int, value: str | float | None, style: Style) -> None:
        if isinstance(value, str):
            style = {**style, "quote_prefix": True}  # so it is still text after an edit
        if (key := frozenset(style.items())) not in self._formats:
            self._formats[key] = self._book.add_format(style)
        row, format = self.rows, self._formats[key]
        if value is None or value == "":
            self.worksheet.write_blank(row, column, None, format)
        elif not isinstance(value, str):
            self.worksheet.write_number(row, column, value, format)
        elif value.startswith("<r>"):  # which `write_string` can take for its own XML
            self.worksheet.write_rich_string(row, column, "<", "r", value[2:], format)
        else:
            self.worksheet.write_string(row, column, value, format)
