"""Which questions a match draws on."""

from collections.abc import Iterable

import msgspec

from triptych.trivia.question import Question

BUILTIN = "builtin"


class Selection(msgspec.Struct, frozen=True):
    packs: tuple[str, ...] = (BUILTIN,)
    left_out: tuple[str, ...] = ()  # categories; so one that is new is in


def admits(selection: Selection, wanted: str, category: str, difficulty: str) -> bool:
    """`wanted` is a difficulty or `any`. A question that has none counts as medium."""
    return category not in selection.left_out and wanted in ("any", difficulty or "medium")


def pool_of(questions: Iterable[Question], selection: Selection, wanted: str) -> list[Question]:
    return [q for q in questions if admits(selection, wanted, q.category, q.difficulty)]
