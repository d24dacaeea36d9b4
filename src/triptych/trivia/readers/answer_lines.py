"""A list with no options: `Q: question`, then `A: answer`. Wrong options are borrowed."""

import re
from collections.abc import Iterator

from triptych.trivia.question import Question
from triptych.trivia.readers.labels import ANSWER_LABEL, QUESTION_LABEL
from triptych.trivia.readers.markup import without_bold_label
from triptych.trivia.readers.reading import Reading
from triptych.trivia.readers.tables.borrowing import Entry, Lender, pair_with
from triptych.trivia.readers.usable import Harvest, Unusable, matching, tidy, usable

NAME = "question-and-answer list"
_NOTE = "Wrong options are borrowed from the other answers."

_ANY_ANSWER = re.compile(rf"^[ \t*]*+{ANSWER_LABEL.pattern}", re.M | re.I)
_ANY_OPTION = re.compile(r"^[ \t*-]*+\(?B[.):]|[ \t]\(?B\)", re.M | re.I)
_NUMBER = re.compile(r"[0-9]{1,6}[.)] ")
_LISTED = re.compile(r"[-*•]|\(?\w[.)]")

_Lines = list[tuple[int, str]]


def recognises(sample: str) -> bool:
    """Where there are lettered options, an answer line is a key and no answer."""
    return bool(_ANY_ANSWER.search(sample)) and not _ANY_OPTION.search(sample)


def labelled_share(lines: list[str]) -> float:
    """Of lines that give an answer, or the question above one."""
    return 2 * sum(bool(_ANY_ANSWER.match(line)) for line in lines) / len(lines)


def read(text: str) -> Reading:
    records = list(_records(text))
    lender = Lender(entry for _, entry in records)
    harvest = Harvest()
    for line, entry in records:
        with harvest.record(line):
            harvest.take(_question(entry, lender))
    return harvest.reading(NAME, [_NOTE])


def _records(text: str) -> Iterator[tuple[int, Entry]]:
    """Lines that belong to no answer come as a question without one."""
    above: _Lines = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = without_bold_label(tidy(raw))
        if label := ANSWER_LABEL.match(line):
            start = _question_start(above)
            if start:
                yield above[0][0], Entry(above[0][1], "", "")
            if start < len(above) or not above:
                first = above[start][0] if above else number
                yield first, Entry(_unlabelled(above[start:]), line[label.end() :], "")
            above = []
        elif line:
            above.append((number, line))
    if above:
        yield above[0][0], Entry(above[0][1], "", "")


def _question_start(above: _Lines) -> int:
    """Past the end, if the lines may be a question and its options."""
    for index in reversed(range(len(above))):
        line = above[index][1]
        if QUESTION_LABEL.match(line):
            return index
        if _LISTED.match(line):
            break
    if above and (len(above) == 1 or above[-1][1].endswith("?")):
        return len(above) - 1
    return len(above)


def _unlabelled(lines: _Lines) -> str:
    text = " ".join(line for _, line in lines)
    label = QUESTION_LABEL.match(text) or _NUMBER.match(text)
    return text[label.end() :] if label else text


def _question(entry: Entry, lender: Lender) -> Question:
    if not entry.question or not entry.answer:
        raise Unusable("it is not a question and then its answer, as `Q: text` and `A: text`")
    if pair := pair_with(entry.answer):
        return usable(entry.question, pair, matching(entry.answer, pair))
    if not (wrong := lender.wrong_options(entry)):
        raise Unusable("no other question has an answer to lend it as a wrong option")
    return usable(entry.question, [entry.answer, *wrong], [0])
