"""The one rule, for every format, of what makes a record a question."""

import re
import textwrap
import unicodedata
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import asdict, replace

from triptych.trivia.question import DIFFICULTIES, FEWEST_OPTIONS, MOST_OPTIONS, Question
from triptych.trivia.readers import limits
from triptych.trivia.readers.decoding import COLOUR_CODE
from triptych.trivia.readers.reading import BadPack, Draft, Dropped, PictureSource, Reading, Skipped
from triptych.trivia.readers.reading import Unusable as Unusable
from triptych.trivia.readers.times import time_to_answer

TRUE_FALSE = ("True", "False")

# Controls other than white space, soft hyphens, direction marks and halves of surrogate pairs.
# The joiners U+200C and U+200D stay: Persian and the scripts of India are spelt with them.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e"
    r"\u2060-\u206f\ud800-\udfff\ufeff\ufffe\uffff]"
)
_LINE_BREAK = re.compile(r"\r\n?|\n")
_BLANK_LINES = re.compile(r"\n{3,}")
_TAB = 4  # spaces
_DIFFICULTY_NAMED = {name: name for name in DIFFICULTIES} | {
    "beginner": "easy",
    "intermediate": "medium",
    "moderate": "medium",
    "normal": "medium",
    "advanced": "hard",
    "difficult": "hard",
}


def tidy(text: str) -> str:
    """Put text on one line, with single spaces and nothing invisible."""
    if text.isprintable() and "  " not in text:  # as most text is
        return unicodedata.normalize("NFC", text.strip())
    return " ".join(_visible(text).split())


def tidy_lines(text: str) -> str:
    """Tidy each line, keeping line breaks, indents and single blank lines."""
    if "\n" not in text and "\r" not in text:
        return tidy(text)
    lines = []
    for line in _LINE_BREAK.split(_visible(text).expandtabs(_TAB)):
        indent = len(line) - len(line.lstrip())
        lines.append((" " * indent + " ".join(line.split())).rstrip())
    return _BLANK_LINES.sub("\n\n", textwrap.dedent("\n".join(lines))).strip()


def _visible(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", COLOUR_CODE.sub("", text)))


def usable(
    text: str,
    options: Sequence[str],
    marked: Collection[int],
    category: str = "",
    difficulty: str = "",
    *,
    seconds: str = "",
    explanation: str = "",
    picture: PictureSource | None = None,
    fixed_order: bool = False,
    keep_lines: bool = False,
    dropped: Iterable[str] = (),
) -> Question:
    """Make the question whose right answer is at the `marked` index, or raise Unusable.

    Everything is as the file gives it. `keep_lines` says that the text's line breaks are meant,
    and `dropped` names what the record has that a question cannot hold. The result is for
    `Harvest.take`, which reports those losses; `read_pack` fits the picture.
    """
    text = tidy_lines(text) if keep_lines else tidy(text)
    options = [tidy(option) for option in options]
    distinct = tuple(filter(None, dict.fromkeys(options)))
    right = {options[index] for index in marked}
    if not text:
        raise Unusable("it has no question text")
    if len(distinct) < FEWEST_OPTIONS:
        raise Unusable(f"it has fewer than {FEWEST_OPTIONS} different options")
    if len(distinct) > MOST_OPTIONS:
        raise Unusable(f"it has {len(distinct)} options, and the most is {MOST_OPTIONS}")
    if not right:
        raise Unusable("no answer is marked as right")
    if len(right) > 1:
        raise Unusable(f"{len(right)} answers are marked as right, and only one may be")
    if not (answer := right.pop()):
        raise Unusable("the answer marked as right is empty")
    if len(text) > limits.LONGEST_QUESTION:
        raise Unusable(f"the question is over {limits.LONGEST_QUESTION:,} characters long")
    if max(map(len, distinct)) > limits.LONGEST_OPTION:
        raise Unusable(f"an option is over {limits.LONGEST_OPTION} characters long")
    losses = list(dropped)
    question = Question(
        text,
        distinct,
        distinct.index(answer),
        short_category(category),
        difficulty_named(difficulty),
        seconds=time_to_answer(seconds, losses) if seconds else 0,
        explanation=_short_explanation(explanation, losses) if explanation else "",
        fixed_order=fixed_order,
    )
    if picture is None and not losses:
        return question
    return Draft(**asdict(question), source=picture, dropped=tuple(losses))


def only_picture(sources: Iterable[PictureSource]) -> PictureSource | None:
    """Return a question's one picture, if it has any. Raises Unusable if it has several."""
    distinct = list(dict.fromkeys(sources))
    if len(distinct) > 1:
        raise Unusable(f"it has {len(distinct)} pictures, and a card shows only one")
    return distinct[0] if distinct else None


def _short_explanation(text: str, losses: list[str]) -> str:
    if len(text := tidy(text)) <= limits.LONGEST_EXPLANATION:
        return text
    losses.append(f"the end of an explanation over {limits.LONGEST_EXPLANATION:,} characters long")
    return text[: limits.LONGEST_EXPLANATION - 1].rstrip() + "…"


def short_category(name: str) -> str:
    return tidy(name)[: limits.LONGEST_CATEGORY].rstrip()


def difficulty_named(name: str) -> str:
    return _DIFFICULTY_NAMED.get(name.strip().casefold(), "")


def matching(answer: str, options: Sequence[str]) -> list[int]:
    """Find an answer among the options: exactly, or else but for case or a full stop."""
    if answer in options:
        return [options.index(answer)]
    loose = answer.casefold().removesuffix(".")
    return [
        index
        for index, option in enumerate(options)
        if option and option.casefold().removesuffix(".") == loose
    ]


class Harvest:
    """Gathers a file's questions, and the reasons for the records that gave none.

    with harvest.record(line):
        harvest.take(usable(...))
    """

    def __init__(self) -> None:
        self._questions: list[Question] = []
        self._skipped: list[Skipped] = []
        self._dropped: dict[str, list[int]] = {}
        self._line = 0

    def record(self, line: int) -> "Harvest":
        self._line = line
        return self

    def __enter__(self) -> None:
        limits.check_records(len(self._questions) + len(self._skipped) + 1)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Unusable):
            self._skipped.append(Skipped(self._line, str(error)))
        return isinstance(error, Unusable)

    def take(self, question: Question) -> None:
        if len(self._questions) >= limits.MOST_QUESTIONS:
            raise limits.too_many_questions()
        if isinstance(question, Draft):
            for what in dict.fromkeys(question.dropped):
                self.drop(what, self._line)
            question = replace(question, line=self._line)
        self._questions.append(question)

    def drop(self, what: str, line: int | None = None) -> None:
        """Report something that is left out, at a line or from the file as a whole."""
        lines = self._dropped.setdefault(what, [])
        if line is not None:
            lines.append(line)

    def reading(self, format_name: str, notes: Sequence[str] = ()) -> Reading:
        if not self._questions:
            raise nothing_usable(format_name, self._skipped)
        dropped = [Dropped(what, lines) for what, lines in self._dropped.items()]
        return Reading(format_name, self._questions, self._skipped, list(notes), dropped)


def nothing_usable(format_name: str, skipped: Sequence[Skipped]) -> BadPack:
    if not skipped:
        return BadPack(f"the file reads as {format_name}, but holds no questions")
    reasons = "; ".join(f"line {skip.line}: {skip.reason}" for skip in skipped[:3])
    rest = f"; and {len(skipped) - 3:,} more" if len(skipped) > 3 else ""
    return BadPack(f"the file reads as {format_name}, but no record is usable ({reasons}{rest})")
