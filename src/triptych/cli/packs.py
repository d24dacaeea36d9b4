"""`triptych packs`. The readers are imported by the commands that need them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from triptych.cli.arguments import AsJson
from triptych.cli.output import print_json, print_table
from triptych.core.errors import TriptychError, quoted, unknown
from triptych.core.text import printable
from triptych.store.files import cause, data_home
from triptych.store.packs import NameTaken, PackInfo, Packs, default_name, read_file
from triptych.trivia.question import DIFFICULTIES, Question

if TYPE_CHECKING:
    from triptych.trivia.readers import Choices

packs_app = typer.Typer(help="Import and manage Duel's question packs.", rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Name = Annotated[str, typer.Argument(metavar="NAME")]
_PREVIEWED = 5  # questions
_CHARACTERS_SHOWN = 20


def _choice(flag: str, metavar: str, help_text: str) -> object:
    return typer.Option(flag, metavar=metavar, help=help_text)


@packs_app.command("import")
def import_(
    file: File,
    name: Annotated[str | None, _choice("--name", "NAME", "By default, the file's name.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a pack so named.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Preview; save nothing.")] = False,
    key: Annotated[
        str | None,
        _choice("--key", "MEANING", "What a table's key is: letter, from-1, from-0, text, answer."),
    ] = None,
    question_column: Annotated[
        str | None, _choice("--question-column", "COLUMN", "A letter, or a number from 1.")
    ] = None,
    option_columns: Annotated[
        str | None, _choice("--option-columns", "COLUMNS", "Such as B-E or B,D; none to borrow.")
    ] = None,
    key_column: Annotated[
        str | None, _choice("--key-column", "COLUMN", "The one that gives the right answer.")
    ] = None,
    sheet: Annotated[str | None, _choice("--sheet", "NAME", "A sheet of a workbook.")] = None,
    as_json: AsJson = False,
) -> None:
    """Make a pack from a quiz file. Its format is found from its content."""
    packs = Packs(data_home())
    choices = _choices(key, question_column, option_columns, key_column, sheet)
    try:
        name = packs.check_name(
            default_name(file) if name is None else name, replace=replace or dry_run
        )
    except NameTaken as error:
        raise TriptychError(f"{error}; use --replace, or another --name") from None
    reading = read_file(file, choices)
    warnings = _font_warnings(reading.questions)
    if not dry_run:
        packs.add(name, reading.questions, replace=replace)

    taken, skipped = len(reading.questions), reading.skipped
    if as_json:
        print_json({
            "name": name,
            "format": reading.format,
            "saved": not dry_run,
            "taken": taken,
            "skipped": msgspec.to_builtins(skipped),
            "notes": reading.notes,
            "warnings": warnings,
        })  # fmt: skip
        return
    count = f"{taken:,} question{'s' * (taken != 1)}"
    verb = "Would import" if dry_run else "Imported"
    _say(f"{verb} {count} ({reading.format}) as {quoted(name, 50)}; {len(skipped):,} skipped.")
    for skip in skipped:
        _say(f"  line {skip.line}: {skip.reason}")
    for note in reading.notes:
        _say(f"Note: {note}")
    for warning in warnings:
        _say(f"Warning: {warning}")
    if dry_run:
        _preview(reading.questions[:_PREVIEWED])


@packs_app.command("list")
def list_(as_json: AsJson = False) -> None:
    """List the packs."""
    listed = Packs(data_home()).list()
    if as_json:
        print_json([_described(info) for info in listed])
        return
    print_table(
        "Question packs",
        ("Name", "Questions", *map(str.title, DIFFICULTIES), "Categories"),
        (_table_row(info) for info in listed if not info.trouble),
    )
    for info in listed:
        if info.trouble:
            _say(f"The pack {quoted(info.name, 50)} cannot be used: {info.trouble}.")


@packs_app.command()
def export(name: Name) -> None:
    """Print a pack as JSON, which `import` reads back."""
    from triptych.trivia.readers import export_records

    print_json(export_records(Packs(data_home()).questions(name)))


@packs_app.command()
def remove(name: Name) -> None:
    """Delete a pack."""
    Packs(data_home()).remove(name)
    _say(f"Removed {quoted(name, 50)}.")


@packs_app.command()
def template(file: File) -> None:
    """Write a CSV file to fill in and import."""
    from triptych.trivia.readers import template_bytes

    try:
        with file.open("xb") as new:  # the one that is there may be an evening's typing
            new.write(template_bytes())
    except OSError as error:
        raise TriptychError(f"cannot write {file}: {cause(error)}") from None
    _say(f"Wrote {file}. Put your questions in place of its examples, then import it.")


def _choices(
    key: str | None,
    question_column: str | None,
    option_columns: str | None,
    key_column: str | None,
    sheet: str | None,
) -> "Choices":
    from triptych.trivia.readers import Choices, KeyMeaning
    from triptych.trivia.readers.columns import column_named, columns_named

    if key is not None and key.lower() not in tuple(KeyMeaning):
        raise unknown("meaning of a key", key, KeyMeaning)
    return Choices(
        None if key is None else KeyMeaning(key.lower()),
        None if question_column is None else column_named(question_column),
        None if option_columns is None else columns_named(option_columns),
        None if key_column is None else column_named(key_column),
        sheet,
    )


def _font_warnings(questions: Sequence[Question]) -> list[str]:
    text = "".join(part for each in questions for part in (each.text, each.category, *each.options))
    if text.isascii():
        return []
    from triptych.ui.draw.fonts import undrawable

    if not (missing := undrawable(text)):
        return []
    shown = " ".join(missing[:_CHARACTERS_SHOWN]) + " ..." * (len(missing) > _CHARACTERS_SHOWN)
    return [f"No font here can draw {len(missing):,} of its characters ({shown}). Install one."]


def _preview(questions: Sequence[Question]) -> None:
    for question in questions:
        print()
        _say(question.text)
        for index, option in enumerate(question.options):
            _say(f"  [{'x' if index == question.right else ' '}] {option}")


def _described(info: PackInfo) -> dict[str, object]:
    counts = [
        {"category": category, "difficulty": difficulty, "count": count}
        for (category, difficulty), count in info.counts.items()
    ]
    return {"name": info.name, "count": info.count, "counts": counts, "trouble": info.trouble}


def _table_row(info: PackInfo) -> list[str]:
    by_difficulty = (
        sum(count for (_, difficulty), count in info.counts.items() if difficulty == wanted)
        for wanted in DIFFICULTIES
    )
    categories = {category for category, _ in info.counts if category}
    return [info.name, *(f"{n:,}" for n in (info.count, *by_difficulty, len(categories)))]


def _say(line: str) -> None:
    print(printable(line))
