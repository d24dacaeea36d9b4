"""One way to read a table: which column holds what."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from triptych.trivia.readers.columns import Role
from triptych.trivia.readers.reading import KeyMeaning
from triptych.trivia.readers.tables.cells import cells_in
from triptych.trivia.readers.tables.options import split, unlabelled, unstarred, usual_size_of
from triptych.trivia.readers.tables.rows import Row

ANSWER_ONLY, LETTER_ONLY = (KeyMeaning.ANSWER,), (KeyMeaning.LETTER,)


@dataclass(frozen=True, slots=True)
class Layout:
    """The columns of a question's parts, and how to get its options and key out of a row."""

    question: int
    options: tuple[int, ...]  # none in a plain list of questions and answers
    key: int  # with ticks or marks, the first column that may have one
    meanings: tuple[KeyMeaning, ...] = tuple(KeyMeaning)  # those that the key may still have
    details: Mapping[Role, int] = field(default_factory=dict)  # the category, the picture...
    feedback: tuple[int, ...] = ()  # a column for each option
    answer_pictures: tuple[int, ...] = ()
    ticks: tuple[int, ...] = ()  # in place of a key, a column for each option
    tick_words: frozenset[str] = frozenset()  # what a ticked cell holds, in lower case
    marked: bool = False  # in place of a key, the right option has a star, bold or a colour
    list_size: int = 0  # how many options usually share a cell, with only commas between
    time_unit: float = 1  # in seconds
    numbered_from_1: bool = False  # whether the options' headings are
    product: str = ""  # whose template this is

    @property
    def meaning(self) -> KeyMeaning:
        """What the key means, once that is settled."""
        return self.meanings[0]

    @property
    def has_key(self) -> bool:
        """Whether one column gives the right answer, in place of ticks or marks."""
        return not (self.ticks or self.marked)

    @property
    def roles(self) -> dict[int, Role]:
        """The role of each column that is used."""
        is_answer = self.meanings == ANSWER_ONLY
        return {
            self.key: Role.ANSWER if is_answer else Role.KEY,
            self.question: Role.QUESTION,
            **dict.fromkeys(self.options, Role.WRONG if is_answer else Role.OPTION),
            **dict.fromkeys(self.ticks, Role.TICK),
            **dict.fromkeys(self.feedback, Role.FEEDBACK),
            **{column: role for role, column in self.details.items()},
        }

    def detail(self, role: Role, row: Row) -> str:
        return row.at(self.details[role]) if role in self.details else ""

    def key_in(self, row: Row) -> str:
        """Return a row's key. Ticks and marks are given as their options' letters."""
        if self.ticks:
            cells = enumerate(row.at(column).casefold() for column in self.ticks)
            return letters(index for index, cell in cells if cell in self.tick_words)
        if self.marked:
            return letters(unstarred(self._listed(row))[1] or self.marked_in(row))
        return row.at(self.key)

    def marked_in(self, row: Row) -> list[int]:
        """Return the indexes of the options that a row's source singles out."""
        return [index for index, column in enumerate(self.options) if column in row.marked]

    def options_in(self, row: Row) -> list[str]:
        """Return a row's options, with the empty ones, since a key counts them."""
        options = unstarred(self._listed(row))[0] if self.marked else self._listed(row)
        return unlabelled(options, row.at(self.key))

    def with_options(self, columns: Iterable[int], sample: Sequence[Row]) -> "Layout":
        """Return a copy with other option columns. One alone is measured as a column of lists."""
        options = tuple(column for column in columns if column != self.key)
        size = usual_size_of(cells_in(sample, options[0])) if len(options) == 1 else 0
        return replace(self, options=options, list_size=size)

    def has_options(self, rows: Sequence[Row]) -> bool:
        """Say whether there are several option columns, or one whose cells mostly list several."""
        if len(self.options) != 1:
            return bool(self.options)
        listing = sum(len(self._listed(row)) > 1 for row in rows)
        return 2 * listing > len(cells_in(rows, self.options[0]))

    def _listed(self, row: Row) -> list[str]:
        if len(self.options) == 1:
            key = None if self.meanings == ANSWER_ONLY else row.at(self.key)
            (column,) = self.options
            return split(row.at(column), row.typed_at(column), key, self.list_size)
        cells = row.cells
        return [cells[column] if column < len(cells) else "" for column in self.options]


def letters(indexes: Iterable[int]) -> str:
    """Write options' indexes as a key, such as `B` or `A,C`."""
    return ",".join(chr(ord("A") + index) for index in indexes)
