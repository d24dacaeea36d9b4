"""What the templates that compute their answers share. Their level sets the size of the numbers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from questions.draft import LEVELS, Draft, Template
from triptych.core.rng import Rng

Number = int | Fraction
Maker = Callable[[Rng, int], Draft | None]  # None rejects a draw
_MOST_DRAWS = 5000
_WORKING_SECONDS = (30, 45, 60)  # a harder sum takes longer, unlike a harder fact


def computed(folder: str, name: str, per_level: int, make: Maker) -> Template:
    """Build a template that draws `per_level` different questions at each level from `make`."""

    def drafts(rng: Rng) -> Iterator[Draft]:
        asked: set[str] = set()
        for level in LEVELS:
            draws = filter(None, (make(rng, level) for _ in range(_MOST_DRAWS)))
            fresh = (draft for draft in draws if draft.text not in asked)
            for _ in range(per_level):
                if (draft := next(fresh, None)) is None:
                    raise ValueError(f"{name} has too few questions at level {level}")
                asked.add(draft.text)
                yield draft

    return Template(folder, name, "none, the answers are computed", drafts, _WORKING_SECONDS)


def between(rng: Rng, low: int, high: int) -> int:
    return low + rng.below(high - low + 1)


def by_level(rng: Rng, level: int, *choices: Sequence[int]) -> int:
    """Draw a number from the one of `choices` that goes with `level`."""
    return rng.choice(choices[level])


def figures(number: Number) -> str:
    """Write a number as a decimal, with commas between the thousands."""
    return f"{Decimal(number.numerator) / number.denominator:,f}"


def around(answer: Number, step: Number, *slips: Number) -> list[Number]:
    """List wrong options: typical `slips`, then near misses by `step`.

    A whole answer is never set among fractions.
    """
    whole = [slip for slip in slips if slip.denominator == 1 or answer.denominator != 1]
    return whole + [answer + steps * step for steps in (-1, 1, -2, 2, -3, 3)]


def as_round(answer: int) -> int:
    """Return a step between options that leaves them all as round as the answer."""
    if answer % 10 == 0 and answer > 30:
        return 10
    return 5 if answer % 5 == 0 and answer > 15 else 2 + 2 * (answer > 40)


def tenfolds(answer: Number) -> list[Number]:
    """List wrong options that have the decimal point in the wrong place."""
    return [answer * Fraction(10) ** power for power in (-1, 1, -2, 2, -3, 3)]


def numeric(
    level: int,
    text: str,
    answer: Number,
    wrong: Iterable[Number],
    unit: str = "",
    show: Callable[[Number], str] = figures,
) -> Draft:
    """Build a draft whose options are numbers, leaving out repeats and any not above zero."""
    values = {show(number) + unit: Fraction(number) for number in (answer, *wrong) if number > 0}
    key, *others = values
    return Draft(level, text, key, tuple(others), values=values)
