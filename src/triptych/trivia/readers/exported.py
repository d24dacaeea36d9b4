"""Our own export. Its text is plain, so nothing in it is ever unescaped."""

from collections.abc import Iterable

from triptych.trivia.question import Question
from triptych.trivia.readers.json_records import Document
from triptych.trivia.readers.reading import Reading
from triptych.trivia.readers.usable import Harvest, Unusable, usable
from triptych.trivia.shuffle import keeps_order

NAME = "Triptych JSON"
_POSITION = "answer_position"  # among all the options, from 1


def export_records(questions: Iterable[Question]) -> list[dict[str, object]]:
    return [
        {
            "question": question.text,
            "answer": question.answer,
            "wrong": list(question.wrong),
            "category": question.category,
            "difficulty": question.difficulty,
            **_position(question),
        }
        for question in questions
    ]


def _position(question: Question) -> dict[str, int]:
    """Only where an option cites others, as "A and B" does, is their order worth keeping."""
    orders = question.options, (question.answer, *question.wrong)  # as it is, and as read without
    return {_POSITION: question.right + 1} if any(map(keeps_order, orders)) else {}


def recognises(document: Document) -> bool:
    return any("wrong" in record.fields for record in document.records)


def read(document: Document) -> Reading:
    harvest = Harvest()
    for record in document.records:
        with harvest.record(record.line):
            options = record.texts("wrong")
            places = [str(place + 1) for place in range(len(options) + 1)]
            if (place := record.text(_POSITION) or "1") not in places:
                raise Unusable(f'its "{_POSITION}" is not from 1 to {places[-1]}')
            right = places.index(place)
            options.insert(right, record.text("answer"))
            labels = record.text("category"), record.text("difficulty")
            harvest.take(usable(record.text("question"), options, [right], *labels))
    return harvest.reading(NAME)
