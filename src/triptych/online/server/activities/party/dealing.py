"""Choosing an activity's questions from one of the server's packs."""

import random
import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from triptych.core.errors import BadValue
from triptych.online.wire import MOST_QUESTIONS, QuestionChoice
from triptych.party.cards import Card
from triptych.trivia.pool import BUILTIN, Selection, pool_of
from triptych.trivia.question import Question
from triptych.trivia.shuffle import with_key_places

LEFT_OUT = ("Crypto & Web3",)  # of the built-in pack, unless the host chooses them


def choose(pack: Sequence[Question], choice: QuestionChoice, had: Iterable[Card]) -> list[Question]:
    """Return the questions to ask, preferring those that the party has not had. Raises BadValue."""
    is_builtin = (choice.pack or BUILTIN).casefold() == BUILTIN
    selection = Selection(left_out=LEFT_OUT if is_builtin and not choice.categories else ())
    pool = pool_of(with_key_places(pack), selection, choice.difficulty or "any")
    pool = [each for each in pool if not choice.categories or each.category in choice.categories]
    if not pool:
        raise BadValue("no question fits that pack, those categories and that difficulty")
    if shuffle := choice.shuffle or is_builtin:  # whose own order is by category
        random.shuffle(pool)
    times_had = Counter((card.question.text, card.question.answer) for card in had)
    alike = Counter[str]()

    def objections(place: int) -> tuple[int, int]:
        question = pool[place]
        alike[question.template] += bool(question.template)
        return times_had[question.text, question.answer], alike[question.template]

    best = sorted(range(len(pool)), key=objections)[: choice.count or MOST_QUESTIONS]
    return [pool[place] for place in (best if shuffle else sorted(best))]


def as_cards(questions: Iterable[Question]) -> tuple[tuple[Card, ...], dict[str, bytes]]:
    """Return the questions' cards, and their pictures by name.

    A name is random, so a guest can fetch a picture only once its question has been shown.
    """
    names = defaultdict[bytes, str](lambda: secrets.token_hex(16))
    cards = tuple(
        Card(replace(each, picture=b""), names[each.picture] if each.picture else "")
        for each in questions
    )
    return cards, {name: webp for webp, name in names.items()}
