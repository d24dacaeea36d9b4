"""The four operations, powers and roots."""

from questions.draft import EASY, HARD, MEDIUM, Draft
from questions.templates.arithmetic import around, between, by_level, computed, numeric
from triptych.core.rng import Rng

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_POWERS = (  # base and exponent, by level
    [(n, 2) for n in range(4, 13)] + [(2, 3), (2, 4), (3, 3)],
    [(n, 2) for n in (13, 14, 15, 16, 21, 25)] + [(2, 5), (2, 6), (2, 7), (3, 4), (4, 3), (5, 3)],
    [(n, 2) for n in (17, 18, 19, 24)] + [(n, 3) for n in (6, 7, 8, 9)]
    + [(2, 9), (3, 5), (4, 4), (5, 4)],
)  # fmt: skip


def _factors(rng: Rng, level: int) -> tuple[int, int]:
    a = by_level(rng, level, range(4, 13), range(13, 30), range(13, 36))
    return a, by_level(rng, level, range(3, 10), range(3, 10), range(11, 17))


def times(rng: Rng, level: int) -> Draft | None:
    a, b = _factors(rng, level)
    if a < b or a % 10 == 0:
        return None
    # Tens apart, so that the last digit alone does not settle a long product.
    wrong = around(a * b, b) if level == EASY else around(a * b, 10, a * b - b, a * b + b)
    return numeric(level, f"What is {a} × {b}?", a * b, wrong)


def division(rng: Rng, level: int) -> Draft | None:
    a, b = _factors(rng, level)
    return numeric(level, f"What is {a * b} ÷ {b}?", a, around(a, 1)) if a % 10 else None


def plus_minus(rng: Rng, level: int) -> Draft | None:
    a = by_level(rng, level, range(14, 60), range(110, 400), range(420, 990))
    b = by_level(rng, level, range(12, 40), range(26, 99), range(140, 700))
    if a % 10 + b % 10 <= 10:
        return None  # nothing to carry
    sign, start, answer = rng.choice((("+", a, a + b), ("−", a + b, a)))
    slips = (answer - 2, answer + 2) if level < HARD else (answer - 100, answer + 100)
    return numeric(level, f"What is {start:,} {sign} {b}?", answer, around(answer, 10, *slips))


def precedence(rng: Rng, level: int) -> Draft:
    a, b, c, d = rng.sample(range(2, (8, 10, 10)[level]), 4)
    big = b * c + a + 10
    text, answer, slip = (
        (f"{a} + {b} × {c}", a + b * c, (a + b) * c),
        (f"{big} − {b} × {c} + {d}", big - b * c + d, big - b * c - d),
        (f"{a} + {b} × ({c + d} − {d})²", a + b * c * c, a + b * c * 2),
    )[level]
    return numeric(level, f"What is {text}?", answer, around(answer, b, slip))


def power(rng: Rng, level: int) -> Draft:
    base, exponent = rng.choice(_POWERS[level])
    answer = base**exponent
    slips = (base * exponent, (base + 1) ** exponent) if level == EASY else ()
    text = f"What is {base}{str(exponent).translate(_RAISED)}?"
    return numeric(level, text, answer, around(answer, 10 if answer > 100 else base, *slips))


def root(rng: Rng, level: int) -> Draft:
    if level == HARD and rng.below(2):
        n = between(rng, 6, 12)
        return numeric(level, f"What is the cube root of {n**3:,}?", n, around(n, 1))
    n = by_level(rng, level, range(4, 13), range(13, 22), range(22, 30))
    return numeric(level, f"What is the square root of {n * n}?", n, around(n, 1))


def equation(rng: Rng, level: int) -> Draft:
    x, a = between(rng, 4, (9, 14, 14)[level]), between(rng, 2, (5, 9, 6)[level])
    b, c = between(rng, 2, 9 if level == EASY else 7 + a), between(rng, 2, 5)
    if level == EASY:
        text = f"{a}x + {b} = {a * x + b}"
    elif level == MEDIUM:
        text = f"{a}(x + {b}) = {a * (x + b)}"
    else:
        text = f"{a + c}x − {c} = {c}x + {a * x - c}"
    return numeric(level, f"If {text}, what is x?", x, around(x, 1))


TEMPLATES = (
    computed("maths", "times", 28, times),
    computed("maths", "division", 18, division),
    computed("maths", "plus-minus", 20, plus_minus),
    computed("maths", "precedence", 15, precedence),
    computed("maths", "power", 12, power),
    computed("maths", "root", 9, root),
    computed("maths", "equation", 20, equation),
)
