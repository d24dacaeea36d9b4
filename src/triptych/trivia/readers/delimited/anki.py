"""Reads Anki's plain-text export: lines such as `#separator:tab`, then a note to each row."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from triptych.core.errors import quoted
from triptych.trivia.readers import limits
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.delimited.csv_text import likeliest_delimiter, records
from triptych.trivia.readers.delimited.html_cells import rendered
from triptych.trivia.readers.markup import with_stray_tags_escaped
from triptych.trivia.readers.reading import BadPack, Choices, Reading
from triptych.trivia.readers.tables import Medium, Row, Table, read_table, rows_of
from triptych.trivia.readers.tables.cells import asks

NAME = "Anki export"
_SETTING = re.compile(r'"?#([a-z ]{3,30}):(.*)', re.I)  # "#deck column:1"
_SIGNATURE = re.compile(  # one of Anki's own settings, among the first lines
    r'\s*+(?:#.*+\n){0,20}?"?#(?:separator|html|columns|(?:tags|deck|notetype|guid) column):', re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_USUAL_HEADERS = (("Front", "Back"), ("front", "back"), ("Question", "Answer"))
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*+\]")
_TYPING_BOX = re.compile(r"\[\[type:[^\[\]]*+\]\]")
# The rule on a card's back, above which the front is shown again.
_FRONT_REPEATED = re.compile(r"""<hr id=["']?answer["']? ?/?>""")
# {{c1::answer::hint}}, with no other cloze inside
_CLOZE = re.compile(r"\{\{c([0-9]{1,3})::((?:(?!::|\}\}|\{\{c[0-9]).)*+)(?:::([^{}]*+))?\}\}", re.S)
_CLOZE_START = re.compile(r"\{\{c[0-9]++::")
_MOST_CLOZES = 20  # in a note, each of which makes a copy of its text
_GAP = "_____"


class _Columns(NamedTuple):
    front: int
    back: int
    category: int | None  # the deck's, or else the tags'
    bookkeeping: Mapping[int, str]  # Anki's own, each with what it holds


def recognises(text: str) -> bool:
    return bool(_SIGNATURE.match(text))


def read(text: str, choices: Choices) -> Reading:
    settings, body = _settings(text)
    separator = _separator(settings, body)
    rows = [
        row
        for row in rows_of(records(body, separator))
        if not row.typed_at(0).startswith("#") or row.filled > 1  # a comment
    ]
    if not rows:
        raise BadPack(f"the file reads as an {NAME}, but holds no notes")
    columns = _columns(settings, rows, choices)
    is_html = {"true": True, "false": False}.get(settings.get("html", "").strip(",;\t ").lower())
    is_html = is_html if choices.html is None else choices.html
    extra = max(len(row.cells) for row in rows)  # a new column, for a cloze's Back Extra
    notes = (_as_text(row, columns, is_html, choices) for row in rows)
    cards = _limited(
        card.widened(extra + 1) for note in notes for card in _cards(note, columns, extra)
    )

    declared = dict.fromkeys(columns.bookkeeping, Role.UNUSED)
    if any(card.at(extra) for card in cards):
        declared[extra] = Role.EXPLANATION
    if columns.category is not None:
        declared[columns.category] = Role.CATEGORY
    if names := settings.get("columns"):
        cards[:0] = rows_of([(rows[0].line - 1, names.split(separator))])
    # Files written for Anki by hand often name their fields in a first row.
    fields = cards[0].at(columns.front), cards[0].at(columns.back)
    has_header = bool(names) or fields in _USUAL_HEADERS
    table = Table(cards, NAME, declared=declared, has_header=has_header, names=columns.bookkeeping)
    return read_table(table._replace(question=columns.front), choices)


def _settings(text: str) -> tuple[dict[str, str], str]:
    """Read the lines at the top. The rest is returned with those blank, so lines keep count."""
    settings, lines = {}, text.split("\n")
    for index, line in enumerate(lines):
        if setting := _SETTING.match(line):
            settings[setting[1].lower()] = setting[2].replace('"', "")
        elif line.strip(",;\t ") and not (line.startswith("#") and "\t" not in line.rstrip()):
            break
        lines[index] = ""
    return settings, "\n".join(lines)


def _separator(settings: Mapping[str, str], body: str) -> str:
    """Return the declared separator, unless a spreadsheet has saved the notes with another."""
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip(",;\t ").lower(), named.lstrip(" ")[:1])
    if separator.isalnum():
        raise BadPack(f"the separator {quoted(named)} is not one of {', '.join(_SEPARATORS)}")
    if separator and separator in body:
        return separator
    return likeliest_delimiter(body.lstrip("\n"))


