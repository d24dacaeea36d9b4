"""Death's grade, and the floor that copies itself."""

from triptych.stack.engine import Engine
from triptych.stack.grid import ROW
from triptych.stack.parts.base import Lock
from triptych.stack.parts.sections import Sections
from triptych.stack.tuning.arcade import SECTION, DeathTable


class Death(Sections):
    """Death mode: a grade for each section less the regrets, and garbage in some sections.

    A row of garbage is a copy of the bottom row.
    """

    def __init__(self, table: DeathTable, rule_set: str) -> None:
        super().__init__(table.course, rule_set)
        self.table = table
        self.counter = 0  # toward the next row of garbage

    def grade(self, game: Engine) -> int:
        return max(game.level // SECTION - self.count("regret"), 0)

    def grade_name(self, grade: int) -> str:
        return f"S{grade}" if grade else "0"

    def regret_limit(self) -> int:
        return self.table.regret_ticks

    def garbage_count(self, game: Engine) -> int | None:
        """Return the count at which a row rises, or None in a section that has no garbage."""
        return self.table.garbage_counts.get(game.level // SECTION)

    def on_spawn(self, game: Engine) -> None:
        if self.garbage_count(game):
            self.counter += 1

    def after_lock(self, game: Engine, lock: Lock) -> None:
        self.counter = max(self.counter - len(lock.rows), 0)
        if (count := self.garbage_count(game)) and self.counter >= count:
            self.counter = 0
            if bottom := game.board.bits & ROW:
                game.raise_garbage([bottom])
