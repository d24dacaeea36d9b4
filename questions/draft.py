"""A template makes drafts: questions that still have more wrong options than they need."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from triptych.core.rng import Rng

EASY, MEDIUM, HARD = LEVELS = range(3)


@dataclass(frozen=True, slots=True)
class Draft:
    """A generated question whose three wrong options are still to be chosen."""

    level: int
    text: str
    answer: str
    wrong: tuple[str, ...]  # the most tempting first
    kept: int = 0  # so many of the first are always offered
    values: Mapping[str, Fraction] = field(default_factory=dict)  # by option, if they are numbers


@dataclass(frozen=True, slots=True)
class Template:
    """A pattern of questions, which makes the drafts for one file of the bank."""

    folder: str
    name: str
    table: str  # where the answers come from
    drafts: Callable[[Rng], Iterable[Draft]]
    seconds: tuple[int, ...] = ()  # by level, where an answer is worked out and not recalled


def tiers(easy: str, medium: str, hard: str) -> dict[str, int]:
    """Map each word of three lists to its level. How familiar a fact is, is model-labelled."""
    return {word: level for level in LEVELS for word in (easy, medium, hard)[level].split()}


def likeness(code: str, name: str) -> int:
    """How far a code looks short for a name: 3 for Ca and calcium, 2 for Cl, 1 for Cx, 0 for K."""
    code, name = code.lower(), name.lower()
    if code[0] != name[0]:
        return 0
    return 3 if name.startswith(code) else 2 if code[1] in name[1:] else 1


def mixed(rng: Rng, options: Iterable[str]) -> Iterator[str]:
    """Return the distinct options in a random order.

    They are sorted first, so that the order of a set cannot reach the output.
    """
    distinct = sorted(set(options))
    return iter(rng.sample(distinct, len(distinct)))
