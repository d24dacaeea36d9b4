"""Columns as a spreadsheet names them: A is 0, and AA is 26."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from triptych.core.errors import BadValue, quoted

NO_COLUMNS = "none"


def column_letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before > 0 else "") + ascii_uppercase[last]


def column_named(name: str) -> int:
    """From its letters, or from its number counting from 1."""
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
    """From a list such as `B,D-F`."""
    if names.strip().casefold() == NO_COLUMNS:
        return ()
    columns: list[int] = []
    for part in names.split(","):
        ends = [column_named(end) for end in re.split("[-:]", part, maxsplit=1)]
        columns += range(min(ends), max(ends) + 1)
    return tuple(dict.fromkeys(columns))


def columns_flag(columns: Sequence[int]) -> str:
    if len(columns) > 2 and list(columns) == list(range(columns[0], columns[-1] + 1)):
        return f"{column_letters(columns[0])}-{column_letters(columns[-1])}"
    return ",".join(map(column_letters, columns)) or NO_COLUMNS
