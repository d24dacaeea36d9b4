"""Areas, angles, units, speeds and the clock."""

from fractions import Fraction

from questions.draft import EASY, HARD, MEDIUM, Draft
from questions.templates.arithmetic import (
    around,
    between,
    by_level,
    computed,
    figures,
    numeric,
    tenfolds,
)
from triptych.core.rng import Rng

_METRIC = (  # the large unit, the small one, and how many make it
    ("metres", "centimetres", 100),
    ("centimetres", "millimetres", 10),
    ("kilometres", "metres", 1000),
    ("kilograms", "grams", 1000),
    ("litres", "millilitres", 1000),
)
_METRIC_HARD = (
    ("kilometres", "centimetres", 100_000),
    ("square metres", "square centimetres", 10_000),
    ("hectares", "square metres", 10_000),
    ("cubic metres", "litres", 1000),
    ("millimetres", "micrometres", 1000),
)
_TIME = (("hours", "minutes", 60), ("minutes", "seconds", 60), ("days", "hours", 24))


def area(rng: Rng, level: int) -> Draft | None:
    a, b = sorted(rng.sample(range(3, (11, 15, 16)[level]), 2))
    if level == EASY:
        text = f"A rectangle is {b} cm long and {a} cm wide. What is its area?"
        return numeric(level, text, a * b, around(a * b, a, 2 * (a + b)), " cm²")
    if level == HARD:
        text = f"A rectangle has a perimeter of {2 * (a + b)} cm and is {a} cm wide."
        return numeric(level, f"{text} What is its area?", a * b, around(a * b, a), " cm²")
    if a * b % 2:
        return None
    text = f"A triangle has a base of {b} cm and a height of {a} cm. What is its area?"
    return numeric(level, text, a * b // 2, around(a * b // 2, a, a * b), " cm²")


def angle(rng: Rng, level: int) -> Draft:
    if level == EASY:
        a = 5 * between(rng, 7, 29)
        text = f"Two angles together make a straight line. One is {a}°. What is the other?"
        return numeric(level, text, 180 - a, around(180 - a, 10), "°")
    if level == MEDIUM:
        a, b = rng.sample(range(25, 75), 2)
        text = f"Two angles of a triangle are {a}° and {b}°. What is the third?"
        return numeric(level, text, 180 - a - b, around(180 - a - b, 10), "°")
    hour, minute = between(rng, 1, 11), rng.choice((10, 20, 30, 40))
    apart = abs(30 * hour + minute // 2 - 6 * minute)
    answer = min(apart, 360 - apart)
    text = f"What is the smaller angle between the hands of a clock at {hour}:{minute}?"
    near = around(answer, minute // 2 if answer > 45 else 5)
    return numeric(level, text, answer, (n for n in near if n <= 180), "°")


def metric(rng: Rng, level: int) -> Draft | None:
    large, small, ratio = rng.choice(_METRIC_HARD if level == HARD else _METRIC)
    amount = Fraction(between(rng, 2, 9)) if level == EASY else Fraction(between(rng, 2, 49), 10)
    if level > EASY and amount.denominator == 1:
        return None
    if level == MEDIUM:
        text = f"What is {figures(amount * ratio)} {small} in {large}?"
        return numeric(level, text, amount, tenfolds(amount))
    text = f"What is {figures(amount)} {large} in {small}?"
    return numeric(level, text, amount * ratio, tenfolds(amount * ratio))


def duration(rng: Rng, level: int) -> Draft:
    large, small, ratio = rng.choice(_TIME)
    quarters = by_level(rng, level, range(8, 25, 4), range(6, 35, 4), range(13, 48, 2))
    answer = ratio * quarters // 4
    text = f"What is {figures(Fraction(quarters, 4))} {large} in {small}?"
    return numeric(level, text, answer, around(answer, ratio // (2, 6, 6)[level]))


def speed(rng: Rng, level: int) -> Draft | None:
    pace = by_level(rng, level, range(40, 130, 10), range(45, 130, 5), range(48, 150, 6))
    minutes = by_level(rng, level, (120, 180, 240), (120, 180, 240), (10, 20, 40, 45, 90))
    distance, rest = divmod(pace * minutes, 60)
    time = f"{minutes} minutes" if level == HARD else f"{minutes // 60} hours"
    if rest:
        return None
    if level == EASY:
        text = f"A train runs at {pace} km/h for {time}. How far does it go?"
        return numeric(level, text, distance, around(distance, 20), " km")
    text = f"A train covers {distance} km in {time}. What is its average speed?"
    return numeric(level, text, pace, around(pace, 5 if level == MEDIUM else 6), " km/h")


def temperature(rng: Rng, level: int) -> Draft:
    if level == EASY:
        low, high = between(rng, 2, 12), between(rng, 3, 15)
        text = f"How many degrees warmer is {high} °C than −{low} °C?"
        return numeric(level, text, low + high, around(low + high, 1, high - low))
    celsius = 5 * between(rng, 1, 19)
    if level == MEDIUM:
        text = f"To the nearest whole number, what is {celsius} °C in kelvins?"
        return numeric(level, text, celsius + 273, around(celsius + 273, 20), " K")
    answer = celsius * 9 // 5 + 32
    text = f"What is {celsius} °C in degrees Fahrenheit?"
    return numeric(level, text, answer, around(answer, 9), " °F")


TEMPLATES = (
    computed("maths", "area", 15, area),
    computed("maths", "angle", 14, angle),
    computed("science", "metric", 16, metric),
    computed("science", "speed", 12, speed),
    computed("science", "temperature", 8, temperature),
    computed("general", "duration", 10, duration),
)
