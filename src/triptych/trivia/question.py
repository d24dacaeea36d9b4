"""A multiple-choice question, as a pack holds it."""

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from hashlib import blake2b

import msgspec

from triptych.core.errors import BadValue, quoted

DIFFICULTIES = ("easy", "medium", "hard")
FEWEST_OPTIONS, MOST_OPTIONS = 2, 6
FEWEST_SECONDS, MOST_SECONDS = 5, 300  # of a question's own time
LARGEST_PICTURE = 48 * 1024  # bytes
_LONGEST_TEXT = 2000  # of any part


class KeyPlace(IntEnum):
    """What is known about the right answer's place among the options, for the shuffle."""

    UNKNOWN = 0
    ARBITRARY = 1  # the options' order means nothing
    SPREAD = 2  # its pack has right answers in every place alike
    HABITUAL = 3  # its pack has most right answers in this place


class Question(msgspec.Struct, frozen=True, omit_defaults=True):
    """A question with its options, its right answer and how it is to be asked."""

    text: str  # it may have line breaks and indents
    options: tuple[str, ...]  # in the file's order, which matters if one cites another
    right: int  # an index into the options
    category: str = ""
    difficulty: str = ""  # one of DIFFICULTIES, or none
    template: str = ""  # shared by generated questions of one pattern
    seconds: int = 0  # its own time to answer, in place of its difficulty's
    explanation: str = ""  # shown after the answer, which it may give away
    picture: bytes = b""  # a WebP file
    fixed_order: bool = False  # its options are never shuffled
    junior: bool = False  # fit for ages 8 to 12
    key_place: KeyPlace = KeyPlace.UNKNOWN  # found when its pack is loaded for play

    @property
    def answer(self) -> str:
        return self.options[self.right]

    @property
    def wrong(self) -> tuple[str, ...]:
        """The options other than the right answer."""
        return self.options[: self.right] + self.options[self.right + 1 :]

    @property
    def all_text(self) -> str:
        """Every word that a card may show, for finding the characters that it needs."""
        return " ".join((*self.text.split("\n"), self.category, self.explanation, *self.options))

    @property
    def playable(self) -> bool:
        """Whether it can be asked, and read back from a replay."""
        options = self.options
        return (
            FEWEST_OPTIONS <= len(options) <= MOST_OPTIONS
            and 0 <= self.right < len(options)
            and (self.difficulty == "" or self.difficulty in DIFFICULTIES)
            and "" not in (self.text, *options)
            and max(map(len, (self.text, self.category, self.explanation, *options)))
            <= _LONGEST_TEXT
            and (not self.seconds or FEWEST_SECONDS <= self.seconds <= MOST_SECONDS)
            and len(self.picture) <= LARGEST_PICTURE
        )

    @property
    def key(self) -> str:
        """An id that a question's copies share, whatever their pack, case or wrong options."""
        words = f"{self.text}\n{self.answer}".casefold()
        picture = self.picture and _fingerprint(self.picture)
        return blake2b(words.encode(errors="replace") + picture, digest_size=6).hexdigest()


@lru_cache(maxsize=64)  # thousands of questions may share a picture
def _fingerprint(picture: bytes) -> bytes:
    return blake2b(picture).digest()


def check_playable(questions: Iterable[Question]) -> list[Question]:
    """Return the questions as a list, or raise BadValue at the first that is not playable."""
    checked = list(questions)
    for question in checked:
        if not question.playable:
            raise BadValue(f"{quoted(question.text)} is not a usable question")
    return checked
