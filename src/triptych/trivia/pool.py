"""Which questions a match draws on."""

from collections.abc import Iterable

import msgspec

from triptych.trivia.question import Question

BUILTIN = "builtin"
JUNIOR = "junior"  # the level for ages 8 to 12


class Selection(msgspec.Struct, frozen=True):
    """The packs that a match deals from, and the categories that it leaves out."""

    packs: tuple[str, ...] = (BUILTIN,)
    left_out: tuple[str, ...] = ()  # categories; a new one is therefore included


def admits(selection: Selection, wanted: str, category: str, difficulty: str) -> bool:
    """Say whether a question that is not marked junior is dealt at the level `wanted`.

    One with no difficulty counts as medium. A pack with no junior questions gives its easy ones.
    """
    wanted = "easy" if wanted == JUNIOR else wanted
    return category not in selection.left_out and wanted in ("any", difficulty or "medium")


def pool_of(pack: Iterable[Question], selection: Selection, wanted: str) -> list[Question]:
    """Return one pack's questions at a level: a difficulty, `junior` or `any`."""
    questions = list(pack)
    if wanted == JUNIOR and (marked := [q for q in questions if q.junior]):
        questions, wanted = marked, "any"
    return [q for q in questions if admits(selection, wanted, q.category, q.difficulty)]
