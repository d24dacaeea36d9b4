"""`triptych results`. The server's storage is imported only when one of these commands runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from triptych.cli.arguments import AsJson, check_writable, write
from triptych.cli.output import complain, print_json, print_table
from triptych.core.errors import BadValue, TriptychError, quoted
from triptych.core.text import printable
from triptych.store.files import data_home

if TYPE_CHECKING:
    from triptych.online.server.storage.party_results import PartyResults
    from triptych.online.server.storage.visiting import VisitedDatabase
    from triptych.results.report import Report, Summary

results_app = typer.Typer(rich_markup_mode=None)

Id = Annotated[str, typer.Argument(metavar="ID", help="See `triptych results`.")]
DatabaseUrl = Annotated[
    str,
    typer.Option(
        "--database", metavar="URL", help="As given to `serve`.", envvar="TRIPTYCH_DATABASE",
        show_default=False,
    ),
]  # fmt: skip


@results_app.callback(invoke_without_command=True)
def results(context: typer.Context, as_json: AsJson = False, database: DatabaseUrl = "") -> None:
    """List, export or delete the results of parties."""
    context.obj = database
    if context.invoked_subcommand:
        if as_json:
            raise BadValue("--json is for the list of results")
        return
    from triptych.results.report import report_of, summary_of

    with _visiting(database) as visited:
        found = _results_in(visited).newest_first() if visited.has_results else []
    if as_json:
        print_json([_described(report_of(result)) for result in found])
    elif found:
        headings = ("ID", "Played", "Activity", "Pack", "Guests", "Right")
        print_table("Results", headings, (_table_row(summary_of(result)) for result in found))
    else:
        print("No results yet. Host a party with `triptych party`.")


@results_app.command()
def export(
    context: typer.Context,
    id: Id,
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False)],
    database: DatabaseUrl = "",
) -> None:
    """Write a result to an .xlsx or .csv file."""
    from triptych.results.exports import EXPORTS
    from triptych.results.report import report_of

    if (encode := EXPORTS.get(file.suffix.lower())) is None:
        raise BadValue(f"FILE must end in {' or '.join(EXPORTS)}, unlike {quoted(file.name)}")
    check_writable(file)
    with _visiting(context.obj or database, needed=id) as visited:
        result = _results_in(visited).find(id)
    write(file, encode(report_of(result)))
    print(printable(f"Wrote {file}."))


@results_app.command()
def remove(context: typer.Context, id: Id, database: DatabaseUrl = "") -> None:
    """Delete a result, with every answer in it."""
    with _visiting(context.obj or database, needed=id) as visited:
        _results_in(visited).remove(id, server_running=visited.server_running)
    print(f"Removed {id}.")


@contextmanager
def _visiting(url: str, needed: str | None = None) -> Iterator["VisitedDatabase"]:
    """Open the server's database. If a result is `needed`, it must have some."""
    from triptych.online.server.config import Config
    from triptych.online.server.storage.visiting import visiting

    config = Config(data_home())
    if not url and config.database_note.exists():
        complain("the last server here had a database elsewhere; give --database for its results")
    with visiting(url, config.database_file) as visited:
        if needed is not None and not visited.has_results:
            raise TriptychError(f"there is no result {quoted(needed)}; no party has been played")
        yield visited


def _results_in(database: "VisitedDatabase") -> "PartyResults":
    from triptych.online.server.storage.party_logs import PartyLogs
    from triptych.online.server.storage.party_results import PartyResults

    return PartyResults(database, PartyLogs(database, url=""))


def _described(report: "Report") -> dict[str, object]:
    summary = report.summary
    players = [
        {
            "name": guest.name, "points": guest.points, "right": guest.counts.right,
            "wrong": guest.counts.wrong, "unanswered": guest.counts.unanswered,
        }
        for guest in report.guests
    ]  # fmt: skip
    questions = [
        {
            "question": question.text, "answer": question.options[question.answer],
            "right": question.counts.right, "wrong": question.counts.wrong,
        }
        for question in report.questions
        if not question.void
    ]  # fmt: skip
    return {
        "id": summary.id, "activity": summary.activity,
        "played_at": msgspec.to_builtins(summary.played_at),
        "players": players, "questions": questions,
    }  # fmt: skip


def _table_row(summary: "Summary") -> list[str]:
    from triptych.results.columns import percent_right

    percent = percent_right(summary.counts)
    return [
        summary.id, f"{summary.played_at.astimezone():%Y-%m-%d %H:%M}",
        summary.activity_name + " (open)" * summary.under_way, printable(summary.title),
        f"{summary.guests:,}", "" if percent is None else f"{percent}%",
    ]  # fmt: skip
