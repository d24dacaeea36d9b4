"""What a lock is worth."""

from dataclasses import dataclass
from typing import Protocol

import msgspec
from msgspec.structs import replace

from triptych.stack.spins import Spin
from triptych.stack.tuning.modern import ScoreTable


class Streak(msgspec.Struct, frozen=True):
    """The combo and the back-to-back chain that are running."""

    clears: int = 0  # clearing locks in a row
    difficult: int = 0  # difficult clears in a row


class Award(msgspec.Struct, frozen=True):
    """What one clear or spin earned."""

    name: str
    lines: int
    spin: Spin
    points: int
    attack: int = 0
    combo: int = 0  # 1 for the second clear in a row
    back_to_back: int = 0  # 1 for the second difficult clear in a row
    perfect: bool = False
    stored: bool = False  # its lines do not count yet


class Scoring(Protocol):
    """A way to score locks. Each mode's rules name one."""

    @property
    def table(self) -> ScoreTable: ...

    @property
    def level_after(self) -> bool:
        """Whether `judge` takes the level that the clear leads to, and not the one before it."""

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        """Score a lock that cleared or spun, and return the award with the streak after it."""


@dataclass(frozen=True, slots=True)
class ModernScoring:
    """Scores lines, spins, combos, back-to-backs and perfect clears."""

    table: ScoreTable
    levels_a_step: int = 0  # where levels run into the hundreds, so many count as one
    level_after = False

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        table = self.table
        clear = table.clears[spin, lines]
        level = level // self.levels_a_step + 1 if self.levels_a_step else level or 1
        if not lines:
            return Award(clear.name, 0, spin, clear.points), Streak(0, streak.difficult)

        combo = streak.clears
        back_to_back = streak.difficult if clear.difficult else 0
        points = table.perfect_clears[lines] if perfect else clear.points
        attack = table.perfect_attack if perfect else clear.attack
        if back_to_back:
            points = points * table.back_to_back_percent // 100
            if perfect:
                points = table.perfect_back_to_back.get(lines, points)
            attack += table.back_to_back_attack
        points = (points + table.combo_points * combo) * level
        attack += table.combo_attack[min(combo, len(table.combo_attack) - 1)]
        award = Award(clear.name, lines, spin, points, attack, combo, back_to_back, perfect)
        return award, Streak(combo + 1, back_to_back + 1 if clear.difficult else 0)


@dataclass(frozen=True, slots=True)
class BonusScoring:
    """Blitz's scoring: modern, but a perfect clear is a bonus, and the level multiplies all."""

    table: ScoreTable
    perfect_points: int
    level_after = False

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        plain = ModernScoring(self.table)
        points = plain.judge(streak, lines, spin, perfect=False, level=1)[0].points
        award, streak = plain.judge(streak, lines, spin, perfect=perfect, level=1)
        return replace(award, points=(points + self.perfect_points * award.perfect) * level), streak


@dataclass(frozen=True, slots=True)
class ClassicScoring:
    """Scores lines alone, with no spins, chains or perfect clears. Levels count from 0."""

    table: ScoreTable  # for names, attack and drops
    points: tuple[int, ...]
    level_after = True

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        clear = self.table.clears["none", lines]
        points = self.points[lines - 1] * (level + 1)
        return Award(clear.name, lines, "none", points, clear.attack), streak
