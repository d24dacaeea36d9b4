"""A table's columns: the roles that they can have, and their names, in which A is 0."""

import re
from collections.abc import Sequence
from enum import StrEnum
from string import ascii_uppercase

from triptych.core.errors import BadValue, quoted

NO_COLUMNS = "none"


class Role(StrEnum):
    """What a column of a table holds."""

    QUESTION = "question"
    OPTION = "option"  # one of the options, or a list of them all
    KEY = "key"  # which option is right: its letter, its number or its text
    TICK = "tick"  # whether one option is right; the ticks are in the options' order
    ANSWER = "answer"  # the right answer
    WRONG = "wrong"  # a wrong answer, or a list of them
    CATEGORY = "category"
    DIFFICULTY = "difficulty"
    EXPLANATION = "explanation"
    FEEDBACK = "feedback"  # on one option, in the options' order
    PICTURE = "picture"
    ANSWER_PICTURE = "answer-picture"  # which is left out, as it may give the answer away
    SECONDS = "seconds"
    FIXED_ORDER = "fixed-order"
    SHUFFLE = "shuffle"  # the opposite of a fixed order
    KIND = "kind"  # such as "Poll"; only multiple choice is taken
    UNUSED = "unused"
    UNKNOWN = "unknown"  # left for the reader to work out


def roles_named(names: str) -> tuple[Role, ...]:
    """Read a list such as `question,answer,,category`, in which a gap is an unknown role."""
    words = [name.strip().casefold() or Role.UNKNOWN for name in names.split(",")]
    for word in words:
        if word not in tuple(Role):
            raise BadValue(f"a column's role is one of {', '.join(Role)}, not {quoted(word)}")
    return tuple(map(Role, words))


def column_letters(column: int) -> str:
    """Name a column as a spreadsheet does: 0 is A, and 26 is AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before > 0 else "") + ascii_uppercase[last]


def column_named(name: str) -> int:
    """Find a column by its letters, or by its number counting from 1."""
    name = name.strip()
    if re.fullmatch("[1-9][0-9]{0,4}", name):
        return int(name) - 1
    if not re.fullmatch("[A-Za-z]{1,3}", name):
        raise BadValue(f"a column is a letter, or a number from 1, not {quoted(name)}")
    number = 0
    for letter in name.upper():
        number = number * 26 + ascii_uppercase.index(letter) + 1
    return number - 1


def columns_named(names: str) -> tuple[int, ...]:
    """Find the columns in a list such as `B,D-F`."""
    if names.strip().casefold() == NO_COLUMNS:
        return ()
    columns: list[int] = []
    for part in names.split(","):
        ends = [column_named(end) for end in re.split("[-:]", part, maxsplit=1)]
        columns += range(min(ends), max(ends) + 1)
    return tuple(dict.fromkeys(columns))


def columns_flag(columns: Sequence[int]) -> str:
    """Write columns as `columns_named` reads them."""
    if len(columns) > 2 and list(columns) == list(range(columns[0], columns[-1] + 1)):
        return f"{column_letters(columns[0])}-{column_letters(columns[-1])}"
    return ",".join(map(column_letters, columns)) or NO_COLUMNS
