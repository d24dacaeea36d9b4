"""The JSON that quiz programs use, in its common shapes. A key means what it would in a table."""

import html
import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.json import exported, opentdb
from triptych.trivia.readers.json.answers import Answers, take_answers
from triptych.trivia.readers.json.fields import Fields
from triptych.trivia.readers.json.names import Holds, words_in
from triptych.trivia.readers.json.records import Record, parse
from triptych.trivia.readers.markup import ENTITY
from triptych.trivia.readers.reading import Ambiguous, BadPack, Choices, KeyMeaning, Reading
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.borrowing import Entry, Lender, pair_with
from triptych.trivia.readers.tables.doubts import settle
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.options import LABEL_STARTS, unlabelled
from triptych.trivia.readers.tables.rows import Row
from triptych.trivia.readers.usable import Harvest, Unusable, matching, tidy

NAME = "JSON"
_KEY, _FIRST_OPTION = 1, 2  # columns of the table that the records make
_UNESCAPED = re.compile(r'<|& |"&#?\w{1,32};"')
_POSITIONS = (KeyMeaning.LETTER, KeyMeaning.FROM_1, KeyMeaning.FROM_0)


class _Parts(NamedTuple):
    """A record taken apart, before the file has shown what its keys mean."""

    text: str
    answers: Answers
    category: str
    difficulty: str
    rest: Fields

    @property
    def entry(self) -> Entry:
        return Entry(tidy(self.text), self.answers.key, self.category)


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
    if not _is_escaped_for_the_web(text):
        return _read_records(document.records, choices)
    unescaped = ENTITY.sub(lambda entity: json.dumps(html.unescape(entity[0]))[1:-1], text)
    reading = _read_records(parse(unescaped).records, choices)
    return replace(reading, notes=[*reading.notes, "The text was decoded from HTML entities."])


def _is_escaped_for_the_web(text: str) -> bool:
    """Whether a file has entities and nothing unescaped. A quiz about them quotes one alone."""
    return bool(ENTITY.search(text)) and not _UNESCAPED.search(text)


def _read_records(records: Sequence[Record], choices: Choices) -> Reading:
    outcomes = [_taken_apart(record) for record in records]
    parts = [each for each in outcomes if isinstance(each, _Parts)]
    keyed = [each for each in parts if each.answers.key and each.answers.marked is None]
    meaning, notes = KeyMeaning.ANSWER, []
    if with_options := [each.answers for each in keyed if each.answers.options]:
        meaning = _meaning(with_options, choices)
        notes.append(f"The field {quoted(with_options[0].key_name)} was read as --key {meaning}.")
    bare = [each.entry for each in keyed if not each.answers.options]
    if not all(pair_with(entry.answer) for entry in bare):
        notes.append("Questions with no options borrow wrong ones from each other.")
    lender, harvest = Lender(bare), Harvest()
    for record, outcome in zip(records, outcomes, strict=True):
        with harvest.record(record.line):
            if isinstance(outcome, str):
                raise Unusable(outcome)
            harvest.take(_question(outcome, meaning, lender))
    return harvest.reading(NAME, notes)


def _taken_apart(record: Record) -> _Parts | str:
    """Return a record's parts, or the reason to skip it."""
    fields = Fields(record)
    try:
        answers = take_answers(fields)
    except Unusable as error:
        return str(error)
    return _Parts(
        fields.take_question(),
        answers,
        fields.take_text(Holds.CATEGORY).partition("\n")[0] or record.group.category,
        fields.take_text(Holds.DIFFICULTY) or record.group.difficulty,
        fields,
    )


def _meaning(keyed: Sequence[Answers], choices: Choices) -> KeyMeaning:
    """Settle what the keys mean, for the whole file. Raises Ambiguous if that is left open."""
    first, width = keyed[0], max(2, *(len(each.options) for each in keyed))
    is_index = not words_in(first.key_name).isdisjoint(("index", "idx"))
    meanings = _POSITIONS if is_index else tuple(KeyMeaning)
    if first.first_label == "0":
        meanings = tuple(each for each in meanings if each is not KeyMeaning.FROM_1)
    layout = Layout(
        question=0,
        options=tuple(range(_FIRST_OPTION, _FIRST_OPTION + width)),
        key=_KEY,
        meanings=meanings,
        numbered_from_1=first.first_label == "1" and not is_index,
    )
    rows = [Row(0, ["", each.key, *each.options]) for each in keyed]
    try:
        return settle([layout], rows, choices).meaning
    except Ambiguous as error:
        asked = f"How does the field {quoted(first.key_name)} mark the right answer?"
        raise Ambiguous(replace(error.doubt, question=asked)) from None


def _question(parts: _Parts, meaning: KeyMeaning, lender: Lender) -> Question:
    answers = parts.answers
    options, key = answers.options, answers.key
    if options and options[0][:1] in LABEL_STARTS:
        options = unlabelled(options, key)
    marked: Sequence[int]
    if answers.marked is not None or not key:
        marked = answers.marked or ()
    elif not options and (pair := pair_with(key)):
        options, marked = list(pair), matching(key, pair)
    elif not options:
        if parts.rest.has_list_left or keys.is_letter(key):
            raise Unusable('its options were not found; name their field "options"')
        options, marked = [key, *lender.wrong_options(parts.entry)], [0]
    elif meaning is KeyMeaning.ANSWER:
        options, marked = [key, *options], [0]
    else:
        marked = keys.marked(meaning, key, options)
        if not marked and not keys.names_a_place(key):
            marked = matching(key, options) or matching(key, answers.options)
        if not marked:
            raise Unusable(f"its answer, {quoted(key)}, marks none of its options")
    return parts.rest.question(parts.text, options, marked, parts.category, parts.difficulty)
