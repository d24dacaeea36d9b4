"""What goes into a reader and what comes out. All of it survives a trip through JSON."""

import shlex
from enum import StrEnum

from msgspec import Struct

from triptych.core.errors import TriptychError
from triptych.trivia.question import Question
from triptych.trivia.readers.columns import column_letters, columns_flag


class KeyMeaning(StrEnum):
    """How a table's key column marks the right answer."""

    LETTER = "letter"
    FROM_1 = "from-1"
    FROM_0 = "from-0"
    TEXT = "text"  # it repeats one of the options
    ANSWER = "answer"  # it is the right answer, and the options beside it are all wrong


class Choices(Struct, frozen=True, omit_defaults=True):
    """What the user has settled about a table. Columns count from 0; None is left to the reader."""

    key: KeyMeaning | None = None
    question_column: int | None = None
    option_columns: tuple[int, ...] | None = None  # with none, wrong options are borrowed
    key_column: int | None = None
    sheet: str | None = None

    @property
    def flags(self) -> str:
        """The same choices, as `triptych packs import` takes them."""
        words = []
        if self.sheet is not None:
            words += ["--sheet", self.sheet]
        if self.question_column is not None:
            words += ["--question-column", column_letters(self.question_column)]
        if self.option_columns is not None:
            words += ["--option-columns", columns_flag(self.option_columns)]
        if self.key_column is not None:
            words += ["--key-column", column_letters(self.key_column)]
        if self.key is not None:
            words += ["--key", self.key]
        return shlex.join(words)


class Skipped(Struct, frozen=True):
    line: int  # where the record starts, from 1; in a workbook, its row
    reason: str


class Reading(Struct, frozen=True):
    format: str
    questions: list[Question]  # never empty; repeats are kept
    skipped: list[Skipped]
    notes: list[str]  # what was assumed


class Alternative(Struct, frozen=True):
    label: str
    choices: Choices  # includes those already made
    flags: str


class Doubt(Struct, frozen=True):
    question: str
    alternatives: list[Alternative]


class BadPack(TriptychError):
    """A file from which no question can be taken."""


class Ambiguous(BadPack):
    """A file that reads in several ways, which mark different answers."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt)
        self.doubt = doubt

    def __str__(self) -> str:
        ways = (f"{way.flags} ({way.label})" for way in self.doubt.alternatives)
        return f"{self.doubt.question} Choose with {' or '.join(ways)}"


def ask(question: str, choices_by_label: dict[str, Choices]) -> Ambiguous:
    ways = [Alternative(label, way, way.flags) for label, way in choices_by_label.items()]
    return Ambiguous(Doubt(question, ways))
