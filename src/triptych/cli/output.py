"""Printing: JSON for programs, tables for people."""

import json
import sys
from collections.abc import Iterable, Sequence

from triptych.core.record import Result
from triptych.core.text import printable
from triptych.runs.figures import figure_label, figure_text, name_of, outcome_text
from triptych.runs.registry import GAMES, Playable


def complain(message: str) -> None:
    """Print one line on standard error."""
    print(f"triptych: {printable(message)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_result(played: Playable, as_json: bool, extra: Result | None = None) -> None:
    """Print a run's figures, and any `extra` ones, as JSON or as labelled lines."""
    result, run = {**played.result(), **(extra or {})}, played.record()
    if as_json:
        print_json(result)
        return
    game = GAMES[run.game]
    rows = {"Outcome": outcome_text(game.modes[run.mode], result)}
    for key, value in result.items():
        if key in game.wording:
            rows[figure_label(key)] = game.wording[key](value)
        elif type(value) is int:
            rows[figure_label(key)] = name_of(result, key) or figure_text(key, value)
        elif isinstance(value, list):
            rows[figure_label(key)] = (", " if " " in "".join(value) else " ").join(value)
        elif key == "winner":
            rows[figure_label(key)] = str(value or "Nobody")
    width = max(map(len, rows)) + 1
    for label, text in rows.items():
        print(f"{label:<{width}} {text}")


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*row)
    console = Console(markup=False, emoji=False, highlight=False)
    with console.capture() as captured:
        console.print(table)
    print(captured.get(), end="")
