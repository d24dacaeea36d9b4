"""Reads Open Trivia DB's JSON, whose encoding is never declared."""

import re
from base64 import b64decode
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote, unquote_plus

from triptych.core.errors import quoted
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.json.names import ABOUT_ANSWERS, holds
from triptych.trivia.readers.json.records import Document, Record
from triptych.trivia.readers.json.rows import layout_of, row_of
from triptych.trivia.readers.markup import without_entities
from triptych.trivia.readers.reading import BadPack, Reading
from triptych.trivia.readers.tables.questions import QuestionMaker
from triptych.trivia.readers.usable import Harvest, Unusable, usable

NAME = "Open Trivia DB JSON"
_FAILURES = {
    "1": "it had too few questions for the request",
    "2": "a parameter was invalid",
    "3": "the session token was not found",
    "4": "the session token had used up every question",
    "5": "there were too many requests",
}
_URL_ENCODED = re.compile(r"(?:[A-Za-z0-9_.~+*!'()-]|%[0-9A-Fa-f]{2})*+")
_URL_EVIDENCE = re.compile(r"%|[A-Za-z]{2}\+[A-Za-z]")
_ITS_FIELDS = frozenset(
    ("type", "category", "difficulty", "question", "correct_answer", "incorrect_answers")
)
_DECODED = {Role.QUESTION, Role.CATEGORY, Role.DIFFICULTY, *ABOUT_ANSWERS}
_SAMPLE = 500  # records that decide the encoding


def recognises(document: Document) -> bool:
    return ("response_code" in document.envelope and not document.records) or any(
        "correct_answer" in record.fields and "incorrect_answers" in record.fields
        for record in document.records
    )


def read(document: Document) -> Reading:
    code = str(document.envelope.get("response_code", "0"))
    if code != "0" and not document.records:
        why = f"code {code}: {_FAILURES[code]}" if code in _FAILURES else f"code {quoted(code)}"
        raise BadPack(f"this is a failed reply from Open Trivia DB ({why}); download it again")
    encoding, decode = _encoding(document.records[:_SAMPLE])
    decode = lru_cache(maxsize=256)(decode)  # categories and difficulties repeat
    harvest = Harvest()
    for record in document.records:
        with harvest.record(record.line):
            try:
                text, category, difficulty, *options = map(decode, _values(record))
            except ValueError:
                raise Unusable(f"it is not in {encoding}, as the rest of the file is") from None
            category = category or record.group.category
            difficulty = difficulty or record.group.difficulty
            if record.fields.keys() <= _ITS_FIELDS:
                harvest.take(usable(text, options, [0], category, difficulty))
            else:  # someone has added to it, say an explanation
                members = {n: v for n, v in record.members.items() if holds(n) not in _DECODED}
                members |= {"question": text, "category": category, "difficulty": difficulty}
                members |= {"correct": options[:1], "wrong": options[1:] or [""]}
                row, _ = row_of(record._replace(members=members))
                harvest.take(QuestionMaker(layout_of([row]), []).question(row))
    notes = [f"The text was decoded from {encoding}."]
    if code != "0":
        notes.append(f"Open Trivia DB reported a failure, code {quoted(code)}.")
    return harvest.reading(NAME, notes)


def _values(record: Record) -> list[str]:
    single = ("question", "category", "difficulty", "correct_answer")
    return [*map(record.text, single), *record.texts("incorrect_answers")]


def _encoding(records: Sequence[Record]) -> tuple[str, Callable[[str], str]]:
    """Choose one encoding for the whole file, since "True" alone is valid base64."""
    samples = []
    for record in records:
        with suppress(Unusable):
            samples.append(_values(record))

    def mostly(fits: Callable[[str], object]) -> bool:
        return 2 * sum(all(map(fits, values)) for values in samples) > len(samples)

    if mostly(_is_base64):
        return "base64", _from_base64
    everything = " ".join(value for values in samples for value in values)
    if mostly(_URL_ENCODED.fullmatch) and _URL_EVIDENCE.search(everything):
        if "%20" in everything:
            return "URL encoding", unquote
        return "legacy URL encoding", unquote_plus
    return "HTML entities", without_entities


def _from_base64(value: str) -> str:
    return b64decode(value.strip(), validate=True).decode()


def _is_base64(value: str) -> bool:
    try:
        _from_base64(value)
    except ValueError:
        return False
    return True
