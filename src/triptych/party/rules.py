"""A party's numbers, in each version of the rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from triptych.trivia.question import Question


@dataclass(frozen=True, slots=True)
class DuelRules:
    """The numbers of Team Duel and Tournament."""

    vote_ms: int  # for a team to choose its square
    pick_ms: int  # for a tournament's player to choose theirs
    right_ms: int  # for which a tournament shows a right answer
    wrong_ms: int  # and the key after a wrong one
    break_ms: int  # between the rounds of a tournament that runs by itself
    added_ms: int  # to a round, by one press of the host's
    round_minutes: Mapping[str, int]  # by board
    computer_pick_ms: int
    computer_answer_ms: int
    computer_misses: int  # of every hundred questions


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
    duels: DuelRules

    def time_to_answer(self, question: Question, seconds: int = 0) -> int:
        """Return a question's time in ms: its own, or the host's `seconds`, or its difficulty's."""
        return 1000 * (question.seconds or seconds or self.seconds[question.difficulty])

    def time_to_reveal(self, question: Question) -> int:
        """Return how long an activity that runs by itself shows a question's answer, in ms."""
        return self.reveal_ms + self.explanation_ms * bool(question.explanation)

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
            duels=DuelRules(
                vote_ms=10_000,
                pick_ms=15_000,
                right_ms=2000,
                wrong_ms=5000,
                break_ms=15_000,
                added_ms=60_000,
                round_minutes=MappingProxyType(
                    {"classic": 4, "shifting": 4, "scaleup": 5, "blitz": 3, "ultimate": 12}
                ),
                computer_pick_ms=1500,
                computer_answer_ms=4000,
                computer_misses=25,
            ),
        )
    }
)
