"""What goes into a reader and what comes out. All of it survives a trip through JSON."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from triptych.core.errors import TriptychError
from triptych.trivia.question import Question
from triptych.trivia.readers.columns import Role, column_letters, columns_flag

_LINES_NAMED = 5


class KeyMeaning(StrEnum):
    """How a table's key column marks the right answer."""

    LETTER = "letter"
    FROM_1 = "from-1"
    FROM_0 = "from-0"
    TEXT = "text"  # it repeats one of the options
    ANSWER = "answer"  # it is the right answer, and the options beside it are all wrong


class Choices(Struct, frozen=True, omit_defaults=True):
    """What the user has settled about a file. Columns count from 0; None is left to the reader."""

    key: KeyMeaning | None = None
    question_column: int | None = None
    option_columns: tuple[int, ...] | None = None  # with none, wrong options are borrowed
    key_column: int | None = None
    sheet: str | None = None
    encoding: str | None = None  # the name of a codec
    header: bool | None = None  # whether a table's first row is one
    html: bool | None = None  # whether a text table's cells are HTML
    explanation_column: int | None = None
    category_column: int | None = None
    picture_column: int | None = None
    seconds_column: int | None = None
    columns: tuple[Role, ...] | None = None  # from column A; the fields above overrule it

    @property
    def flags(self) -> str:
        """The same choices, as `triptych packs import` takes them."""
        words = []
        for name, spelt in _FLAGS.items():
            if (value := getattr(self, name)) is not None:
                words += [f"--{name.replace('_', '-')}", spelt(value)]
        return shlex.join(words)


def _yes_or_no(answer: bool) -> str:
    return "yes" if answer else "no"


_FLAGS: Mapping[str, Callable[[Any], str]] = {  # how each choice is written, in order
    "encoding": str,
    "sheet": str,
    "header": _yes_or_no,
    "html": _yes_or_no,
    "columns": ",".join,
    "question_column": column_letters,
    "option_columns": columns_flag,
    "key_column": column_letters,
    "key": str,
    "explanation_column": column_letters,
    "category_column": column_letters,
    "picture_column": column_letters,
    "seconds_column": column_letters,
}


class PictureSource(Struct, frozen=True):
    """A picture as a quiz file gives it."""

    name: str  # a path beside the file, a data: URI or a link; with `data`, only a label
    data: bytes | None = None  # the picture itself, if the file embeds it


class Draft(Question, frozen=True):
    """A question whose picture has yet to be fitted, or whose losses have yet to be reported."""

    source: PictureSource | None = None
    dropped: tuple[str, ...] = ()
    line: int = 0

    def finished(self, picture: bytes = b"") -> Question:
        fields = {name: getattr(self, name) for name in Question.__struct_fields__}
        return replace(Question(**fields), picture=picture)


class Skipped(Struct, frozen=True):
    """A record that gave no question."""

    line: int  # where the record starts, from 1; in a workbook, its row
    reason: str


class Dropped(Struct, frozen=True):
    """Something that the file holds and its questions go without."""

    what: str  # such as "the feedback on single options"
    lines: list[int]  # of the records that had it; none if it belongs to the whole file

    def __str__(self) -> str:
        lines = list(dict.fromkeys(self.lines))
        if not lines:
            return self.what
        named = ", ".join(map(str, lines[:_LINES_NAMED]))
        rest = f" and {len(lines) - _LINES_NAMED:,} more" * (len(lines) > _LINES_NAMED)
        return f"{self.what} (line{'s' * (len(lines) > 1)} {named}{rest})"


class Reading(Struct, frozen=True):
    """A file's questions, and the report on how they were read.

    A table's `columns`, `key` and `header` can be edited, and given back as those of `Choices`.
    """

    format: str
    questions: list[Question]  # never empty; repeats are kept
    skipped: list[Skipped]
    notes: list[str]  # what was assumed
    dropped: list[Dropped] = []
    columns: tuple[Role, ...] = ()  # the role of each, from column A
    key: KeyMeaning | None = None  # if there is a key column or an answer column
    header: bool | None = None
    first_rows: list[list[str]] = []  # a table's cells, from its header on


class Alternative(Struct, frozen=True):
    """One answer to a doubt."""

    label: str
    choices: Choices  # includes those already made
    flags: str


class Doubt(Struct, frozen=True):
    """A question to the user about a file that can be read in several ways."""

    question: str
    alternatives: list[Alternative]


class BadPack(TriptychError):
    """A file from which no question can be taken."""

    first_rows: Sequence[list[str]] = ()  # if it is a table, which other `columns` may suit


class Unusable(Exception):
    """Raised with the reason why one record is skipped. The rest of the file is still read."""


class Ambiguous(BadPack):
    """A file that reads in several ways, which mark different answers."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt)
        self.doubt = doubt

    def __str__(self) -> str:
        ways = (f"{way.flags} ({way.label})" for way in self.doubt.alternatives)
        return f"{self.doubt.question} Choose with {' or '.join(ways)}"


def ask(question: str, choices_by_label: dict[str, Choices]) -> Ambiguous:
    """Make the error that puts a question to the user."""
    ways = [Alternative(label, way, way.flags) for label, way in choices_by_label.items()]
    return Ambiguous(Doubt(question, ways))