def _columns(settings: Mapping[str, str], rows: list[Row], choices: Choices) -> _Columns:
    own: dict[str, int] = {}
    for name in ("guid", "notetype", "deck", "tags"):
        if number := re.match(r" ?([1-9][0-9]{0,3})\b", settings.get(f"{name} column", "")):
            own[name] = int(number[1]) - 1
    fields = [column for column in range(len(own) + 2) if column not in own.values()]
    front = fields[0] if choices.question_column is None else choices.question_column
    back = next(column for column in fields if column != front)
    category = own.get("deck")
    if category is None and all(" " not in row.at(own.get("tags")) for row in rows):
        category = own.get("tags")
    return _Columns(front, back, category, {column: name for name, column in own.items()})


def _as_text(row: Row, columns: _Columns, is_html: bool | None, choices: Choices) -> Row:
    """Turn a note's fields into plain text, with only the media that the question needs."""
    fields, sounds = {}, []
    for column, cell in enumerate(row.cells):
        if column == columns.category:
            name = cell.rpartition("::")[2].replace("_", " ")
            fields[column] = "" if name == "Default" else name
        elif column not in columns.bookkeeping and (
            "[" in cell or "<hr" in cell or is_html is None
        ):
            field, count = _SOUND.subn("", _TYPING_BOX.sub("", row.typed_at(column)))
            field = _FRONT_REPEATED.split(field)[-1]
            fields[column] = with_stray_tags_escaped(field) if is_html is None else field
            sounds += [Medium(column, None)] * bool(count)
    row = row.with_cells(fields) if fields else row
    if is_html is not False:
        row = rendered(row, leaving=columns.bookkeeping)
    return _with_needed_media(row, sounds, columns, choices) if row.media or sounds else row


def _with_needed_media(row: Row, sounds: list[Medium], columns: _Columns, choices: Choices) -> Row:
    """Keep the media of the front. Other fields are seen with the answer, and may give it away."""
    front = row.at(columns.front)
    kept, dropped = [], []
    for medium in (*row.media, *sounds):
        is_answer = medium.column == columns.back and not row.at(columns.back)
        # Beside a word or a statement, a sound only says how that is spoken.
        may_be_asked = medium.picture or not front or asks(front)
        if is_answer or (may_be_asked and medium.column in (columns.front, choices.picture_column)):
            kept.append(medium)
        else:
            dropped.append("a picture on the back" if medium.picture else "a sound")
    return row._replace(media=tuple(kept), dropped=tuple(dropped))


def _cards(note: Row, columns: _Columns, extra: int) -> Iterator[Row]:
    """Yield a note, or if it is a cloze, a question for each of its gaps."""
    text = note.typed_at(columns.front)
    if not _CLOZE_START.search(text):
        yield note
        return
    gaps = list(_CLOZE.finditer(text)) if len(text) <= 4 * limits.LONGEST_QUESTION else []
    numbers = sorted({int(gap[1]) for gap in gaps})
    if not 0 < len(numbers) <= _MOST_CLOZES or _CLOZE_START.search(_CLOZE.sub("", text)):
        yield note._replace(fault="its cloze is too long, or has one gap inside another")
        return
    for number in numbers:
        answer = ", ".join(dict.fromkeys(gap[2] for gap in gaps if int(gap[1]) == number))
        yield note.with_cells(
            {
                columns.front: _with_gap(text, number),
                columns.back: answer,
                extra: note.typed_at(columns.back),
            }
        )


def _with_gap(text: str, number: int) -> str:
    def shown(gap: re.Match[str]) -> str:
        if int(gap[1]) != number:
            return gap[2]
        return f"{_GAP} ({gap[3]})" if gap[3] else _GAP

    return _CLOZE.sub(shown, text)


def _limited(cards: Iterator[Row]) -> list[Row]:
    kept, cells = [], 0
    for card in cards:
        kept.append(card)
        cells += len(card.cells)
        limits.check_records(len(kept), cells)
    return kept
