"""Giving questions the keys that are listed after them, at the end or after each round."""

import re
from itertools import dropwhile, pairwise, takewhile

from msgspec.structs import replace

from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.grammar import Record
from triptych.trivia.readers.worksheets.tokens import Kind, Token
from triptych.trivia.readers.worksheets.words import LETTER

_STARTS_WITH_LETTER = re.compile(rf"\(?{LETTER}(?:[.)]?$|[.):] | [-–—(])")
_ROW_OF_LETTERS = re.compile(
    rf"""(?: (?:{words.ANSWERS}|{words.KEY}) \ ?[:：]\ ? )?
    (?P<letters> (?: (?:{LETTER}|[A-F]++)\b [ ,;.、–-]*+ )++ )  # `B, B, A` or `BBA`""",  # noqa: RUF001
    re.VERBOSE,
)
_SAMPLE = 20  # records

# Records whose numbers do not repeat. To the grammar, a list of answers is a round like any other.
_Round = list[Record]


def hand_out_numbered(records: list[Record]) -> tuple[list[Record], list[int]]:
    """Give each entry such as `3. B` to the question with its number.

    Returns the records that are questions, and the lines of the entries that fit none of them.
    """
    questions: list[Record] = []
    waiting: list[_Round] = []
    lists: list[_Round] = []
    strays: list[int] = []
    is_headed = False
    for round_ in _rounds(records):
        is_expected = is_headed or 0 < len(lists) < len(waiting)
        is_headed = _heads_answers(round_[-1])
        if waiting and _is_answer_list(round_, waiting, is_expected):
            lists.append(round_)
            continue
        if lists:
            strays += _hand_out(lists, waiting)
            lists, waiting = [], []
        questions += round_
        if round_[0].options or any(record.key is None for record in round_):
            waiting.append(round_)
    return questions, strays + (_hand_out(lists, waiting) if lists else [])


def _heads_answers(record: Record) -> bool:
    return Kind.ANSWERS in [token.kind for token in record.tail]


def _rounds(records: list[Record]) -> list[_Round]:
    rounds = [records[:1]] if records else []
    numbers = {record.number for record in records[:1]}
    for above, record in pairwise(records):
        if record.number is None or above.number is None:
            goes_on = record.number is above.number
        else:
            goes_on = record.number not in numbers
        if not goes_on or _heads_answers(above):
            rounds.append([])
            numbers = set()
        rounds[-1].append(record)
        numbers.add(record.number)
    return rounds


def _is_answer_list(round_: _Round, waiting: list[_Round], is_expected: bool) -> bool:
    if round_[0].number is None or any(len(record.options) > 1 for record in round_):
        return False
    if is_expected:
        return 2 * sum(record.asks and record.key is None for record in round_) <= len(round_)
    # With no heading that we know, the list itself must show what it is.
    if any(record.options for record in waiting[-1][:_SAMPLE]):
        return all(_STARTS_WITH_LETTER.match(_answer_in(record)) for record in round_)
    asked = waiting[0]
    return (
        len(waiting) == 1
        and len(round_) == len(asked)
        and _by_number(round_).keys() == _by_number(asked).keys()
        and all(record.asks for record in asked)
        and all(record.key is None and not record.asks for record in round_)
        and 2 * sum(len(each.text) for each in round_) < sum(len(each.text) for each in asked)
    )


def _by_number(round_: _Round) -> dict[int, Record]:
    return {record.number or place: record for place, record in enumerate(round_, 1)}


def _answer_in(entry: Record) -> str:
    if entry.options:
        return entry.options[0].first.whole
    return entry.key or entry.text.replace("\n", " ")


def _hand_out(lists: list[_Round], waiting: list[_Round]) -> list[int]:
    """Pair the lists with the rounds in order or, if some have none, by their numbers."""
    if len(lists) != len(waiting):  # numbered instructions are no round
        waiting = [each for each in waiting if any(r.options or r.asks for r in each)] or waiting
    if len(lists) != len(waiting):
        listed = {frozenset(_by_number(entries)) for entries in lists}
        waiting = [round_ for round_ in waiting if frozenset(_by_number(round_)) in listed]
    if len(lists) != len(waiting):
        return [entry.line for entries in lists for entry in entries]
    strays = []
    for entries, round_ in zip(lists, waiting, strict=True):
        is_countable = round_[0].number is not None or len(round_) == len(entries)
        questions = _by_number(round_) if is_countable else {}
        for number, entry in _by_number(entries).items():
            if (record := questions.get(number)) is None:
                strays.append(entry.line)
            elif record.key is None:
                # Some lists repeat the question before its answer.
                answer = _answer_in(entry).removeprefix(record.text)
                record.key = answer.lstrip(" :–—").removeprefix("- ")
                record.tail += [replace(entry.stem[0], kind=Kind.KEY, text=""), *entry.tail]
    return strays


def hand_out_unnumbered(records: list[Record], notes: list[str]) -> list[int]:
    """Give a key such as `Answers: B, B, A` to the questions above it, if they are as many.

    Returns the lines of the keys that fit no questions.
    """
    lists: list[tuple[list[Record], dict[Token, list[str]]]] = []
    waiting: list[Record] = []
    for record in records:
        waiting.append(record)
        rows = _unnumbered_answers(record) if record.tail else {}
        if sum(map(len, rows.values())) > 1:
            lists.append(([r for r in waiting if bool(r.options) == bool(record.options)], rows))
            waiting = []
        elif record.options and record.key is not None:
            return []  # each question has its own key, so several letters are several answers
    strays = []
    for questions, rows in lists:
        if len(questions) == 1:
            continue
        answers = [answer for row in rows.values() for answer in row]
        questions[-1].tail = [token for token in questions[-1].tail if token not in rows]
        if len(answers) == len(questions):
            for record, answer in zip(questions, answers, strict=True):
                record.key = answer
            notes.append("The key has no numbers, so it was given to the questions in order.")
        else:
            questions[-1].key = None
            strays += [token.line.number for token in rows]
    return strays


def _unnumbered_answers(record: Record) -> dict[Token, list[str]]:
    """Find the answers on each line below a record: letters, or plain lines below `Answers`."""
    if record.options:
        rows = {token: _ROW_OF_LETTERS.fullmatch(token.whole) for token in record.tail}
        return {token: re.findall(LETTER, row["letters"]) for token, row in rows.items() if row}
    if record.key is not None:
        return {}
    below = list(dropwhile(lambda token: token.kind is not Kind.ANSWERS, record.tail))[1:]
    return {token: [token.text] for token in takewhile(lambda t: t.kind is Kind.TEXT, below)}
