"""The tables of Master and Death. A name ends in the rules version that brought it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from triptych.core.ticks import SECOND

T = TypeVar("T")

SECTION = 100  # levels
GRAVITY_UNIT = 256


def in_force(table: Mapping[int, T], at: int) -> T:
    """Look `at` up in a table whose entries each hold until the next key."""
    return table[max(key for key in table if key <= at)]


class Timing(NamedTuple):
    """The delays at one speed level, in ticks."""

    entry: int
    entry_after_clear: int
    das: int
    lock: int
    clear: int


@dataclass(frozen=True, slots=True)
class Course:
    """The levels of Master or Death: how they are earned, their speeds, and the roll."""

    last_level: int
    line_levels: tuple[int, ...]  # for no to four lines
    gravity: Mapping[int, int]  # by speed level, in GRAVITY_UNITs of a row
    timings: Mapping[int, Timing]
    deadlines: Mapping[str, Mapping[int, int]]  # by rule set, then level: this late ends the run
    previews: int
    ghost_below: int
    roll_pause: int
    roll_ticks: int


@dataclass(frozen=True, slots=True)
class RollTable:
    """How long blocks stay visible in Master's credit roll, and what the roll pays."""

    visible_ticks: int  # after locking
    line_points: tuple[int, ...]
    survival_points: int


@dataclass(frozen=True, slots=True)
class MasterTable:
    """Master's numbers: its course, and all that decides the grade."""

    course: Course
    cool_at: int  # the level within a section that is timed
    cool_ticks: tuple[int, ...]  # by section
    cool_slack: int  # on the section before, if that was cool
    regret_ticks: tuple[int, ...]
    rank_points: int
    base_points: Mapping[int, tuple[int, ...]]  # by rank, then lines
    combo_tenths: tuple[tuple[int, ...], ...]  # by lines, then combo count
    levels_a_multiple: int
    decay_ticks: Mapping[int, int]  # by rank
    steps: tuple[int, ...]  # by rank
    fading_roll: RollTable
    invisible_roll: RollTable
    roll_points_a_grade: int
    grades: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DeathTable:
    """Death's numbers: its course, the time allowed for a section, and the garbage."""

    course: Course
    regret_ticks: int
    garbage_counts: Mapping[int, int]  # by section


def _seconds(*times: int) -> tuple[int, ...]:
    return tuple(time * SECOND for time in times)


MASTER_1 = MasterTable(
    course=Course(
        last_level=999,
        line_levels=(0, 1, 2, 4, 6),
        gravity={
            0: 4, 30: 6, 35: 8, 40: 10, 50: 12, 60: 16, 70: 32, 80: 48, 90: 64, 100: 80, 120: 96,
            140: 112, 160: 128, 170: 144, 200: 4, 220: 32, 230: 64, 233: 96, 236: 128, 239: 160,
            243: 192, 247: 224, 251: 256, 300: 512, 330: 768, 360: 1024, 400: 1280, 420: 1024,
            450: 768, 500: 5120,
        },
        timings={
            0: Timing(27, 27, 16, 30, 40),
            500: Timing(27, 27, 10, 30, 25),
            600: Timing(27, 18, 10, 30, 16),
            700: Timing(18, 14, 10, 30, 12),
            800: Timing(14, 8, 10, 30, 6),
            900: Timing(14, 8, 8, 17, 6),
            1000: Timing(8, 8, 8, 17, 6),
            1100: Timing(7, 7, 8, 15, 6),
            1200: Timing(6, 6, 8, 15, 6),
        },
        deadlines={"normal": {500: 420 * SECOND}, "classic": {500: 420 * SECOND}},
        previews=3,
        ghost_below=100,
        roll_pause=60,
        roll_ticks=3240,
    ),
    cool_at=70,
    cool_ticks=_seconds(52, 52, 49, 45, 45, 42, 42, 38, 38),
    cool_slack=2 * SECOND,
    regret_ticks=_seconds(90, 75, 75, 68, 60, 60, 50, 50, 50),
    rank_points=100,
    base_points={
        0: (10, 20, 40, 50),
        1: (10, 20, 30, 40),
        3: (10, 15, 30, 40),
        4: (10, 15, 20, 40),
        5: (5, 15, 20, 30),
        6: (5, 10, 20, 30),
        7: (5, 10, 15, 30),
        10: (2, 12, 13, 30),
    },
    combo_tenths=(
        (10,),
        (10, 12, 12, 14, 14, 14, 14, 15, 15, 20),
        (10, 14, 15, 16, 17, 18, 19, 20, 21, 25),
        (10, 15, 18, 20, 22, 23, 24, 25, 26, 30),
    ),
    levels_a_multiple=250,
    decay_ticks={0: 125, 1: 80, 3: 50, 4: 45, 7: 40, 12: 30, 15: 20, 20: 15, 30: 10},
    steps=(
        0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9,
        9, 9, 10, 11, 12, 12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17,
    ),
    fading_roll=RollTable(300, (4, 8, 12, 26), 50),
    invisible_roll=RollTable(0, (10, 20, 30, 100), 160),
    roll_points_a_grade=100,
    grades=(
        *"987654321",
        *(f"{letter}{number}" for letter in "Sm" for number in range(1, 10)),
        "M", "MK", "MV", "MO", "MM", "GM",
    ),
)  # fmt: skip

DEATH_1 = DeathTable(
    course=Course(
        last_level=1300,
        line_levels=(0, 1, 2, 4, 6),
        gravity={0: 5120},
        timings={
            0: Timing(12, 8, 10, 18, 6),
            100: Timing(12, 7, 8, 18, 5),
            200: Timing(12, 6, 8, 17, 4),
            300: Timing(6, 6, 8, 15, 4),
            500: Timing(6, 5, 6, 13, 3),
            600: Timing(6, 5, 6, 12, 3),
            1100: Timing(6, 5, 6, 10, 3),
            1200: Timing(6, 5, 6, 8, 3),
            1300: Timing(6, 6, 6, 15, 6),
        },
        deadlines={
            "normal": {500: 183 * SECOND, 1000: 366 * SECOND},
            "classic": {500: 148 * SECOND, 1000: 296 * SECOND},
        },
        previews=3,
        ghost_below=100,
        roll_pause=60,
        roll_ticks=3240,
    ),
    regret_ticks=60 * SECOND,
    garbage_counts={5: 20, 6: 18, 7: 10, 8: 9, 9: 8},
)
