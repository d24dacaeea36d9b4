"""Reads any JSON file of questions, choosing the reader by its records."""

import html
import json
import re
from collections.abc import Sequence

from triptych.core.errors import quoted
from triptych.trivia.readers.json import exported, opentdb
from triptych.trivia.readers.json.names import as_heading
from triptych.trivia.readers.json.records import Record, parse
from triptych.trivia.readers.json.rows import layout_of, row_of
from triptych.trivia.readers.markup import ENTITY
from triptych.trivia.readers.reading import BadPack, Choices, KeyMeaning, Reading, ask
from triptych.trivia.readers.tables import asking, keys
from triptych.trivia.readers.tables.questions import QuestionMaker
from triptych.trivia.readers.usable import Harvest

NAME = "JSON"
# Signs that a file is not escaped for the web: a bare < or &, or an entity that is the subject.
_UNESCAPED = re.compile(r'<|& |"&#?\w{1,32};"')


def read(text: str, choices: Choices) -> Reading:
    """Read any JSON file: Open Trivia DB's, our own export, or some other program's."""
    document = parse(text)
    for reader in (opentdb, exported):
        if reader.recognises(document):
            reading: Reading = reader.read(document)
            return reading
    if not document.records:
        raise BadPack(
            'the JSON holds no questions: each should be an object such as {"question": "...", '
            '"options": ["...", "..."], "answer": "..."}'
        )
    if not ENTITY.search(text) or _UNESCAPED.search(text):
        return _read_as_table(document.records, choices, [])
    text = ENTITY.sub(lambda entity: json.dumps(html.unescape(entity[0]))[1:-1], text)
    return _read_as_table(
        parse(text).records, choices, ["The text was decoded from HTML entities."]
    )


def _read_as_table(records: Sequence[Record], choices: Choices, notes: list[str]) -> Reading:
    """Settle what the keys mean, for the whole file, and make the questions."""
    rows, answers = zip(*map(row_of, records), strict=True)
    layout = layout_of(rows)
    if first := next((each for each in answers if each.key and each.options), None):
        # In JSON, "answerNumber" or "answerId" may hold anything, so only "index" is believed.
        words = as_heading(first.key_name).words & {"index", "idx"}
        layout = keys.narrowed(layout, words, first.first_label)
        keyed = [row for row, each in zip(rows, answers, strict=True) if each.key and each.options]
        layout, *others = ways = keys.ways([layout], keyed, choices.key)
        field = f"field {quoted(first.key_name)}"
        if others:
            question = f"How does the {field} mark the right answer?"
            raise ask(question, asking.meaning_offers(ways, choices))
        notes = [f"The {field} was read as --key {layout.meaning}.", *notes]
    else:
        (layout,) = keys.ways([layout], [], KeyMeaning.ANSWER)
    harvest, maker = Harvest(), QuestionMaker(layout, rows)
    maker.make_all(harvest)
    if maker.borrowers:
        notes.append("Questions with no options borrow wrong ones from each other.")
    return harvest.reading(NAME, notes)
