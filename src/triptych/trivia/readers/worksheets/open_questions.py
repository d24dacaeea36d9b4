"""Wrong options for the questions of a worksheet that have only their answer."""

import re
from collections import Counter

from triptych.trivia.readers.distractors import AnsweredQuestion, DistractorPicker, pair_with
from triptych.trivia.readers.usable import Unusable, matching
from triptych.trivia.readers.worksheets.keys import Answer
from triptych.trivia.readers.worksheets.records import Record
from triptych.trivia.readers.worksheets.stems import stem_text

_TRUTHS = {"T": "True", "F": "False"}
# A note to the quizmaster, which would single the answer out: "(1 point)", "(accept Austen)".
_ASIDE = re.compile(
    r" [(\[](?:[0-9½]{1,2} ?(?:p|mark|балл)\w*+|(?:also )?(?:accept|allow)\b[^()\[\]]*+)[)\]]$",
    re.I,
)


class Borrower:
    """Borrows each open question's wrong options from the answers to the others."""

    def __init__(self, records: list[Record]) -> None:
        keyed = [record for record in records if record.key and not record.options]
        self._keys = Counter(record.key or "" for record in keyed)
        self._are_truths = self._keys.keys() <= _TRUTHS.keys() and "T" in self._keys
        letters = sum(count for key, count in self._keys.items() if _is_letter(key))
        self._are_letters = 2 * letters > len(keyed)  # so there are options, which we missed
        self._is_exam = any(len(record.options) > 1 for record in records)
        self._lender = DistractorPicker(
            _entry(record) for record in keyed if self._is_short(record)
        )
        self.has_lent = False

    def answer(self, record: Record) -> Answer:
        """Give a record its options, or raise Unusable."""
        if not (key := record.key):
            raise Unusable("it has no options and no answer")
        if pair := pair_with(key := _TRUTHS[key] if self._are_truths else key):
            return Answer(list(pair), matching(key, pair))
        if not self._is_short(record):
            raise Unusable("no options follow it, as `A. text` and `B. text`")
        if not (wrong := self._lender.wrong_options(_entry(record))):
            raise Unusable("no other question has an answer to lend it as a wrong option")
        self.has_lent = True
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
        return not self._is_exam or record.asks or self._keys[key] > 2


def _entry(record: Record) -> AnsweredQuestion:
    return AnsweredQuestion(stem_text(record.stem), _split_aside(record.key or "")[0], "")


def _split_aside(key: str) -> tuple[str, str]:
    found = _ASIDE.search(key)
    return (key[: found.start()], found[0].strip()) if found else (key, "")


def _is_letter(key: str) -> bool:
    return len(letter := key.strip("().")) == 1 and letter.upper() in "ABCDEF"
