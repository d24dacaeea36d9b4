"""Choosing among the ways to read a table, and asking when they mark different answers."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from triptych.trivia.readers.columns import column_letters, columns_flag
from triptych.trivia.readers.reading import Choices, KeyMeaning, ask
from triptych.trivia.readers.tables import keys
from triptych.trivia.readers.tables.rows import Layout, Row

_MEANINGS = {
    KeyMeaning.LETTER: "the letter of the right option",
    KeyMeaning.FROM_1: "the number of the right option, counting from 1",
    KeyMeaning.FROM_0: "the number of the right option, counting from 0",
    KeyMeaning.TEXT: "the text of the right option",
    KeyMeaning.ANSWER: "the right answer",
}


class Way(NamedTuple):
    layout: Layout
    meaning: KeyMeaning

    def __str__(self) -> str:
        key = f"column {column_letters(self.layout.key)} is {_MEANINGS[self.meaning]}"
        if not self.layout.options:
            return f"{key}, and wrong options are borrowed from other rows"
        others = "wrong answers" if self.meaning is KeyMeaning.ANSWER else "options"
        return f"{key}, with the {others} in {columns_flag(self.layout.options)}"

    def answers_in(self, row: Row) -> list[str]:
        key, options = row.at(self.layout.key), self.layout.options_in(row)
        if self.meaning is KeyMeaning.ANSWER:
            return [key] if key else []
        return [options[index] for index in keys.marked(self.meaning, key, options)]


def settle(layouts: Sequence[Layout], rows: Sequence[Row], choices: Choices) -> Way:
    """Raises Ambiguous unless every plausible way comes to the same thing."""
    ways: list[Way] = []
    for layout in layouts:
        for meaning in [KeyMeaning(choices.key)] if choices.key else keys.plausible(layout, rows):
            way = Way(layout, meaning if layout.options else KeyMeaning.ANSWER)
            if not any(_agree(way, earlier, rows) for earlier in ways):
                ways.append(way)
    if len(ways) == 1:
        return ways[0]
    if len({way.layout for way in ways}) == 1:
        column = column_letters(ways[0].layout.key)
        raise ask(
            f"How does column {column} mark the right answer?",
            {f"it is {_MEANINGS[way.meaning]}": replace(choices, key=way.meaning) for way in ways},
        )
    raise ask(
        "Which columns hold the right answer and the other options?",
        {str(way): _selecting(way, choices) for way in ways},
    )


def _agree(one: Way, other: Way, rows: Sequence[Row]) -> bool:
    if bool(one.layout.options) != bool(other.layout.options):
        return False
    pairs = ((one.answers_in(row), other.answers_in(row)) for row in rows)
    return all(mine == theirs for mine, theirs in pairs if mine and theirs)


def _selecting(way: Way, choices: Choices) -> Choices:
    layout = way.layout
    return replace(choices, key=way.meaning, option_columns=layout.options, key_column=layout.key)
