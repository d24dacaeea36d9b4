"""The program's events, from a transaction's log."""

import re
from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple

from solders.pubkey import Pubkey

_INVOKED = re.compile(r"Program (\w+) invoke \[\d+\]")
_RETURNED = re.compile(r"Program \w+ (success|failed.*)")
_EVENT = re.compile(r"Program log: ([A-Za-z]{1,16})((?: \w+=\d+)*)")
_ANY = 2**64
# The events that moves and receipts are made from: each one's numbers, and what they are below.
_BOUNDS: Mapping[str, Mapping[str, int]] = {
    "Chose": {"side": 3, "cell": 81},
    "Hinted": {"side": 3, "hint": 5, "price": _ANY},
    "Revealed": {"question": _ANY, "answer": 256},
    "Judged": {"round": _ANY, "verdict": 4, "slot": _ANY},
    "Ended": {"ending": 5, "winner": 3},
}


class Judgement(IntEnum):
    """The program's verdict on a round, numbered as in its `Judged` event."""

    RIGHT = 0
    WRONG = 1
    LATE = 2
    LAPSED = 3


class LoggedEvent(NamedTuple):
    """An event that the program wrote to a transaction's log."""

    name: str
    numbers: Mapping[str, int]

    @property
    def is_sound(self) -> bool:
        """Whether it has the numbers that the program gives an event of that name."""
        bounds = _BOUNDS.get(self.name, {})
        return all(self.numbers.get(key, bound) < bound for key, bound in bounds.items())


def events_in(logs: list[str], program: Pubkey, game: Pubkey) -> Iterator[LoggedEvent]:
    """Yield the events that this program logged about this game, and no others.

    A transaction can touch several games, and any other program can print the same words.
    """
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
                yield LoggedEvent(event[1], {key: int(value) for key, value in pairs})
        elif line.startswith("Program log: "):  # each instruction first logs its game's address
            about = line == f"Program log: {game}"
