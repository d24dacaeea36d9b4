"""A question that is being asked, and how its answer came out."""

from dataclasses import dataclass

from triptych.duel.marks import Cell, Mark
from triptych.trivia.question import Question


@dataclass(frozen=True, slots=True)
class Asking:
    """A question that is open: who must answer, for which cell, and what hints have shown."""

    mark: Mark
    cell: Cell
    question: Question  # with its options in the order shown
    posed_at: int  # a tick
    allowed: int | None  # ticks to answer; None with the timer off
    category_shown: bool
    replaceable: bool = True  # False where the pool has no other question
    struck: frozenset[int] = frozenset()  # options that a hint has removed
    letter: str = ""  # of the right answer, from a hint


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a question was answered."""

    asking: Asking
    chosen: int | None  # None if time ran out

    @property
    def correct(self) -> bool:
        return self.chosen == self.asking.question.right
