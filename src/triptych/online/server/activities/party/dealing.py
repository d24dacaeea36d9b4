"""Choosing an activity's questions from the server's packs."""

import random
import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from triptych.core.errors import BadValue
from triptych.online.server.services import Services
from triptych.online.wire import MOST_QUESTIONS, PartyStart, QuestionChoice
from triptych.party.cards import Card
from triptych.party.record import Start
from triptych.trivia.pool import BUILTIN, Selection, pool_of
from triptych.trivia.question import Question
from triptych.trivia.shuffle import with_key_places

LEFT_OUT = ("Crypto & Web3",)  # of the built-in pack, unless the host chooses them
_BUILTIN_TITLE = "General knowledge"


def deal(services: Services, party: str, request: PartyStart, had: Iterable[Card]) -> Start:
    """Choose an activity's questions, and store their pictures. Raises TriptychError."""
    names = request.questions.packs or (BUILTIN,)
    packs = {name: services.library.questions(name) for name in names}
    cards, pictures = as_cards(choose(packs, request.questions, had))
    services.party_logs.keep_pictures(party, pictures)
    title = " + ".join(_BUILTIN_TITLE if _is_builtin(name) else name for name in packs)
    return Start(request.settings, cards, title)


def choose(
    packs: Mapping[str, Sequence[Question]], choice: QuestionChoice, had: Iterable[Card]
) -> list[Question]:
    """Return the questions to ask, preferring those that the party has not had. Raises BadValue."""
    pool = [question for name, pack in packs.items() for question in _fitting(name, pack, choice)]
    if not pool:
        raise BadValue("no question fits the chosen packs, categories and difficulty")
    if shuffle := choice.shuffle or any(map(_is_builtin, packs)):  # whose order is by category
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


def _fitting(name: str, pack: Sequence[Question], choice: QuestionChoice) -> list[Question]:
    pool = pool_of(with_key_places(pack), Selection(), choice.difficulty or "any")
    if choice.categories:
        return [each for each in pool if each.category in choice.categories]
    return [each for each in pool if each.category not in LEFT_OUT] if _is_builtin(name) else pool


def _is_builtin(name: str) -> bool:
    return name.casefold() == BUILTIN
