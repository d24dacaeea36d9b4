"""The program's events, from a transaction's log."""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from solders.pubkey import Pubkey

_INVOKED = re.compile(r"Program (\w+) invoke \[\d+\]")
_RETURNED = re.compile(r"Program \w+ (success|failed.*)")
_EVENT = re.compile(r"Program log: ([A-Za-z]{1,16})((?: \w+=\d+)*)")


class Judgement(IntEnum):
    RIGHT = 0
    WRONG = 1
    LATE = 2
    LAPSED = 3


class Logged(NamedTuple):
    name: str
    numbers: Mapping[str, int]


def events_in(logs: list[str], program: Pubkey, game: Pubkey) -> Iterator[Logged]:
    """Only what this program said of this game. A transaction can touch several games, and any
    other program can print the same words."""
    running: list[str] = []
    about = False
    for line in logs:
        if invoked := _INVOKED.fullmatch(line):
            running.append(invoked[1])
        elif _RETURNED.fullmatch(line):
            del running[-1:]
        elif running[-1:] != [str(program)]:
            continue
        elif event := _EVENT.fullmatch(line):
            if about:
                pairs = (pair.split("=") for pair in event[2].split())
                yield Logged(event[1], {key: int(value) for key, value in pairs})
        elif line.startswith("Program log: "):  # each instruction first logs its game's address
            about = line == f"Program log: {game}"
