"""Printing: JSON for programs, tables for people."""

import json
import sys
from collections.abc import Iterable, Sequence

from triptych.runs.figures import Result, figure_label, figure_text, outcome_text


def complain(message: str) -> None:
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"triptych: {line}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_result(result: Result, as_json: bool) -> None:
    if as_json:
        print_json(result)
        return
    print(f"{'Outcome':<8} {outcome_text(result)}")
    for key, value in result.items():
        if isinstance(value, int):
            print(f"{figure_label(key):<8} {figure_text(key, value)}")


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
    encoding = console.encoding
    print(captured.get().encode(encoding, "replace").decode(encoding), end="")
