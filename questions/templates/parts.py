"""Percentages, fractions and means."""

from fractions import Fraction
from math import gcd, lcm

from questions.draft import HARD, Draft
from questions.templates.arithmetic import around, as_round, between, by_level, computed, numeric
from triptych.core.rng import Rng


def percentage(rng: Rng, level: int) -> Draft | None:
    percent = by_level(rng, level, (10, 25, 50), (5, 15, 20, 30, 40, 75), (12, 35, 45, 65, 85))
    whole = 20 * between(rng, 2, 24)
    answer, rest = divmod(percent * whole, 100)
    if rest or whole == 100 or answer < 5:
        return None
    return numeric(
        level, f"What is {percent}% of {whole}?", answer, around(answer, as_round(answer))
    )


def price_change(rng: Rng, level: int) -> Draft | None:
    percent = by_level(rng, level, (10, 50), (20, 25, 30), (20, 25, 40, 60))
    before = 20 * between(rng, 2, 12)
    verb, sign = rng.choice((("rise", 1), ("fall", -1)))
    after = before + sign * before * percent // 100
    if before == 100:
        return None
    if level == HARD:
        text = f"After a {percent}% {verb}, a price is {after} coins. What was it before?"
        undone = Fraction(after * (100 - sign * percent), 100)
        wrong = [n for n in around(before, 10, undone) if (after - n) * sign > 0]
        return numeric(level, text, before, wrong)
    text = f"A price of {before} coins {verb}s by {percent}%. What is the new price?"
    near = around(after, as_round(after), before + sign * percent)
    return numeric(level, text, after, [n for n in near if (n - before) * sign > 0])


def fraction_of(rng: Rng, level: int) -> Draft | None:
    bottom = by_level(rng, level, (3, 4, 5, 6), (3, 4, 5, 8), (7, 8, 9, 12))
    top = by_level(rng, level, (1,), range(2, 8), range(3, 12))
    part = by_level(rng, level, range(4, 13), range(4, 13), range(11, 19))
    if top >= bottom or gcd(top, bottom) > 1:
        return None
    answer, whole = top * part, bottom * part
    wrong = [n for n in around(answer, top, whole - answer) if n < whole]
    return numeric(level, f"What is {top}/{bottom} of {whole}?", answer, wrong)


def fraction_sum(rng: Rng, level: int) -> Draft | None:
    """Ask for the sum of two fractions.

    By level, the denominators are the same, one divides the other, or neither does.
    """
    bottoms = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)
    a, b = (Fraction(between(rng, 1, 5), rng.choice(bottoms)) for _ in range(2))
    common = lcm(a.denominator, b.denominator)
    if a >= b or a + b >= 1 or not 7 <= common <= 30:
        return None
    if level != (a.denominator != common) + (b.denominator != common):
        return None
    # Every option is in its lowest terms, so no two are one number.
    across = Fraction(a.numerator + b.numerator, a.denominator + b.denominator)
    wrong = [n for n in around(a + b, Fraction(1, common), across) if n.denominator > 1]
    return numeric(level, f"What is {a} + {b}?", a + b, wrong, show=str)


def mean(rng: Rng, level: int) -> Draft | None:
    numbers = rng.sample(range(2, (15, 25, 40)[level]), 3 + level)
    answer, rest = divmod(sum(numbers), len(numbers))
    if rest or answer in numbers:
        return None
    listed = f"{', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
    return numeric(level, f"What is the mean (average) of {listed}?", answer, around(answer, 1))


TEMPLATES = (
    computed("maths", "percentage", 26, percentage),
    computed("maths", "price-change", 14, price_change),
    computed("maths", "fraction-of", 16, fraction_of),
    computed("maths", "fraction-sum", 12, fraction_sum),
    computed("maths", "mean", 14, mean),
)
