"""The records of a JSON file, each with the line on which it starts."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from triptych.trivia.readers import limits
from triptych.trivia.readers.reading import BadPack
from triptych.trivia.readers.usable import Unusable

_OPENING = re.compile(r'(?:\s|//.*)*+(?:\[\s*+(?:[\[\]{"]|\Z)|\{\s*+["}\'])')
_BETWEEN = re.compile(r"(?:[\s,:]++|//.*)*+")
# Numbers stay as they were typed, and a line break inside a string is forgiven.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_LIST_NAMES = ("results", "questions")


class Record(NamedTuple):
    line: int
    fields: dict[str, object]  # by name in lower case

    def text(self, name: str) -> str:
        return _text(self.fields.get(name), name)

    def texts(self, name: str) -> list[str]:
        if not isinstance(values := self.fields.get(name), list):
            raise Unusable(f'it has no list of "{name}"')
        return [_text(value, name) for value in values]


class Document(NamedTuple):
    records: list[Record]
    envelope: dict[str, object]  # the object around the list of records, if there is one


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> Document:
    """Takes a list, an object around a list, or several of either one after another."""
    records: list[Record] = []
    envelope: dict[str, object] = {}
    line, counted = 1, 0
    try:
        for start, value in _records(text, envelope):
            line, counted = line + text.count("\n", counted, start), start
            records.append(Record(line, _fields(value)))
            if len(records) > limits.MOST_RECORDS:
                raise limits.too_many_questions()
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadPack(f"the JSON is broken at {where}: {error.msg.removesuffix(' at')}") from None
    except RecursionError:
        raise BadPack("the JSON is nested too deeply to be a list of questions") from None
    return Document(records, envelope)


def _records(text: str, envelope: dict[str, object]) -> Iterator[tuple[int, object]]:
    for start, value in _values(text, 0, closers=""):
        fields = _fields(value)
        if isinstance(value, list):
            yield from _values(text, start + 1)
        elif "question" in fields:
            yield start, value
        elif fields:
            envelope |= fields
            members = _values(text, start + 1)
            for (_, name), (opening, member) in zip(members, members, strict=True):
                if str(name).lower() in _LIST_NAMES and isinstance(member, list):
                    yield from _values(text, opening + 1)


def _values(text: str, position: int, closers: str = "]}") -> Iterator[tuple[int, object]]:
    """Each value and where it starts, from `position` to a closing bracket or the end."""
    while True:
        position = _BETWEEN.match(text, position).end()  # type: ignore[union-attr]
        if position == len(text) or text[position] in closers:
            return
        value, end = _DECODER.raw_decode(text, position)
        yield position, value
        position = end


def _fields(value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        return {}
    return {name.strip().lower(): field for name, field in value.items()}


def _text(value: object, name: str) -> str:
    if isinstance(value, list | dict):
        raise Unusable(f'its "{name}" is not text')
    return "" if value is None else str(value)
