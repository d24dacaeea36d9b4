"""The tables of Classic. A name ends in the rules version that brought it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ClassicTable:
    """Classic's speeds, delays and points, and the set-up of its type B."""

    ticks_a_row: tuple[int, ...]  # from level 0; the last entry goes on for ever
    soft_ticks_a_row: int
    das: int
    arr: int
    first_hang: int
    entry_ticks: tuple[int, ...]  # by the locked piece's lowest row; the last goes on for ever
    clear_ticks: int
    points: tuple[int, ...]  # for one to four lines
    first_level_up: tuple[int, ...]  # in lines, by starting level
    b_lines: int
    b_junk_rows: tuple[int, ...]  # by height
    b_bonus: int  # for each level and each step of height


CLASSIC_1 = ClassicTable(
    ticks_a_row=(48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, *[2] * 10, 1),
    soft_ticks_a_row=2,
    das=16,
    arr=6,
    first_hang=90,
    entry_ticks=tuple(10 + 2 * ((y + 2) // 4) for y in range(15)),
    clear_ticks=20,
    points=(40, 100, 300, 1200),
    first_level_up=tuple(min(10 * start + 10, max(100, 10 * start - 50)) for start in range(20)),
    b_lines=25,
    b_junk_rows=(0, 3, 5, 8, 10, 12),
    b_bonus=1000,
)
