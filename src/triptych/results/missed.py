"""The pack of the questions that the room missed most."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from triptych.results.record import Result
from triptych.results.report import report_of
from triptych.store.packs import LONGEST_NAME, Packs
from triptych.trivia.question import KeyPlace, Question

_PREFIX = "Missed: "


def missed_questions(result: Result, pictures: Mapping[str, bytes]) -> tuple[Question, ...]:
    """Return the most missed questions, hardest first, as a pack holds them."""
    cards = (result.questions[number - 1].card for number in report_of(result).most_missed)
    return tuple(
        replace(card.question, picture=pictures.get(card.picture, b""), key_place=KeyPlace.UNKNOWN)
        for card in cards
    )


def save_pack(packs: Packs, title: str, questions: Sequence[Question]) -> str:
    """Add the pack and return its name. It replaces none, and is not added a second time."""
    stem = _PREFIX + title.removeprefix(_PREFIX)
    taken = {pack.name.casefold(): pack for pack in packs.list()}
    for number in count(1):
        suffix = f" ({number})" * (number > 1)
        name = stem[: LONGEST_NAME - len(suffix)].rstrip() + suffix
        if (pack := taken.get(name.casefold())) is None:
            break
        if pack.count == len(questions) and list(packs.questions(name)) == list(questions):
            return pack.name
    return packs.add(name, questions).name
