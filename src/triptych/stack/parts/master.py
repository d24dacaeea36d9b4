"""Master's grade: a hidden rank, cools and regrets, and a roll in which the stack vanishes."""

from typing import NamedTuple

from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.grid import without_rows
from triptych.stack.parts.base import Lock
from triptych.stack.parts.sections import Sections, Verdict
from triptych.stack.tuning.arcade import SECTION, MasterTable, RollTable, in_force


class Fading(NamedTuple):
    """What is left of a piece that locked in the roll and can still be seen."""

    bits: int
    until: int  # it vanishes when the roll has this many ticks left


class Master(Sections):
    """Master mode: a grade made of a hidden rank, cool sections and points from the roll."""

    def __init__(self, table: MasterTable, rule_set: str) -> None:
        super().__init__(table.course, rule_set)
        self.table = table
        self.rank = self.points = self.roll_points = 0
        self.fading: tuple[Fading, ...] = ()
        self.cool_ticks: int | None = None  # this section's time, if it was cool
        self._cool_before: int | None = None  # the same for the section before
        self._timed = False
        self._decay = 0

    @property
    def roll(self) -> RollTable:
        """The roll that has been earned: invisible if every section was cool, or else fading."""
        flawless = self.count("cool") == len(self.table.cool_ticks)
        return self.table.invisible_roll if flawless else self.table.fading_roll

    def grade(self, game: Engine) -> int:
        table = self.table
        from_roll = self.roll_points // table.roll_points_a_grade
        return min(table.steps[self.rank] + self.count("cool") + from_roll, len(table.grades) - 1)

    def grade_name(self, grade: int) -> str:
        return self.table.grades[grade]

    def cool_limit(self) -> int | None:
        """Return the ticks to beat for a cool, or None if this section can no longer earn one."""
        limits = self.table.cool_ticks
        if self._timed or len(self.splits) >= len(limits):
            return None
        if self._cool_before is None:
            return limits[len(self.splits)]
        return min(limits[len(self.splits)], self._cool_before + self.table.cool_slack)

    def regret_limit(self) -> int | None:
        limits = self.table.regret_ticks
        return limits[len(self.splits)] if len(self.splits) < len(limits) else None

    def before_keys(self, game: Engine) -> None:
        if game.piece and not game.streak.clears and self.roll_left is None:
            self._decay += 1
            if self._decay >= in_force(self.table.decay_ticks, self.rank):
                self._decay, self.points = 0, max(self.points - 1, 0)

    def after_gravity(self, game: Engine) -> None:
        super().after_gravity(game)
        if self.fading and self.fading[0].until >= (self.roll_left or 0):
            self.fading = tuple(f for f in self.fading if f.until < (self.roll_left or 0))

    def on_lock(self, game: Engine, lock: Lock) -> None:
        if self.roll_left is not None:
            if visible := self.roll.visible_ticks:
                # The roll has yet to count this tick.
                fresh = Fading(lock.piece.mask, self.roll_left - 1 - visible)
                self.fading = tuple(
                    Fading(without_rows(bits, lock.rows), until)
                    for bits, until in (*self.fading, fresh)
                )
            if lock.rows:
                self.roll_points += self.roll.line_points[len(lock.rows) - 1]
        super().on_lock(game, lock)

    def _earn(self, game: Engine, lock: Lock) -> None:
        if not (lock.rows and lock.award):
            return
        table, size = self.table, len(lock.rows) - 1
        factors = table.combo_tenths[size]
        tenths = factors[min(lock.award.combo, len(factors) - 1)]
        rounded_up = -(-in_force(table.base_points, self.rank)[size] * tenths // 10)
        self.points += rounded_up * (1 + game.level // table.levels_a_multiple)
        if self.points >= table.rank_points:
            self._set_rank(min(self.rank + 1, len(table.steps) - 1))

    def _time(self, game: Engine) -> None:
        limit = self.cool_limit()
        if limit and game.level >= len(self.splits) * SECTION + self.table.cool_at:
            self._timed = True
            if (ticks := game.ticks - self.began_at) < limit:
                self.cool_ticks = ticks
                game.events.append(ev.Judged("cool"))

    def _judge_section(self, regret: bool) -> tuple[Verdict, ...]:
        steps = self.table.steps
        if regret:
            self._set_rank(max(steps.index(steps[self.rank]) - 1, 0))
        self._cool_before, self.cool_ticks, self._timed = self.cool_ticks, None, False
        verdicts = super()._judge_section(regret)
        return verdicts if self._cool_before is None else ("cool", *verdicts)

    def _speed_level(self, game: Engine) -> int:
        return game.level + SECTION * self.count("cool")

    def _survived(self) -> None:
        self.roll_points += self.roll.survival_points

    def _set_rank(self, rank: int) -> None:
        self.rank, self.points, self._decay = rank, 0, 0
