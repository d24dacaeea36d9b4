"""The built-in pack: a folder of `builtin/` for each category, and a question to a line.

A line reads `level | question | right answer | wrong | wrong | wrong | explanation`. The level is
a difficulty or `junior`, and then the question's own time if it has one: `hard 45s`.

`written.txt` has the questions that were written one by one. Any other file was generated, and is
named for its template.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from triptych.trivia.pool import BUILTIN, JUNIOR
from triptych.trivia.question import KeyPlace, Question

WRITTEN = "written"
SEPARATOR = " | "
_OPTIONS = 4
_SHORT = 56  # characters
CATEGORIES: Mapping[str, str] = {  # by folder
    "general": "General Knowledge",
    "science": "Science",
    "history": "History",
    "geography": "Geography",
    "nature": "Nature",
    "maths": "Maths",
    "sport": "Sport",
    "literature": "Literature",
    "music": "Music",
    "art": "Art",
    "food": "Food",
    "pop": "Pop Culture",
    "crypto": "Crypto & Web3",
}


@cache
def builtin_questions() -> tuple[Question, ...]:
    """Load the whole built-in pack, once."""
    root = files("triptych.trivia") / BUILTIN
    return tuple(
        question
        for folder, category in CATEGORIES.items()
        for file in sorted((root / folder).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".txt")
        for question in questions_in(file, category)
    )


@cache
def sampler() -> tuple[Question, ...]:
    """Load a few short built-in questions, which is much quicker than loading them all."""
    file = files("triptych.trivia") / BUILTIN / "general" / f"{WRITTEN}.txt"
    return tuple(q for q in questions_in(file, CATEGORIES["general"]) if len(q.text) <= _SHORT)


def questions_in(file: Traversable, category: str) -> Iterator[Question]:
    """Read the questions of one file of the built-in pack."""
    stem = file.name.removesuffix(".txt")
    template = "" if stem == WRITTEN else stem
    for line in file.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            level, text, *rest = line.split(SEPARATOR)
            level, _, time = level.partition(" ")
            yield Question(
                text,
                tuple(rest[:_OPTIONS]),
                0,
                category,
                "easy" if level == JUNIOR else level,
                template,
                seconds=int(time.removesuffix("s") or 0),
                explanation=SEPARATOR.join(rest[_OPTIONS:]),
                junior=level == JUNIOR,
                key_place=KeyPlace.ARBITRARY,
            )
