"""Makes a table's row of a JSON record."""

import re
from collections.abc import Sequence

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.json.answers import Answers, take_answers
from triptych.trivia.readers.json.fields import Fields, text_of
from triptych.trivia.readers.json.names import Part
from triptych.trivia.readers.json.records import Record
from triptych.trivia.readers.reading import PictureSource, Unusable
from triptych.trivia.readers.tables import Medium, Row
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.usable import difficulty_named

# A row is the question, the key, these details and then the options.
_DETAILS = (Role.CATEGORY, Role.DIFFICULTY, Role.EXPLANATION, Role.SECONDS, Role.FIXED_ORDER)
_FIRST_OPTION = 2 + len(_DETAILS)
_REFERENCE = re.compile(r"[\w.-]*")  # a "code" such as Q17, which is no listing
_MILLISECONDS = re.compile(r"[1-9][0-9]{3,7}")  # too many to be seconds


def layout_of(rows: Sequence[Row]) -> Layout:
    width = max(_FIRST_OPTION + 2, *(len(row.cells) for row in rows))
    details = {role: column for column, role in enumerate(_DETAILS, 2)}
    return Layout(0, tuple(range(_FIRST_OPTION, width)), 1, details=details)


def row_of(record: Record) -> tuple[Row, Answers]:
    """Return a record's row, which has a fault if it cannot be a question, and its answers."""
    fields = Fields(record.members)
    try:
        answers = take_answers(fields)
        text = _take_question(fields)
        if not (answers.key or answers.marked):
            raise Unusable("no answer is marked as right" if text else "it has no question text")
        cells = [text, answers.key, *_take_details(fields, record), *answers.options]
        if any(map(_address, fields.take(Part.MEDIA).values())):
            raise Unusable("it needs a sound or a video")
        pictures = filter(None, map(_address, fields.take(Role.PICTURE).values()))
        media = tuple(Medium(0, PictureSource(name)) for name in pictures)
    except Unusable as error:
        return Row(record.line, [], fault=str(error)), Answers()
    for kind, left in fields.left.items():
        if left and kind not in (Part.ID, Role.KIND):
            fields.drop(*left)
    marked = [_FIRST_OPTION + index for index in answers.marked]
    return Row(record.line, cells, (), media, fields.dropped, marked=marked), answers


def _take_question(fields: Fields) -> str:
    """Take the question, with any passage and listing. If it is an object, its fields count too."""
    value = fields.take_one(Role.QUESTION) or fields.take_one(Part.TITLE)
    text = text_of(value)
    if isinstance(value, dict):
        fields.add({name: each for name, each in value.items() if each is not text})
    passage, code = fields.take_text(Part.PASSAGE), fields.take_text(Part.CODE)
    parts = passage, text, code and ("" if _REFERENCE.fullmatch(code) else code)
    return text and "\n".join(filter(None, parts))


def _take_details(fields: Fields, record: Record) -> list[str]:
    category = fields.take_text(Role.CATEGORY).partition("\n")[0] or record.group.category
    difficulty = fields.take_text(Role.DIFFICULTY) or record.group.difficulty
    if difficulty and not difficulty_named(difficulty):
        fields.dropped.append("a difficulty other than easy, medium or hard")
    if (seconds := fields.take_text(Role.SECONDS)) and _MILLISECONDS.fullmatch(seconds):
        seconds = str(int(seconds) / 1000)
    fixed = fields.take_one(Role.SHUFFLE) is False or fields.take_one(Role.FIXED_ORDER) is True
    return [category, difficulty, fields.take_text(Role.EXPLANATION), seconds, "yes" * fixed]


def _address(value: object) -> str:
    """Return the path or link in a field, which may be an object such as `{"src": "a.png"}`."""
    if isinstance(value, list):
        if len(value) > 1:
            raise Unusable(f"it has {len(value)} pictures or sounds, and a card shows one picture")
        value = value[0]
    if isinstance(value, dict):
        value = next(filter(None, map(value.get, ("src", "url", "path", "file", "data"))), "")
    return value.strip() if isinstance(value, str) else ""
