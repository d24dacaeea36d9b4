"""What crosses the pipe during an import. Each message is small, however large the file."""

from msgspec import Struct

from triptych.store.pack_info import ExtraCounts
from triptych.trivia.question import Question


class Read(Struct, frozen=True, tag=True):
    """A request to read the file and preview it."""

    choices: bytes = b"{}"  # from a PossibleReading; only the readers decode them


class Keep(Struct, frozen=True, tag=True):
    """A request to store the questions last previewed, even if the file has changed since."""

    name: str
    replace: bool


class TableStart(Struct, frozen=True):
    """The first rows of a file that is a table, and how it was read if it could be."""

    rows: list[list[str]]
    columns: tuple[str, ...] = ()  # the role of each
    key: str | None = None
    header: bool | None = None


class Preview(Struct, frozen=True, tag=True):
    """What a reading of the file found, with a sample of its questions."""

    format: str
    taken: int
    sample: list[Question]  # the first of them
    skipped: int
    reasons: list[tuple[int, str]]  # the first of them, each with its line
    notes: list[str]
    characters: str  # all that are not ASCII, each once
    dropped: list[str]  # what the file holds and its questions go without
    extras: ExtraCounts
    table: TableStart | None = None


class PossibleReading(Struct, frozen=True):
    """One reading of an ambiguous file."""

    label: str
    choices: bytes
    sample: list[Question] = []
    taken: int = 0
    skipped: int = 0
    settled: bool = True  # if not, another doubt follows, and the sample is of its first way
    problem: str = ""  # why it gives no questions


class Ambiguity(Struct, frozen=True, tag=True):
    """A question for the user, about a file that can be read in several ways."""

    question: str
    ways: list[PossibleReading]
    table: TableStart | None = None


class Kept(Struct, frozen=True, tag=True):
    """The name and size of the pack that has been stored."""

    name: str
    count: int


class Failed(Struct, frozen=True, tag=True):
    """The reason why the file was not imported."""

    reason: str
    table: TableStart | None = None


Request = Read | Keep
Answer = Preview | Ambiguity | Kept | Failed
