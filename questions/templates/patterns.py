"""Sequences, primes and common multiples."""

from itertools import accumulate
from math import gcd, lcm

from questions.draft import EASY, MEDIUM, Draft
from questions.templates.arithmetic import around, between, by_level, computed, numeric
from triptych.core.rng import Rng


def _terms(rng: Rng, level: int) -> list[int]:
    start, gap, either = between(rng, 1, 12), between(rng, 3, 9), rng.below(2)
    if level == EASY:
        return [start + gap * n for n in range(6)][:: 1 if either else -1]
    if level == MEDIUM and either:
        return [start * 2**n for n in range(6)]
    if level == MEDIUM:
        growth = between(rng, 1, 3)
        return list(accumulate((gap + growth * n for n in range(5)), initial=start))
    if either:
        return [start + (gap - 2) * 2**n for n in range(6)]
    terms = [start, start + gap]
    while len(terms) < 7:
        terms.append(terms[-2] + terms[-1])
    return terms


def sequence(rng: Rng, level: int) -> Draft:
    *shown, answer = _terms(rng, level)
    same_gap = 2 * shown[-1] - shown[-2]
    wrong = around(answer, (1, 2, 3)[level] if answer < 150 else 10, same_gap)
    text = f"What comes next: {', '.join(map(str, shown))}, …?"
    return numeric(level, text, answer, (n for n in wrong if n != shown[-1]))


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, number))


def prime(rng: Rng, level: int) -> Draft | None:
    low = 5 * by_level(rng, level, range(1, 8), range(8, 18), range(18, 32))
    odd = [n for n in range(low + 1, low + (20, 25, 30)[level]) if n % 2]
    primes = [n for n in odd if _is_prime(n)]
    lookalikes = [n for n in odd if n not in primes and (n % 5 or level == EASY)]
    if len(lookalikes) < 3:
        return None
    text = f"Which of these numbers between {low} and {low + (20, 25, 30)[level]} is prime?"
    return numeric(level, text, rng.choice(primes), rng.sample(lookalikes, len(lookalikes)))


def common_multiple(rng: Rng, level: int) -> Draft | None:
    a, b = sorted(rng.sample((range(2, 11), range(6, 21), range(12, 37))[level], 2))
    answer = lcm(a, b)
    if b % a == 0 or answer > (40, 90, 180)[level] or (level > EASY and gcd(a, b) == 1):
        return None
    multiples = {n for factor in (a, b) for n in range(factor, 3 * answer, factor) if n > b}
    wrong = sorted(multiples, key=lambda n: (abs(n - answer), n))
    text = f"What is the lowest common multiple of {a} and {b}?"
    return numeric(level, text, answer, [2 * answer, *wrong])


TEMPLATES = (
    computed("maths", "sequence", 27, sequence),
    computed("maths", "prime", 6, prime),
    computed("maths", "common-multiple", 12, common_multiple),
)
