"""A multiple-choice question, as a pack holds it."""

from hashlib import blake2b

import msgspec

DIFFICULTIES = ("easy", "medium", "hard")
FEWEST_OPTIONS, MOST_OPTIONS = 2, 6


class Question(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    options: tuple[str, ...]  # in the file's order, which matters if one cites another
    right: int  # an index into the options
    category: str = ""
    difficulty: str = ""  # one of DIFFICULTIES, or none
    template: str = ""  # shared by generated questions of one pattern

    @property
    def answer(self) -> str:
        return self.options[self.right]

    @property
    def wrong(self) -> tuple[str, ...]:
        return self.options[: self.right] + self.options[self.right + 1 :]

    @property
    def key(self) -> str:
        """The same for every copy of a question, whatever its pack, case or wrong options."""
        words = f"{self.text}\n{self.answer}".casefold()
        return blake2b(words.encode(errors="replace"), digest_size=6).hexdigest()
