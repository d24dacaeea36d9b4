"""Finding a file's format from its content, since its name can be anything."""

import re
from types import ModuleType

from msgspec.structs import replace

from triptych.trivia.readers import (
    delimited,
    gift,
    json,
    limits,
    moodle_xml,
    opentriviaqa,
    workbooks,
    worksheets,
)
from triptych.trivia.readers.decoding import decode
from triptych.trivia.readers.delimited import anki
from triptych.trivia.readers.reading import BadPack, Choices, Reading

_LINE_FORMATS = (opentriviaqa, worksheets, gift)
_MARKDOWN_ROW = re.compile(r"^\|.*", re.M)  # such as those of a key below a worksheet
# A Markdown table with bold, code or a picture in it, whose marks a CSV reader would keep as text.
_FORMATTED_TABLE = re.compile(
    r"^\|(?: *+:?-++:? *+\|)++ *+\n(?:\|.*+\n){0,100}?\|.*?(?:\*\*\w|`\S|!\[)", re.M
)
_SAMPLE = 1 << 16  # characters


def read_questions(data: bytes, choices: Choices) -> Reading:
    """Read a file's usable questions, and say why each other record is not one.

    Raises BadPack if there is none, and its kind Ambiguous if `choices` has to settle something.
    """
    limits.check_size(len(data))
    is_word = worksheets.is_word(data)
    if workbooks.recognises(data) and not is_word:
        return workbooks.read(data, choices)
    if choices.sheet is not None:
        raise BadPack("the file is not a workbook, so it has no sheet to choose")
    if is_word:
        return worksheets.read_word(data, choices)
    encoding = choices.encoding or opentriviaqa.encoding_of(data)
    text, notes = decode(data, replace(choices, encoding=encoding))
    if not text.strip():
        raise BadPack("the file is empty")
    reading = _read_text(text, choices)
    return replace(reading, notes=reading.notes + notes)


def _read_text(text: str, choices: Choices) -> Reading:
    if anki.recognises(text):
        return anki.read(text, choices)
    if moodle_xml.recognises(text):
        return _noting_unused(moodle_xml.read(text), choices)
    if json.recognises(text):
        return _noting_unused(json.read(text, choices), replace(choices, key=None))
    reader = _line_format(text.lstrip()[:_SAMPLE])
    if reader is None and _FORMATTED_TABLE.search(text, 0, _SAMPLE):
        return worksheets.read_markdown(text, choices, is_table=True)
    if reader is None:
        return delimited.read(text, choices)
    if reader is worksheets:
        return _noting_unused(worksheets.read(text, choices), replace(choices, key=None))
    return _noting_unused(reader.read(text), choices)


def _line_format(sample: str) -> ModuleType | None:
    """Choose the reader with the most typical lines, or None for a table, which has no marks."""
    lines = [line for raw in sample.split("\n") if (line := raw.strip())]
    trimmed = "\n".join(line.rstrip(" ") for line in sample.split("\n"))
    shares = {
        reader: sum(bool(reader.TYPICAL_LINE.match(line)) for line in lines) / len(lines)
        for reader in _LINE_FORMATS
        if reader.SIGNATURE.search(trimmed)
    }
    if not shares:
        return None
    likeliest = max(shares, key=shares.__getitem__)
    # A cell may quote another format, so a plain table outweighs a signature.
    is_table = delimited.is_plainly_a_table(_MARKDOWN_ROW.sub("", sample), shares[likeliest])
    return None if is_table else likeliest


def _noting_unused(reading: Reading, choices: Choices) -> Reading:
    if not (flags := replace(choices, encoding=None).flags):
        return reading
    return replace(reading, notes=[*reading.notes, f"{flags} was not used: it is for tables."])
