"""Finds the question records in a JSON file, at any depth, each with its line and group."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from triptych.trivia.readers import limits
from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.json.names import ABOUT_ANSWERS, Holds, Part, holds, names_a_group
from triptych.trivia.readers.reading import BadPack
from triptych.trivia.readers.usable import Unusable, difficulty_named

_OPENING = re.compile(r'(?:\s|//.*)*+(?:\[\s*+(?:[\[\]{"]|\Z)|\{\s*+["}\'])')
_BETWEEN = re.compile(r"(?:[\s,:]++|//.*)*+")
# Numbers stay as they were typed, and a line break inside a string is forgiven.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
_DEEPEST = 20  # levels round a record. Each level decodes what it holds once more.


class Group(NamedTuple):
    """What the objects round a record say about it."""

    category: str = ""
    difficulty: str = ""


class Record(NamedTuple):
    """An object that should be one question."""

    line: int
    fields: dict[str, object]  # by name in lower case
    members: dict[str, object]  # the same, by name as it is written
    group: Group

    def text(self, name: str) -> str:
        return _text(self.fields.get(name), name)

    def texts(self, name: str) -> list[str]:
        if not isinstance(values := self.fields.get(name), list):
            raise Unusable(f'it has no list of "{name}"')
        return [_text(value, name) for value in values]


class Document(NamedTuple):
    """The records of a file, and the fields round them."""

    records: list[Record]
    envelope: dict[str, object]  # the object around the list of records, if there is one


def recognises(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse(text: str) -> Document:
    """Find the records in one JSON value, or in several that follow one another."""
    records: list[Record] = []
    envelope: dict[str, object] = {}
    line, counted = 1, 0
    try:
        for opening, whole in _values(text, 0, closers=""):
            if not _is_record(whole):
                envelope |= _fields(whole)
            for start, value, group in _records(text, opening, whole, Group(), depth=0):
                line, counted = line + text.count("\n", counted, start), start
                members = value if isinstance(value, dict) else {}
                records.append(Record(line, _fields(value), members, group))
                limits.check_records(len(records))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise BadPack(f"the JSON is broken at {where}: {error.msg.removesuffix(' at')}") from None
    except RecursionError:
        raise _too_deep() from None
    return Document(records, envelope)


def _too_deep() -> BadPack:
    return BadPack(f"the JSON is nested too deeply: the limit is {_DEEPEST} levels")


def _records(
    text: str, start: int, value: object, group: Group, depth: int
) -> Iterator[tuple[int, object, Group]]:
    """Yield the records in a value, and whatever stands in their list, so that it is reported."""
    if _is_record(value):
        yield start, value, group
    elif isinstance(value, list) and _holds_records(value, depth):
        among_records = any(map(_is_record, value))
        for opening, item in _values(text, start + 1):
            if among_records and not _holds_records(item, depth + 1):
                yield opening, item, group
            else:
                yield from _records(text, opening, item, group, depth + 1)
    elif isinstance(value, dict) and _holds_records(value, depth):
        group = _described(group, value, is_whole_file=depth == 0)
        members = _values(text, start + 1)
        for (_, name), (opening, member) in zip(members, members, strict=True):
            inner = group if _is_record(member) else _named(group, str(name))
            yield from _records(text, opening, member, inner, depth + 1)


def _is_record(value: object) -> bool:
    """Tell a question from a group of them, which may have a title and options of its own."""
    if not isinstance(value, dict):
        return False
    kinds = set()
    for name, member in value.items():
        kinds.add(kind := holds(name))
        if kind is Role.QUESTION and isinstance(member, list | dict):
            if isinstance(member, list) and not all(isinstance(line, str) for line in member):
                return False
            if isinstance(member, dict) and not ABOUT_ANSWERS.isdisjoint(map(holds, member)):
                return False
    if isinstance(value.get("question"), str):
        return True
    return not (kinds.isdisjoint(ABOUT_ANSWERS) or kinds.isdisjoint((Role.QUESTION, Part.TITLE)))


def _holds_records(value: object, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    if depth > _DEEPEST:
        raise _too_deep()
    inside = value.values() if isinstance(value, dict) else value
    return _is_record(value) or any(_holds_records(each, depth + 1) for each in inside)


def _described(group: Group, members: dict[str, object], *, is_whole_file: bool) -> Group:
    """Take the category and difficulty that an object gives to the questions inside it."""
    said: dict[Holds, str] = {}
    for name, value in members.items():
        if isinstance(value, str) and name.casefold() != "description":
            said.setdefault(holds(name), value)
    title = "" if is_whole_file else said.get(Part.TITLE, "")
    return Group(
        said.get(Role.CATEGORY) or group.category or title,
        said.get(Role.DIFFICULTY) or group.difficulty,
    )


def _named(group: Group, name: str) -> Group:
    """Take the name that questions are listed under, as in `{"Science": {"easy": [...]}}`."""
    if difficulty_named(name):
        return group._replace(difficulty=name)
    return group._replace(category=name) if not group.category and names_a_group(name) else group


def _values(text: str, position: int, closers: str = "]}") -> Iterator[tuple[int, object]]:
    """Yield each value and where it starts, from `position` to a closing bracket or the end."""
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
