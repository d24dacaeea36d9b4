"""A party's numbers, in each version of the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from triptych.trivia.question import Question


@dataclass(frozen=True, slots=True)
class Rules:
    """The times and points of one version."""

    seconds: Mapping[str, int]  # to answer, by difficulty
    reading_ms: int  # before the options appear
    reveal_ms: int  # before a quiz that runs by itself goes on
    explanation_ms: int  # more, if there is an explanation to read
    added_ms: int  # by one press of the host's
    restart_ms: int  # the least that an open question has left after the server restarts
    most_points: int
    speed_points: int  # the part of those that is lost as the time runs out

    def time_to_answer(self, question: Question, seconds: int = 0) -> int:
        """Return a question's time in ms: its own, or the host's `seconds`, or its difficulty's."""
        return 1000 * (question.seconds or seconds or self.seconds[question.difficulty])

    def points(self, taken_ms: int, allowed_ms: int | None) -> int:
        """Return the points for a right answer. With no time allowed, speed does not count."""
        if allowed_ms is None:
            return self.most_points
        return self.most_points - self.speed_points * min(taken_ms, allowed_ms) // allowed_ms


RULES_VERSION = 1
RULES: Mapping[int, Rules] = MappingProxyType(
    {
        1: Rules(
            seconds=MappingProxyType({"easy": 30, "medium": 20, "hard": 15, "": 20}),
            reading_ms=3000,
            reveal_ms=6000,
            explanation_ms=6000,
            added_ms=15_000,
            restart_ms=10_000,
            most_points=1000,
            speed_points=500,
        )
    }
)
