"""The five hints. Each player has each of them once a match."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from triptych.core.rng import Rng
from triptych.core.ticks import SECOND
from triptych.duel.asking import Asking
from triptych.trivia.question import FEWEST_OPTIONS

EXTRA_SECONDS = 30
_ELIMINATED = 2


@dataclass(frozen=True, slots=True)
class Hint:
    """One hint: its wording, when it can help, and what it does to the open question."""

    id: str
    name: str
    help: str
    useless: str  # why it is refused, where it cannot help
    helps: Callable[[Asking], bool]
    apply: Callable[[Asking, Rng], Asking] | None  # None: the question is put back for another


def _eliminate(asking: Asking, rng: Rng) -> Asking:
    question = asking.question
    wrong = [index for index in range(len(question.options)) if index != question.right]
    count = min(_ELIMINATED, len(question.options) - FEWEST_OPTIONS)
    return replace(asking, struck=frozenset(rng.sample(wrong, count)))


def _extend(asking: Asking, rng: Rng) -> Asking:
    assert asking.allowed is not None
    return replace(asking, allowed=asking.allowed + EXTRA_SECONDS * SECOND)


def _initials_differ(asking: Asking) -> bool:
    return len({option[0].casefold() for option in asking.question.options}) > 1


_ROWS = (
    Hint("eliminate", "Eliminate two", "Removes two wrong options.",
         "there are only two options",
         lambda asking: len(asking.question.options) > FEWEST_OPTIONS, _eliminate),
    Hint("category", "Category", "Shows the question's category.",
         "there is no hidden category to show",
         lambda asking: bool(asking.question.category) and not asking.category_shown,
         lambda asking, rng: replace(asking, category_shown=True)),
    Hint("time", "Extra time", f"Gives {EXTRA_SECONDS} seconds more.",
         "the timer is off", lambda asking: asking.allowed is not None, _extend),
    Hint("letter", "First letter", "Shows how the right answer starts.",
         "every option starts the same way", _initials_differ,
         lambda asking, rng: replace(asking, letter=asking.question.answer[0])),
    Hint("skip", "Skip", "Gives a fresh question for the same square.",
         "there is no other question", lambda asking: asking.replaceable, None),
)  # fmt: skip
HINTS: Mapping[str, Hint] = MappingProxyType({hint.id: hint for hint in _ROWS})
