"""The blind check: a question stays only if a reader who cannot see its key chooses that key."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from questions.written import LETTERS, Folder, Malformed, Written

DOUBT = "?"


@dataclass(frozen=True, slots=True)
class Answer:
    """What the reader wrote for one question: a letter, or a doubt with its reason."""

    letter: str  # or DOUBT
    reason: str


@dataclass(frozen=True, slots=True)
class Marks:
    """What marking did: the questions that passed, and those that were removed."""

    passed: list[Written]
    removed: list[tuple[Written, str]]  # each with the reason
    unknown: list[str]  # ids of no question: mistyped, or edited since the paper was set


def paper(folder: Folder) -> Iterator[str]:
    """Yield a line for each of a folder's unchecked questions, with nothing to show its key."""
    for question in folder.unchecked():
        options = (f"{a}) {b}" for a, b in zip(LETTERS, question.shuffled, strict=True))
        yield " | ".join((question.id, question.text, *options))


def read_answers(text: str) -> dict[str, Answer]:
    """Parse the reader's answers, by question id. Raises Malformed.

    One bad line refuses them all, since a typing error must not delete a question.
    """
    answers: dict[str, Answer] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        question_id, *words = line.split()
        answer = Answer(words[0].upper() if words else "", " ".join(words[1:]))
        if answer.letter not in ((DOUBT,) if answer.reason else LETTERS):
            raise Malformed(f"line {number}: expected `ID LETTER` or `ID ? reason`, not {line!r}")
        if answers.setdefault(question_id, answer) != answer:
            raise Malformed(f"line {number}: {question_id} already has another answer")
    return answers


def mark(folders: Iterable[Folder], answers: Mapping[str, Answer]) -> Marks:
    """Enter the rightly answered questions in the ledgers, and delete the missed or doubted.

    Only the folders that have answers are written, so others can be marked meanwhile.
    """
    marks, seen = Marks([], [], []), set[str]()
    for folder in folders:
        try:
            answered = [question for question in folder.questions() if question.id in answers]
        except Malformed:
            continue  # it has no paper until it is mended, and must not hold up the rest
        faults = [(question, _fault(question, answers[question.id])) for question in answered]
        passed = [question for question, fault in faults if not fault]
        removed = [(question, fault) for question, fault in faults if fault]
        if answered:
            folder.record(passed, (question for question, _ in removed))
        marks.passed.extend(passed)
        marks.removed.extend(removed)
        seen.update(question.id for question in answered)
    marks.unknown.extend(question_id for question_id in answers if question_id not in seen)
    return marks


def _fault(question: Written, answer: Answer) -> str:
    if answer.letter == DOUBT:
        return f"doubted: {answer.reason}"
    chosen = question.shuffled[LETTERS.index(answer.letter)]
    return "" if chosen == question.answer else f"answered {chosen!r}, keyed {question.answer!r}"
