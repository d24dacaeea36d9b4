"""`triptych scores`."""

import csv
import sys
from contextlib import closing
from io import StringIO
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from triptych.cli import duel_scores
from triptych.cli.arguments import AsJson, check_writable, write
from triptych.cli.output import complain, print_json, print_table
from triptych.core.errors import BadValue
from triptych.core.options import spelling
from triptych.core.text import printable
from triptych.runs.figures import figure_label, headline, main_figure, number, outcome_text
from triptych.runs.registry import GAMES
from triptych.store.files import data_home
from triptych.store.records import Records, RunRecord

Row = dict[str, object]

_FIRST_COLUMNS = ("game", "mode", "options", "rank")
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # some spreadsheets take the wide forms too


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
        boards = records.leaderboards()
        duels = duel_scores.leaderboards(records)
    rows = [_row(records, entry, rank) for board in boards for rank, entry in enumerate(board, 1)]
    rows += duel_scores.as_entries(duels)
    if as_json:
        print_json(rows)
    elif sheet == Path("-"):
        sys.stdout.buffer.write(_as_csv(rows).encode())
    elif sheet:
        check_writable(sheet)
        write(sheet, _as_csv(rows).encode("utf-8-sig"))  # Excel needs the mark
    elif rows:
        for board in boards:
            _print_board(board)
        duel_scores.print_tables(duels)
    else:
        print("No records yet. Finish a run to set one.")


def _as_csv(rows: list[Row]) -> str:
    """All text is quoted, and any that could be taken for a formula gets an apostrophe first."""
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
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _row(records: Records, entry: RunRecord, rank: int) -> Row:
    return {
        "game": entry.game,
        "mode": entry.mode,
        "options": entry.options,
        "rank": rank,
        **entry.result,
        "seed": entry.seed,
        "played_at": msgspec.to_builtins(entry.played_at),
        "replay": str(records.path(entry)),
    }


def _print_board(board: list[RunRecord]) -> None:
    info, options = board[0].info, board[0].info.describe(board[0].options)
    print_table(
        f"{GAMES[board[0].game].name}: {info.name}, {options}".removesuffix(", "),
        ("#", figure_label(main_figure(info)), "Lines", "Pieces", "Outcome", "Played"),
        (
            (
                str(rank),
                headline(info, entry.result),
                str(number(entry.result, "lines")),
                str(number(entry.result, "pieces")),
                outcome_text(info, entry.result),
                f"{entry.played_at.astimezone():%Y-%m-%d %H:%M}",
            )
            for rank, entry in enumerate(board, 1)
        ),
    )
