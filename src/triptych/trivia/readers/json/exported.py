"""Writes and reads our own export. Its text is plain, so nothing in it is ever unescaped."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers import limits
from triptych.trivia.readers.json.records import Document, Record
from triptych.trivia.readers.reading import PictureSource, Reading
from triptych.trivia.readers.usable import Harvest, Unusable, usable
from triptych.trivia.shuffle import order_may_matter

NAME = "Triptych JSON"
_POSITION = "answer_position"  # among all the options, from 1
_OPTIONAL = ("explanation", "seconds", "fixed_order", "junior")  # named as in Question
_FIELDS = {
    "question",
    "answer",
    "wrong",
    "category",
    "difficulty",
    "picture",
    _POSITION,
    *_OPTIONAL,
}
_POINTER = re.compile(r"#/([0-9]{1,9})/picture")  # a JSON Pointer to another record's
_MOST_REPEATED = limits.MOST_BYTES // 4  # bytes of pictures, counting every copy


def export_records(questions: Iterable[Question]) -> list[dict[str, object]]:
    """Describe questions in plain values, which `read` takes back without loss."""
    questions = list(questions)
    return [
        {
            "question": question.text,
            "answer": question.answer,
            "wrong": list(question.wrong),
            "category": question.category,
            "difficulty": question.difficulty,
            **_position(question),
            **{name: value for name in _OPTIONAL if (value := getattr(question, name))},
            **({"picture": picture} if picture else {}),
        }
        for question, picture in zip(questions, _picture_uris(questions), strict=True)
    ]


def _picture_uris(questions: Sequence[Question]) -> Iterator[str]:
    """Yield each question's picture as a data: URI, or "" if it has none.

    If that would make the export too large to import, a repeat points to the first copy instead.
    """
    size = sum(len(question.picture) for question in questions)
    first: dict[bytes, int] = {}
    for index, picture in enumerate(question.picture for question in questions):
        if not picture:
            yield ""
        elif first.setdefault(picture, index) < index and size > _MOST_REPEATED:
            yield f"#/{first[picture]}/picture"
        else:
            yield f"data:image/webp;base64,{b64encode(picture).decode()}"


def _position(question: Question) -> dict[str, int]:
    """Give the right answer's place, if the order of the options matters."""
    return {_POSITION: question.right + 1} if order_may_matter(question) else {}


def recognises(document: Document) -> bool:
    return any(
        isinstance(record.fields.get("wrong"), list)
        and {"question", "answer"} <= record.fields.keys()
        for record in document.records
    )


def read(document: Document) -> Reading:
    harvest = Harvest()
    for record in document.records:
        with harvest.record(record.line):
            harvest.take(_question(record, document.records))
    return harvest.reading(NAME)


def _question(record: Record, records: Sequence[Record]) -> Question:
    options = record.texts("wrong")
    places = [str(place + 1) for place in range(len(options) + 1)]
    if (place := record.text(_POSITION) or "1") not in places:
        raise Unusable(f'its "{_POSITION}" is not from 1 to {places[-1]}')
    right = places.index(place)
    options.insert(right, record.text("answer"))
    unknown = (name for name, value in record.fields.items() if value and name not in _FIELDS)
    question = usable(
        record.text("question"),
        options,
        [right],
        record.text("category"),
        record.text("difficulty"),
        seconds=record.text("seconds"),
        explanation=record.text("explanation"),
        picture=_picture(record, records),
        fixed_order=_is_set(record, "fixed_order"),
        keep_lines=True,
        dropped=[f"the field {quoted(name)}" for name in unknown],
    )
    return replace(question, junior=True) if _is_set(record, "junior") else question


def _picture(record: Record, records: Sequence[Record]) -> PictureSource | None:
    name = record.text("picture")
    if (pointer := _POINTER.fullmatch(name)) and int(pointer[1]) < len(records):
        name = records[int(pointer[1])].text("picture") or name
    return PictureSource(name) if name.strip() else None


def _is_set(record: Record, name: str) -> bool:
    if (value := record.text(name).lower()) not in ("true", "false", ""):
        raise Unusable(f'its "{name}" is not true or false')
    return value == "true"
