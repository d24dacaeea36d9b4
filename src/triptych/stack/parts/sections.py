"""What Master and Death share: a level for every piece, timed sections, and the credit roll."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from triptych.core.options import Value
from triptych.stack import events as ev
from triptych.stack.engine import Engine
from triptych.stack.parts.base import Lock, Part
from triptych.stack.speed import Speed
from triptych.stack.tuning.arcade import GRAVITY_UNIT, SECTION, Course, Timing, in_force

Verdict = Literal["cool", "regret"]


class Split(NamedTuple):
    """A finished section's time, and how it was judged."""

    ticks: int
    verdicts: tuple[Verdict, ...]


def speed_at(course: Course, speed_level: int) -> Speed:
    """Return a course's gravity and delays at a speed level."""
    return _speed(in_force(course.gravity, speed_level), in_force(course.timings, speed_level))


@cache
def _speed(units: int, timing: Timing) -> Speed:
    gravity = Fraction(units, GRAVITY_UNIT)
    return Speed(
        gravity,
        soft_base=max(gravity, Fraction(1)),
        lock_ticks=timing.lock,
        clear_ticks=timing.clear,
        entry_ticks=timing.entry,
        entry_after_clear=timing.entry_after_clear,
        das=timing.das,
    )


class Sections(Part, ABC):
    """The base of Master and Death: levels in timed sections of a hundred, then the roll."""

    def __init__(self, course: Course, rule_set: str) -> None:
        self.course = course
        self.deadlines: Mapping[int, int] = course.deadlines[rule_set]
        self.splits: tuple[Split, ...] = ()  # of the sections finished
        self.began_at = 0  # the section's start, on the clock
        self.roll_left: int | None = None  # None until the roll
        self._shown_grade = 0

    @abstractmethod
    def grade(self, game: Engine) -> int:
        """Return the grade as a number, where higher is better."""

    @abstractmethod
    def grade_name(self, grade: int) -> str:
        """Return a grade as the player reads it, such as `S4`."""

    @abstractmethod
    def regret_limit(self) -> int | None:
        """Return the ticks that this section may take without a regret, if it has a limit."""

    def count(self, verdict: Verdict) -> int:
        """Count the finished sections that got `verdict`."""
        return sum(verdict in split.verdicts for split in self.splits)

    def section_end(self, game: Engine) -> int:
        """Return the level at which the section in play ends."""
        return min((game.level // SECTION + 1) * SECTION, self.course.last_level)

    def after_gravity(self, game: Engine) -> None:
        if self.roll_left and not game.intermission:
            self.roll_left -= 1
            if not self.roll_left:
                self._survived()
                self._announce_grade(game)
                game.finish("won")

    def on_lock(self, game: Engine, lock: Lock) -> None:
        if self.roll_left is None:
            self._climb(game, lock)
        self._announce_grade(game)

    def figures(self, game: Engine) -> dict[str, Value]:
        grade = self.grade(game)
        return {"grade": grade, "grade_name": self.grade_name(grade)}

    def _climb(self, game: Engine, lock: Lock) -> None:
        before, end, last = game.level, self.section_end(game), self.course.last_level
        game.level = min(before + self.course.line_levels[len(lock.rows)], last)
        self._earn(game, lock)
        if game.level + 1 < self.section_end(game):
            game.level += 1
        if before < game.level == end - 1:
            game.events.append(ev.LevelStopped())
        self._time(game)
        if game.level >= end:
            self._leave_section(game, end)
        game.set_speed(speed_at(self.course, self._speed_level(game)))

    def _leave_section(self, game: Engine, end: int) -> None:
        ticks, self.began_at = game.ticks - self.began_at, game.ticks
        limit = self.regret_limit()
        regret = limit is not None and ticks > limit
        self.splits += (Split(ticks, self._judge_section(regret)),)
        if regret:
            game.events.append(ev.Judged("regret"))
        if end in self.deadlines and game.ticks >= self.deadlines[end]:
            game.level = end
            game.finish("ended")
        elif end == self.course.last_level:
            self.roll_left, game.clock_runs = self.course.roll_ticks, False
            game.wipe()
            game.suspend(self.course.roll_pause)
            game.events.append(ev.RollBegan())
        else:
            game.events.append(ev.SectionBegan(end))

    def _announce_grade(self, game: Engine) -> None:
        if (grade := self.grade(game)) != self._shown_grade and not game.over:
            game.events.append(ev.Graded(self.grade_name(grade), grade > self._shown_grade))
            self._shown_grade = grade

    def _earn(self, game: Engine, lock: Lock) -> None:
        """Earn toward the grade, once the level has risen for the lines but not for the piece."""

    def _time(self, game: Engine) -> None:
        """Check the section's time, once the level has risen for both lines and piece."""

    def _judge_section(self, regret: bool) -> tuple[Verdict, ...]:
        return ("regret",) if regret else ()

    def _speed_level(self, game: Engine) -> int:
        return game.level

    def _survived(self) -> None:
        """Reward lasting to the end of the roll."""
