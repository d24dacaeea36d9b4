"""`triptych packs`. The readers are imported by the commands that need them."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import msgspec
import typer

from triptych.cli.arguments import AsJson
from triptych.cli.output import print_json, print_table
from triptych.core.errors import BadValue, TriptychError, look_up, quoted, sentence, unknown
from triptych.core.text import printable
from triptych.store.files import cause, data_home
from triptych.store.pack_info import PackInfo, count_extras
from triptych.store.packs import NameTaken, Packs, default_name, read_file
from triptych.trivia.question import DIFFICULTIES, Question

if TYPE_CHECKING:
    from triptych.trivia.readers import Doubt, KeyMeaning

T = TypeVar("T")

packs_app = typer.Typer(help="Import and manage Duel's question packs.", rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]
Name = Annotated[str, typer.Argument(metavar="NAME")]
_PREVIEWED = 5  # questions
_CHARACTERS_SHOWN = 20
_COMMON_ENCODINGS = "utf-8, utf-16, cp1250, cp1251, cp1252, mac-roman, shift-jis and gb18030"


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
    header: Annotated[
        str | None, _choice("--header", "yes|no", "Whether a table's first row is a header.")
    ] = None,
    html: Annotated[
        str | None, _choice("--html", "yes|no", "Whether a table's cells are HTML.")
    ] = None,
    explanation_column: Annotated[
        str | None, _choice("--explanation-column", "COLUMN", "What is shown after the answer.")
    ] = None,
    category_column: Annotated[
        str | None, _choice("--category-column", "COLUMN", "Each question's category.")
    ] = None,
    picture_column: Annotated[
        str | None, _choice("--picture-column", "COLUMN", "The names of pictures beside the file.")
    ] = None,
    seconds_column: Annotated[
        str | None, _choice("--seconds-column", "COLUMN", "Each question's time to answer.")
    ] = None,
    columns: Annotated[
        str | None, _choice("--columns", "ROLES", "Each column's role: question,answer,wrong...")
    ] = None,
    encoding: Annotated[
        str | None, _choice("--encoding", "NAME", "Such as cp1250. By default it is detected.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make a pack from a quiz file. Its format is found from its content."""
    from triptych.trivia.readers import Ambiguous, Choices
    from triptych.trivia.readers.columns import column_named, columns_named, roles_named

    packs = Packs(data_home())
    choices = Choices(
        key=_given(key, _key_meaning),
        question_column=_given(question_column, column_named),
        option_columns=_given(option_columns, columns_named),
        key_column=_given(key_column, column_named),
        sheet=sheet,
        encoding=_given(encoding, _text_encoding),
        header=_given(header, _yes_or_no),
        html=_given(html, _yes_or_no),
        explanation_column=_given(explanation_column, column_named),
        category_column=_given(category_column, column_named),
        picture_column=_given(picture_column, column_named),
        seconds_column=_given(seconds_column, column_named),
        columns=_given(columns, roles_named),
    )
    try:
        name = packs.check_name(
            default_name(file) if name is None else name, replace=replace or dry_run
        )
    except NameTaken as error:
        raise TriptychError(f"{error}; use --replace, or another --name") from None
    try:
        reading = read_file(file, choices)
    except Ambiguous as error:
        if as_json or not sys.stdout.isatty():  # a script finds the ways in the error's one line
            raise
        _list_ways(error.doubt)
        raise TriptychError("nothing was imported; try again with the right way's flags") from None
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
            "dropped": msgspec.to_builtins(reading.dropped),
            "notes": reading.notes,
            "warnings": warnings,
        })  # fmt: skip
        return
    count = f"{taken:,} question{'s' * (taken != 1)}"
    verb = "Would import" if dry_run else "Imported"
    _say(f"{verb} {count} ({reading.format}) as {quoted(name, 50)}; {len(skipped):,} skipped.")
    for skip in skipped:
        _say(f"  line {skip.line}: {skip.reason}")
    if extras := str(count_extras(reading.questions)):
        _say(f"Of those taken, {extras}.")
    for loss in reading.dropped:
        _say(f"Left out: {loss}.")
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


def _given(text: str | None, parse: Callable[[str], T]) -> T | None:
    return None if text is None else parse(text)


def _key_meaning(text: str) -> "KeyMeaning":
    from triptych.trivia.readers import KeyMeaning

    if text.lower() not in tuple(KeyMeaning):
        raise unknown("meaning of a key", text, KeyMeaning)
    return KeyMeaning(text.lower())


def _yes_or_no(text: str) -> bool:
    return look_up("answer", text.lower(), {"yes": True, "no": False})


def _text_encoding(name: str) -> str:
    try:
        b"quiz".decode(name, "replace")  # which, unlike a look-up, also refuses such as base64
    except (LookupError, ValueError):
        raise BadValue(
            f"unknown encoding {quoted(name)}; some common ones are {_COMMON_ENCODINGS}"
        ) from None
    return name


def _list_ways(doubt: "Doubt") -> None:
    _say(doubt.question)
    for way in doubt.alternatives:
        print()
        _say(sentence(way.label))
        _say(f"    {way.flags}")
    print()


def _font_warnings(questions: Sequence[Question]) -> list[str]:
    text = "".join(question.all_text for question in questions)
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
        for line in question.text.split("\n"):
            _say(line)
        if question.picture:
            _say("  (with a picture)")
        for index, option in enumerate(question.options):
            _say(f"  [{'x' if index == question.right else ' '}] {option}")
        if question.seconds:
            _say(f"  Time: {question.seconds} seconds")
        if question.explanation:
            _say(f"  Explanation: {question.explanation}")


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
