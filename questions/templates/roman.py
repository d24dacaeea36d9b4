"""Roman numerals: below 40, below 400, and years."""

from questions.draft import Draft
from questions.templates.arithmetic import Number, by_level, computed, numeric
from triptych.core.rng import Rng

_NUMERALS = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"), (50, "L"),
    (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip
_SLIPS = ((2, 5, 10), (2, 10, 20, 50), (10, 20, 50, 200))  # IV for VI, XL for LX, CM for MC


def _roman(number: Number) -> str:
    letters, left = "", int(number)
    for value, numeral in _NUMERALS:
        count, left = divmod(left, value)
        letters += numeral * count
    return letters


def _numbers(rng: Rng, level: int) -> tuple[int, list[int]]:
    """Draw a number and its wrong options.

    Those differ from each other too, or the key would be the one that they all resemble.
    """
    number = by_level(rng, level, range(6, 40), range(40, 400), range(1400, 2000))
    a, b = rng.sample(_SLIPS[level], 2)
    steps = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return number, [number + i * a + j * b for i, j in rng.sample(steps, len(steps))]


def reading(rng: Rng, level: int) -> Draft:
    number, wrong = _numbers(rng, level)
    text = f"What number is the Roman numeral {_roman(number)}?"
    return numeric(level, text, number, wrong, show=str)


def writing(rng: Rng, level: int) -> Draft:
    number, wrong = _numbers(rng, level)
    return numeric(level, f"How is {number} written in Roman numerals?", number, wrong, show=_roman)


TEMPLATES = (
    computed("maths", "roman-reading", 15, reading),
    computed("maths", "roman-writing", 12, writing),
)
