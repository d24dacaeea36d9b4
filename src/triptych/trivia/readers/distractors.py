"""Picks wrong options for questions that have only an answer, from the file's other answers."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from triptych.trivia.readers.limits import LONGEST_OPTION
from triptych.trivia.readers.tables.cells import is_number

WANTED = 3
_MOST_TRIES = 40  # in each pool, which keeps the work linear
_PAIRS = (("True", "False"), ("Yes", "No"))
_PAIR_WITH = {word.casefold(): pair for pair in _PAIRS for word in pair}
# Languages share some of these words, so a pair counts only where the file has both.
_FOREIGN_PAIRS = (
    "verdadero falso", "verdadeiro falso", "vero falso", "vrai faux", "oui non", "wahr falsch",
    "richtig falsch", "ja nein", "正确 错误", "对 错", "верно неверно", "да нет", "prawda fałsz",
    "doğru yanlış", "đúng sai", "benar salah",  # noqa: RUF001
)  # fmt: skip
_YEAR = re.compile(r"1[0-9]{3}|20[0-9]{2}")
_ARTICLE = re.compile(r"^(?:the|an?) ")
_ALTERNATIVES = re.compile(r" or |[|;]| / ")

_Candidate = tuple[str, ...]  # an answer, its gist, and each alternative within that


class AnsweredQuestion(NamedTuple):
    """A question and its right answer, which may borrow wrong options and lend itself as one."""

    question: str
    answer: str
    category: str
    picture: str = ""  # its name: "Who is this?" is another question under each picture

    @property
    def asked(self) -> str:
        return _gist(self.question) + self.picture


def pair_with(answer: str) -> tuple[str, str] | None:
    """Return True and False, or Yes and No, if the answer is one of them."""
    return _PAIR_WITH.get(answer.casefold())


class DistractorPicker:
    """Picks wrong options from a file's other answers. The same file always gives the same."""

    def __init__(self, entries: Iterable[AnsweredQuestion]) -> None:
        pools: defaultdict[tuple[str, ...], dict[str, _Candidate]] = defaultdict(dict)
        self._right: defaultdict[str, set[str]] = defaultdict(set)
        entries = list(entries)
        self._opposites = _opposites({_gist(entry.answer): entry.answer for entry in entries})
        for entry in entries:
            if entry.question and 0 < len(entry.answer) <= LONGEST_OPTION:
                gist = _gist(entry.answer)
                meanings = _ALTERNATIVES.split(gist)
                self._right[entry.asked].update((gist, *meanings))
                candidate = (entry.answer, gist, *meanings)
                paired = gist in self._opposites or pair_with(entry.answer)
                for likeness in () if paired else _likenesses(entry):
                    pools[likeness].setdefault(gist, candidate)
        self._pools = {likeness: list(pool.values()) for likeness, pool in pools.items()}

    def wrong_options(self, entry: AnsweredQuestion) -> list[str]:
        """Pick up to three, and never one that another row gives for the same question."""
        if opposite := self._opposites.get(_gist(entry.answer)):
            return [opposite]
        right = self._right[entry.asked]
        chosen: dict[str, str] = {}
        start = crc32((entry.question + entry.picture).encode(errors="replace"))
        for likeness in _likenesses(entry):
            pool = self._pools.get(likeness, [])
            for step in range(min(len(pool), _MOST_TRIES)):
                answer, gist, *meanings = pool[(start + step) % len(pool)]
                if gist not in right and right.isdisjoint(meanings):
                    chosen.setdefault(gist, answer)
                    if len(chosen) == WANTED:
                        return list(chosen.values())
        return list(chosen.values())


def _opposites(answers: dict[str, str]) -> dict[str, str]:
    """Pair the file's words for true and false: from one's gist to the other as it is spelt."""
    opposites: dict[str, str] = {}
    for one, other in map(str.split, _FOREIGN_PAIRS):
        if one in answers and other in answers:
            opposites |= {one: answers[other], other: answers[one]}
    return opposites


def _likenesses(entry: AnsweredQuestion) -> tuple[tuple[str, ...], ...]:
    """List the pools that an answer belongs to, from the most alike to the least."""
    kind, category = _kind(entry.answer), entry.category.casefold()
    words = entry.question.casefold().split(maxsplit=4)
    return (
        ("wording", kind, category, *words[:4]),  # "What is the capital"
        ("asking", kind, category, *words[:1]),  # "Who"
        ("kind and category", kind, category),
        ("kind", kind),
        ("category", category),
        (),
    )


def _kind(answer: str) -> str:
    if is_number(answer):
        return "year" if _YEAR.fullmatch(answer) else "number"
    if answer[:1].isdigit():
        return "quantity"
    if answer.count(" ") > 3:
        return "phrase"
    return "name" if answer[:1].isupper() else "word"


def _gist(text: str) -> str:
    """Reduce a text to what is compared, so that "The Nile." is the same as "nile"."""
    return _ARTICLE.sub("", text.casefold().rstrip(".?! "))
