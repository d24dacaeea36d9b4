"""The tables of the modern modes. A name ends in the rules version that brought it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from triptych.stack.spins import Spin


@dataclass(frozen=True, slots=True)
class Clear:
    """The name and worth of one kind of clear or spin."""

    name: str
    points: int  # at level 1
    attack: int = 0  # rows sent
    difficult: bool = False  # starts or continues a back-to-back chain


@dataclass(frozen=True, slots=True)
class ScoreTable:
    """The points and attack for clears, chains, perfect clears and drops."""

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
class ZoneTable:
    """The size of Zone's meter, and how long Zone lasts and what it pays."""

    usable: int  # lines in the meter
    full: int
    full_ticks: int
    multiplier: int
    full_multiplier: int
    pause_ticks: int


@dataclass(frozen=True, slots=True)
class BlitzTable:
    """Blitz's length, levels and perfect-clear bonus."""

    ticks: int
    totals: tuple[int, ...]  # the lines that leave each level
    growth: Fraction
    gravity: tuple[Fraction, ...]
    perfect_points: int


@dataclass(frozen=True, slots=True)
class GarbageTable:
    """How garbage arrives in Dig, Survival and battles."""

    dig_rows: int  # on the board at once
    survival_ticks: Mapping[str, int]  # between rows, by difficulty
    ready_ticks: int  # in a battle, from taking a packet until it can rise
    rows_a_lock: int
    hole_moves_percent: int
    transit_ticks: int  # the longest that a packet may stay on its way


def _fractions(text: str) -> tuple[Fraction, ...]:
    return tuple(map(Fraction, text.split()))


GRAVITY_1 = _fractions("""
    .01667 .021017 .026977 .035256 .04693 .06361 .0879 .1236 .1775 .2598
    .388 .59 .92 1.46 2.36 3.91 6.61 11.43 20
""")

SCORES_1 = ScoreTable(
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
)

ZONE_1 = ZoneTable(
    usable=8, full=32, full_ticks=1200, multiplier=2, full_multiplier=3, pause_ticks=60
)

BLITZ_1 = BlitzTable(
    ticks=7200,
    totals=(3, 8, 15, 24, 35, 48, 63, 80, 99, 120, 144, 170, 198, 228, 260),
    growth=Fraction("2.1"),
    gravity=_fractions(".0167 .0259 .0412 .067 .111 .189 .33 .588 1.08 2.01 3.87 7.62 15.4 20"),
    perfect_points=3500,
)

GARBAGE_1 = GarbageTable(
    dig_rows=9,
    survival_ticks={"easy": 180, "medium": 120, "hard": 60},
    ready_ticks=60,
    rows_a_lock=8,
    hole_moves_percent=30,
    transit_ticks=300,
)
