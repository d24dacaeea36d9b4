"""The two sides, and the places that they mark."""

from collections.abc import Mapping
from typing import Literal

Mark = Literal["X", "O"]
Cell = tuple[int, int]  # row and column, from the top left
Line = tuple[Cell, Cell, Cell]

MARKS: tuple[Mark, Mark] = ("X", "O")
RIVAL: Mapping[Mark, Mark] = {"X": "O", "O": "X"}
SEAT: Mapping[Mark, int] = {"X": 0, "O": 1}
EMPTY = "."
