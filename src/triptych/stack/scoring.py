"""What a lock is worth."""

from dataclasses import dataclass
from typing import Protocol

import msgspec

from triptych.stack.spins import Spin
from triptych.stack.tuning import ScoreTable


class Streak(msgspec.Struct, frozen=True):
    clears: int = 0  # clearing locks in a row
    difficult: int = 0  # difficult clears in a row


class Award(msgspec.Struct, frozen=True):
    name: str
    lines: int
    spin: Spin
    points: int
    attack: int = 0
    combo: int = 0  # 1 for the second clear in a row
    back_to_back: int = 0  # 1 for the second difficult clear in a row
    perfect: bool = False


class Scoring(Protocol):
    @property
    def table(self) -> ScoreTable: ...

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        """Score a lock that cleared or spun. `level` is the level before it."""


@dataclass(frozen=True, slots=True)
class ModernScoring:
    table: ScoreTable

    def judge(
        self, streak: Streak, lines: int, spin: Spin, *, perfect: bool, level: int
    ) -> tuple[Award, Streak]:
        table = self.table
        clear = table.clears[spin, lines]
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
