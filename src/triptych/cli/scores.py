"""`triptych scores`."""

import csv
import sys
from contextlib import closing
from io import StringIO
from pathlib import Path
from typing import Annotated

import typer

from triptych.cli.arguments import AsJson, check_writable, write
from triptych.cli.games import extras
from triptych.cli.leaderboards import Row
from triptych.cli.output import complain, print_json, print_table
from triptych.core.errors import BadValue
from triptych.core.options import spelling
from triptych.core.text import is_formula, printable
from triptych.runs.registry import GAMES
from triptych.store.files import data_home
from triptych.store.records import Records

_FIRST_COLUMNS = ("game", "mode", "options", "rank")


def scores(
    as_json: AsJson = False,
    sheet: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Write CSV; - prints it.")
    ] = None,
) -> None:
    """Show the leaderboards."""
    if as_json and sheet:
        raise BadValue("give --json or --csv, but not both")
    with closing(Records(data_home(), complain)) as records:
        boards = [
            board for game in GAMES.values() for board in extras(game).leaderboards(records, game)
        ]
    rows = [row for board in boards for row in board.rows]
    if as_json:
        print_json(rows)
    elif sheet == Path("-"):
        sys.stdout.buffer.write(_as_csv(rows).encode())
    elif sheet:
        check_writable(sheet)
        write(sheet, _as_csv(rows).encode("utf-8-sig"))  # Excel needs the mark
    elif rows:
        for board in boards:
            print_table(board.title, board.columns, board.cells)
    else:
        print("No records yet. Finish a run to set one.")


def _as_csv(rows: list[Row]) -> str:
    """Write rows as CSV. Text is quoted, and gets an apostrophe if it could pass for a formula."""
    columns = list(dict.fromkeys([*_FIRST_COLUMNS, *(key for row in rows for key in row)]))
    text = StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(key)) for key in columns] for row in rows)
    return text.getvalue()


def _cell(value: object) -> int | str:
    if type(value) is int:
        return value
    if isinstance(value, dict):
        value = " ".join(f"{key}={spelling(each)}" for key, each in value.items())
    text = "" if value is None else printable(str(value))
    return f"'{text}" if is_formula(text) else text
