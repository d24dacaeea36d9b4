"""Wrong options for the questions of a worksheet that have only their answer."""

import re
from collections import Counter

from triptych.trivia.readers.distractors import AnsweredQuestion, DistractorPicker, pair_with
from triptych.trivia.readers.usable import Unusable, matching
from triptych.trivia.readers.worksheets.grammar import Record
from triptych.trivia.readers.worksheets.keys import Answer

_TRUTHS = {"T": "True", "F": "False"}
_LETTER_KEY = re.compile(r"\(?[A-Fa-f](?:\)|\.?$)")  # `B` or `B) Mars`
# A note to the quizmaster, which would single the answer out: "(1 point)", "(accept Austen)".
_ASIDE = re.compile(
    r"""\ [(\[] (?: [0-9½]{1,2} \ ? (?:p|mark|балл)\w*+
               | (?:also\ )? (?:accept|allow)\b [^()\[\]]*+ ) [)\]]$""",
    re.VERBOSE | re.IGNORECASE,
)


class OpenQuestions:
    """Borrows each open question's wrong options from the answers to the others."""

    def __init__(self, records: list[Record]) -> None:
        keyed = [record for record in records if record.key and not record.options]
        self._keys = Counter(record.key or "" for record in keyed)
        self._has_truths = "T" in self._keys  # else `F` may be the letter of an option
        letters = sum(count for key, count in self._keys.items() if _is_letter(key))
        self._are_letters = 2 * letters > len(keyed)  # so there are options, which we missed
        self._is_exam = any(len(record.options) > 1 for record in records)
        self._picker = DistractorPicker(
            _answered(record) for record in keyed if self._is_short(record)
        )
        self.notes: list[str] = []

    def answer(self, record: Record) -> Answer:
        """Give a record its options, or raise Unusable."""
        if not (key := record.key):
            raise Unusable("it has no options and no answer")
        if self._has_truths and (not record.asks or self._keys.keys() <= _TRUTHS.keys()):
            key = _TRUTHS.get(key, key)
        if pair := pair_with(key):
            return Answer(list(pair), matching(key, pair))
        if not self._is_short(record):
            raise Unusable("no options follow it, as `A. text` and `B. text`")
        if not (wrong := self._picker.wrong_options(_answered(record))):
            raise Unusable("no other question has an answer to lend it as a wrong option")
        self.notes = ["Wrong options are borrowed from the other answers."]
        answer, aside = _split_aside(key)
        return Answer([answer, *wrong], [0], aside)

    def _is_short(self, record: Record) -> bool:
        """Whether its key is a short answer, and not a letter or the start of an essay.

        An exam also sets tasks, such as "Draw a tree". There we need a question mark, or an
        answer that keeps coming back, as "true" does.
        """
        key = record.key or ""
        if not record.stem or key.endswith(":") or (self._are_letters and _is_letter(key)):
            return False
        if any(matching(key.strip(" ,"), [line.text.strip(" ,")]) for line in record.stem[1:]):
            return False  # the question's other lines are options, which we missed
        return not self._is_exam or record.asks or self._keys[key] > 2


def _answered(record: Record) -> AnsweredQuestion:
    return AnsweredQuestion(record.text, _split_aside(record.key or "")[0], "")


def _split_aside(key: str) -> tuple[str, str]:
    found = _ASIDE.search(key)
    return (key[: found.start()], found[0].strip()) if found else (key, "")


def _is_letter(key: str) -> bool:
    return bool(_LETTER_KEY.match(key))
