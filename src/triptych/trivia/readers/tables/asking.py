"""Picks the one way to read a table, or asks the user when the ways make different questions."""

import dataclasses
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from triptych.core.errors import quoted
from triptych.trivia.question import FEWEST_SECONDS, MOST_SECONDS
from triptych.trivia.readers.columns import Role, column_letters, columns_flag
from triptych.trivia.readers.reading import Choices, KeyMeaning, ask
from triptych.trivia.readers.tables import cells, keys
from triptych.trivia.readers.tables.header import Header
from triptych.trivia.readers.tables.known import FIELDS, Known
from triptych.trivia.readers.tables.layout import Layout
from triptych.trivia.readers.tables.rows import Row

_MEANINGS = {
    KeyMeaning.LETTER: "the letter of the right option",
    KeyMeaning.FROM_1: "the number of the right option, counting from 1",
    KeyMeaning.FROM_0: "the number of the right option, counting from 0",
    KeyMeaning.TEXT: "the text of the right option",
    KeyMeaning.ANSWER: "the right answer",
}
_DETAIL_NAMES = {
    Role.CATEGORY: "the category",
    Role.EXPLANATION: "the explanation",
    Role.PICTURE: "the picture",
    Role.SECONDS: "the time",
}
_USUAL_TIMES = frozenset(map(str, range(FEWEST_SECONDS, MOST_SECONDS + 1, 5)))


def settle(ways: Sequence[Layout], known: Known, header: Header, choices: Choices) -> Layout:
    """Return the one way to read a table, or raise Ambiguous.

    With no known header, a column that nothing explains is asked about too. So is a first row
    that only may be a header.
    """
    guesses: list[dict[Role, int]] = [{}] * len(ways)
    if not known.headed and set(known.chosen.values()) <= {Role.QUESTION}:
        guesses = [_guessed_details(way, known, insist=len(ways) == 1) for way in ways]
    first = ways[0]
    if len(ways) == 1 and not guesses[0]:
        if header.sure:
            return first
        question, offers = "", {described(first, {}): choices}
    elif not any(guesses) and all(_same_columns(way, first) for way in ways):
        question = f"How does column {column_letters(first.key)} mark the right answer?"
        offers = meaning_offers(ways, choices)
    else:
        question = "Which columns hold the right answer and the other options?"
        if len(ways) == 1:
            question = "No heading says what every column holds. Which reading is right?"
        offers = _column_offers(ways, guesses, choices)
    if header.row and not header.sure:
        shown = quoted(", ".join(filter(None, header.row.cells)))
        question = f"Is line {header.row.line}, {shown}, a header?"
        offers = {f"it is a header; {text}": replace(c, header=True) for text, c in offers.items()}
        offers["it is a question like the rest"] = replace(choices, header=False)
    raise ask(question, offers)


def meaning_offers(ways: Sequence[Layout], choices: Choices) -> dict[str, Choices]:
    """Word the choice between ways that differ only in what the key means."""
    return {f"it is {_MEANINGS[way.meaning]}": replace(choices, key=way.meaning) for way in ways}


def described(way: Layout, details: Mapping[Role, int]) -> str:
    """Say in words where a table's answers are, and some of its details."""
    options = columns_flag(way.options)
    key = f"column {column_letters(way.key)} is {_MEANINGS[way.meaning]}"
    if way.ticks:
        answers = f"the options are in {options}, and their ticks in {columns_flag(way.ticks)}"
    elif way.marked:
        answers = f"the options are in {options}, and a star, bold or a colour marks the right one"
    elif not way.options:
        answers = f"{key}, and wrong options are borrowed from other rows"
    else:
        others = "wrong answers" if way.meaning is KeyMeaning.ANSWER else "options"
        answers = f"{key}, with the {others} in {options}"
    named = sorted((c, _DETAIL_NAMES[role]) for role, c in details.items() if role in _DETAIL_NAMES)
    return "; ".join([answers, *(f"column {column_letters(c)} is {name}" for c, name in named)])


def _column_offers(
    ways: Sequence[Layout], guesses: Sequence[Mapping[Role, int]], choices: Choices
) -> dict[str, Choices]:
    """Word the choice between ways that differ in their columns."""
    pairs = [(way, guess, "") for way, guess in zip(ways, guesses, strict=True)]
    # Whichever way is right with the likeliest columns, the guesses beside it may be wrong.
    left_out = "; the other columns are left out"
    pairs += [
        (way, {}, left_out) for way, guess, _ in pairs if guess and _same_columns(way, ways[0])
    ]
    offers = {}
    for way, guess, ending in pairs:
        label = described(way, guess) + ending
        fields = {FIELDS[role]: column for role, column in guess.items()}
        chosen = replace(choices, option_columns=way.options, **fields)
        if not way.marked:
            chosen = replace(chosen, key_column=way.key, key=way.meaning if way.has_key else None)
        if any(other.question != way.question for other in ways):
            label = f"column {column_letters(way.question)} is the question; {label}"
            chosen = replace(chosen, question_column=way.question)
        offers[label] = chosen
    return offers


def _same_columns(one: Layout, other: Layout) -> bool:
    return dataclasses.replace(one, meanings=other.meanings) == other


def _guessed_details(way: Layout, known: Known, *, insist: bool) -> dict[Role, int]:
    """Guess what the columns that nothing explains may be, so that the user can be asked.

    With `insist`, a column of words gets a guess even if it is like nothing in particular.
    """
    spare = [column for column in known.filled(Role.UNKNOWN) if column not in way.roles]
    among_options = [c for c in spare if way.options and way.options[0] < c < way.key]
    found: dict[Role, int] = {}
    for column in spare:
        is_feedback = column in among_options and len(among_options) > 1
        if not is_feedback and (role := _guessed_detail(column, way, known.sample, insist)):
            found.setdefault(role, column)
    return {role: column for role, column in found.items() if role not in way.details}


def _guessed_detail(column: int, way: Layout, sample: Sequence[Row], insist: bool) -> Role | None:
    if cells.is_serial(sample, column):
        return None
    if cells.mostly(sample, column, cells.is_number):
        return Role.SECONDS if cells.mostly(sample, column, _USUAL_TIMES.__contains__) else None
    if keys.fitting(Layout(way.question, way.options, column), sample):
        return None  # the key again, in another form
    if column > way.question and cells.mostly(sample, column, lambda c: cells.word_count(c) > 2):
        return Role.EXPLANATION
    repeats = len(sample) > 3 and cells.is_repetitive(sample, column)
    return Role.CATEGORY if insist or column < way.question or repeats else None
