"""The numbers of the rules, by rules version.

A replay names the version that it was played under. To retune, add a version; never edit one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

from triptych.stack.spins import Spin


@dataclass(frozen=True, slots=True)
class Clear:
    name: str
    points: int  # at level 1
    attack: int = 0  # rows sent
    difficult: bool = False  # starts or continues a back-to-back chain


@dataclass(frozen=True, slots=True)
class ScoreTable:
    clears: Mapping[tuple[Spin, int], Clear]  # by spin and rows removed
    perfect_clears: Mapping[int, int]  # points, by rows removed
    perfect_back_to_back: Mapping[int, int]  # where that is not the usual bonus
    perfect_attack: int
    back_to_back_percent: int
    back_to_back_attack: int
    combo_points: int
    combo_attack: tuple[int, ...]  # by combo count; the last entry goes on for ever
    soft_drop_points: int  # a row
    hard_drop_points: int


@dataclass(frozen=True, slots=True)
class Tuning:
    gravity: tuple[Fraction, ...]  # rows a tick from level 1; the last entry goes on for ever
    lines_a_level: int
    lock_ticks: int
    lock_resets: int
    upward_kicks: int  # this many of them drop the piece
    clear_ticks: int
    scores: ScoreTable


_GRAVITY = """
    .01667 .021017 .026977 .035256 .04693 .06361 .0879 .1236 .1775 .2598
    .388 .59 .92 1.46 2.36 3.91 6.61 11.43 20
"""

RULES_VERSION = 1
TUNINGS: Mapping[int, Tuning] = MappingProxyType({
    1: Tuning(
        gravity=tuple(map(Fraction, _GRAVITY.split())),
        lines_a_level=10,
        lock_ticks=30,
        lock_resets=15,
        upward_kicks=8,
        clear_ticks=20,
        scores=ScoreTable(
            clears={
                ("none", 1): Clear("Single", 100),
                ("none", 2): Clear("Double", 300, attack=1),
                ("none", 3): Clear("Triple", 500, attack=2),
                ("none", 4): Clear("Quad", 800, attack=4, difficult=True),
                ("mini", 0): Clear("T-spin mini", 100),
                ("mini", 1): Clear("T-spin mini single", 200, difficult=True),
                ("mini", 2): Clear("T-spin mini double", 400, attack=1, difficult=True),
                ("full", 0): Clear("T-spin", 400),
                ("full", 1): Clear("T-spin single", 800, attack=2, difficult=True),
                ("full", 2): Clear("T-spin double", 1200, attack=4, difficult=True),
                ("full", 3): Clear("T-spin triple", 1600, attack=6, difficult=True),
            },
            perfect_clears={1: 800, 2: 1200, 3: 1800, 4: 2000},
            perfect_back_to_back={4: 3200},
            perfect_attack=10,
            back_to_back_percent=150,
            back_to_back_attack=1,
            combo_points=50,
            combo_attack=(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5),
            soft_drop_points=1,
            hard_drop_points=2,
        ),
    ),
})  # fmt: skip
