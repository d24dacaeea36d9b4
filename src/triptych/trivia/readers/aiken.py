"""Aiken: a question, options as `A. text` or `A) text`, then `ANSWER: B`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from triptych.core.errors import quoted
from triptych.trivia.question import Question
from triptych.trivia.readers.markup import without_bold_label
from triptych.trivia.readers.reading import Reading
from triptych.trivia.readers.usable import Harvest, Unusable, matching, tidy, usable

NAME = "Aiken"
_ANSWER_LABEL = (
    r"(?:(?:correct |right )?(?:answer|ans)|respuesta(?: correcta)?|(?:bonne )?r[eé]ponse"
    r"|(?:richtige )?antwort|lösung) ?[:=]"
)
SIGNATURE = re.compile(rf"^[ \t]*+(?:{_ANSWER_LABEL}|\(?B[.)])", re.M | re.I)
TYPICAL_LINE = re.compile(rf"{_ANSWER_LABEL}|\(?[A-J][.)]", re.I)

_OPTION = re.compile(r"\(?([A-Ja-j])[.)] ?(.*)")
_ANSWER = re.compile(rf"{_ANSWER_LABEL} ?(.*)", re.I)
_LETTER_AND_TEXT = re.compile(r"\(?([A-Ja-j])(?:[.):]| [-–—]| (?=\()) ?(.*)")
_EXPLANATION = re.compile(r"(?:explanation|explicaci[oó]n|explication|erklärung) ?:", re.I)
_NUMBER = re.compile(r"(?:(?:Q|Question) ?[0-9]{1,6}[.):]|[0-9]{1,6}[.)]) (?=.)", re.I)
_LETTERS = re.compile(r"\(?[A-Z](?:(?: ?[,;&|/] ?| and | )[A-Z])*+[.)]?", re.I | re.A)


@dataclass(slots=True)
class _Record:
    line: int
    text: list[str] = field(default_factory=list)
    letters: list[str] = field(default_factory=list)
    options: list[list[str]] = field(default_factory=list)  # each as its lines
    key: str | None = None


def read(text: str) -> Reading:
    harvest = Harvest()
    for record in _records(text):
        with harvest.record(record.line):
            harvest.take(_question(record))
    return harvest.reading(NAME)


def _records(text: str) -> Iterator[_Record]:
    tidied = (without_bold_label(tidy(raw)) for raw in text.split("\n"))
    lines = [(n, line) for n, line in enumerate(tidied, 1) if line]
    record, previous = None, 0
    for (number, line), leads_to_a in zip(lines, _leading_to_option_a(lines), strict=True):
        after_blank, previous = number > previous + 1, number
        if record is None and _EXPLANATION.match(line):  # it would give the next question a preface
            continue
        record = record or _Record(number)
        if answer := _ANSWER.match(line):
            record.key = answer[1]
            yield record
            record = None
            continue
        option = _OPTION.match(line)
        if option and (not leads_to_a or _is_next(option[1].upper(), record)):
            record.letters.append(option[1].upper())
            record.options.append([option[2]])
        elif record.options and not (after_blank or leads_to_a):
            record.options[-1].append(line)
        elif record.options or (record.text and after_blank and not _goes_on(record, line)):
            yield record  # it was never finished, and must not swallow this one
            record = _Record(number, [line])
        else:
            record.text.append(line)
    if record:
        yield record


def _leading_to_option_a(lines: list[tuple[int, str]]) -> list[bool]:
    """For each line, whether the next label is an A. If so, "E. coli is..." is a question."""
    leads, next_is_a = [], False
    for _, line in reversed(lines):
        leads.append(next_is_a)
        if TYPICAL_LINE.match(line):
            next_is_a = line.lstrip("(")[:2].upper() in ("A.", "A)")
    return leads[::-1]


def _is_next(letter: str, record: _Record) -> bool:
    return bool(record.text) and ord(letter) == ord("A") + len(record.options)


def _goes_on(record: _Record, line: str) -> bool:
    """A numbered question may have paragraphs. Otherwise the first is a title or a remark."""
    return bool(_NUMBER.match(record.text[0])) and not _NUMBER.match(line)


def _question(record: _Record) -> Question:
    text, options = " ".join(record.text), [" ".join(lines) for lines in record.options]
    if not text:
        raise Unusable("it has no question text")
    if not options:
        raise Unusable("no options follow it, as `A. text` and `B. text`")
    if record.key is None:
        raise Unusable("it has no ANSWER line")
    if len(set(record.letters)) < len(record.letters):
        raise Unusable("two of its options have the same letter")
    number = _NUMBER.match(text)
    marked = _marked(record.key, record.letters, options)
    return usable(text[number.end() :] if number else text, options, marked)


def _marked(key: str, letters: list[str], options: list[str]) -> list[int]:
    if _LETTERS.fullmatch(key):
        named = re.findall(r"\b[A-Z]\b", key.upper())
        if missing := [letter for letter in named if letter not in letters]:
            raise Unusable(f"its answer is {missing[0]}, and it has no option {missing[0]}")
        return [letters.index(letter) for letter in named]
    if (both := _LETTER_AND_TEXT.match(key)) and both[1].upper() in letters:  # ANSWER: B) Paris
        index = letters.index(both[1].upper())
        if index in (matching(both[2], options) or matching(both[2].strip("()"), options)):
            return [index]
    if key and not (marked := matching(key, options)):
        raise Unusable(f"its answer, {quoted(key)}, is not the letter of an option")
    return marked if key else []
