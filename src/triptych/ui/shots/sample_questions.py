"""Questions with a picture, code and an explanation, for `triptych screenshot`."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from triptych.trivia.question import Question

_BARS = {"Mon": 3, "Tue": 5, "Wed": 2, "Thu": 7, "Fri": 4}

CODE = Question(
    "What does this print?\n\ndef total(items):\n    count = 0\n    for item in items:\n"
    "        if item % 2 == 1:\n            count += item\n    return count\n\n"
    "print(total([1, 2, 3, 4, 5]))",
    ("9", "6", "15", "3"), 0, "Python", "medium", seconds=60,
    explanation="Only the odd numbers are added, and 1 + 3 + 5 is 9.",
)  # fmt: skip


def chart_question() -> Question:
    return Question(
        "On which day did the most rain fall?", ("Thursday", "Tuesday", "Friday", "Monday"), 0,
        "Charts", "easy", explanation="Thursday's bar is the tallest, at 7 mm.", picture=_chart(),
    )  # fmt: skip


def crowded_question() -> Question:
    options = (
        "More rain fell on Thursday alone than on Monday and Wednesday taken together",
        "The rainfall rose on each day of the week, until it reached its peak on Thursday",
        "Less rain fell on Friday than on any of the four days that came before it",
        "The mean of the five days is greater than the amount that fell on Tuesday",
        "Exactly half of the whole week's rain had fallen by the end of Wednesday",
        "The range of the five amounts is smaller than the amount that fell on Friday",
    )
    return Question(
        "A class measured the rain at its school for a week. Which of these does its chart show?",
        options, 0, "Charts", "hard", seconds=90, picture=_chart(),
        explanation="Thursday had 7 mm, while Monday and Wednesday had 3 + 2 = 5 mm. The week had "
        "21 mm, so its mean is 4.2 mm, and its range is 7 - 2 = 5 mm.",
    )  # fmt: skip


@cache
def _chart() -> bytes:
    image, file = Image.new("RGB", (800, 560), "white"), BytesIO()
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(44)
    for place, (day, millimetres) in enumerate(_BARS.items()):
        x, top = 110 + 145 * place, 480 - 56 * millimetres
        draw.rectangle((x - 50, top, x + 50, 480), "#3577D6")
        draw.text((x, top - 10), f"{millimetres} mm", "black", font, "mb")
        draw.text((x, 494), day, "black", font, "mt")
    draw.line((30, 480, 770, 480), "black", 3)
    image.save(file, "WEBP")
    return file.getvalue()
