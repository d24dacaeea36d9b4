"""How good the computer is."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType


@dataclass(frozen=True, slots=True)
class Level:
    """One level of the computer: how often it answers wrongly, and how far it searches."""

    misses: int  # of every hundred questions
    nodes: int  # a move, on the boards that are too large to solve


LEVELS: Mapping[str, Level] = MappingProxyType({
    "easy": Level(misses=45, nodes=40),
    "medium": Level(misses=25, nodes=500),
    "hard": Level(misses=10, nodes=5000),
})  # fmt: skip
