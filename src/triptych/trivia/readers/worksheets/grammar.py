"""The grammar that groups a worksheet's tokens into records, in one pass from the top.

    worksheet = loose text, record*
    record    = stem, [options], [key], loose text
    stem      = a numbered line and the text below it, or the last lines of the loose text

A number, a list of options or a key is a landmark. The text between two landmarks is held as
loose until the second is met, which shows whether it ends one record or starts the next.
"""

import re

from msgspec import Struct
from msgspec.structs import replace

from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.lines import Style
from triptych.trivia.readers.worksheets.options import (
    Option,
    is_wrapped,
    options_at,
    statements_at,
)
from triptych.trivia.readers.worksheets.stems import is_title, stem_start, stem_text
from triptych.trivia.readers.worksheets.tokens import LISTED, WORDED, Kind, Token

_STATED_ABOVE_OPTIONS = ("category", "difficulty", "picture", "other")  # there, `Time:` is data
_QUESTION_OR_STATEMENT = re.compile(rf"[?？؟]|\b{words.TRUE_OR_FALSE}\W?$")  # noqa: RUF001


class Record(Struct, eq=False):
    """One question as the file gives it, before its key is understood."""

    line: int
    stem: list[Token]  # the question's own lines
    options: list[Option] = []
    key: str | None = None
    tail: list[Token] = []  # its key line, and whatever else stands before the next question
    text: str = ""  # the stem, joined
    number: int | None = None

    @property
    def asks(self) -> bool:
        return any(token.asks for token in self.stem)

    @property
    def is_bare(self) -> bool:
        """Whether it has a stem and nothing else."""
        return bool(self.stem) and not self.options and self.key is None and not self.tail


def records_of(tokens: list[Token]) -> tuple[list[Token], list[Record]]:
    """Return the text above the first question, and the records."""
    preface, *records = _Parser(tokens).records()
    if not records:  # with no landmark at all, each line that asks is taken as one
        preface, *records = _Parser(list(map(_as_question, tokens))).records()
    for above, record in zip([preface, *records], records, strict=False):
        _finish(record, above)
    return preface.tail, records


def _as_question(token: Token) -> Token:
    if token.line.style is Style.CODE or not _QUESTION_OR_STATEMENT.search(token.text, 1):
        return token
    return replace(token, kind=Kind.NUMBER, label="", form=WORDED)


def _finish(record: Record, above: Record) -> None:
    """Work out a record's number and text, moving out of its stem what is not the question."""
    if not record.stem:
        return
    first, *rest = record.stem
    if first.kind is Kind.NUMBER:
        record.number = first.place + 1 if first.label else None
        if first.mark.isalpha() and record.key is None:  # `__B__ 1. Which...`
            record.key = first.mark
    if rest:
        record.tail[:0] = filter(_states_a_detail, rest)
        record.stem[1:] = [replace(t, text=t.whole) for t in rest if not _states_a_detail(t)]
        is_asked_below = rest[0].asks and not rest[0].text[0].islower()
        if first.line.style is Style.HEADING and first.text and is_title(first) and is_asked_below:
            above.tail.append(record.stem.pop(0).as_text())  # `## 3. Planets`, above the question
    record.text = stem_text(record.stem)


def _states_a_detail(token: Token) -> bool:
    return token.label in _STATED_ABOVE_OPTIONS and not token.asks


class _Parser:
    """Groups tokens into records. The first record has no stem, and holds the preface."""

    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._last = Record(0, [])
        self._records = [self._last]
        self._loose: list[Token] = []

    def records(self) -> list[Record]:
        index = 0
        while index < len(self._tokens):
            index += self._take(index)
        self._close(self._loose)
        return self._records

    def _take(self, index: int) -> int:
        """Take whatever starts at a token, and return how many tokens that was."""
        tokens, token = self._tokens, self._tokens[index]
        has_question = bool(self._loose) or self._last.is_bare
        if options := options_at(tokens, index, has_question=has_question):
            return self._take_options(options, index)
        if token.kind is Kind.NUMBER and (statements := statements_at(tokens, index)):
            self._loose += [each.as_text(LISTED) for each in statements]
            return len(statements)
        match token.kind:
            case Kind.KEY | Kind.DETAIL if self._is_a_stem(index):
                self._loose.append(token.as_text())
            case Kind.KEY:
                self._take_key(token)
            case Kind.NUMBER | Kind.BULLET if self._opens_a_question(token):
                self._close(self._loose)
                self._open([token], token)
            case Kind.NUMBER | Kind.BULLET:
                self._loose.append(token.as_text(LISTED))
            case Kind.LETTER:
                self._loose.append(token.as_text())
            case _:
                self._loose.append(token)
        return 1

    def _opens_a_question(self, token: Token) -> bool:
        """Whether a numbered or bulleted line is a question, and not an item of some list."""
        if token.asks or token.kind is Kind.BULLET:
            return token.asks
        # Below a question that is a numbered heading, a number must be like it or be an answer.
        last = self._last
        if not (last.options and last.stem and _is_numbered_heading(last.stem[0])):
            return True
        is_answer = len(token.text) == 1 or any(t.kind is Kind.ANSWERS for t in self._loose[-5:])
        return is_answer or token.form == WORDED or _is_numbered_heading(token)

    def _is_a_stem(self, index: int) -> bool:
        """Whether a line such as "Key: C major has...?" is the question for the options below."""
        token, last = self._tokens[index], self._last
        if token.kind is Kind.KEY and last.options and last.key is None:
            return False
        if not token.text or _states_a_detail(token) or index + 1 == len(self._tokens):
            return False
        return bool(options_at(self._tokens, index + 1, has_question=False))

    def _take_options(self, options: list[Option], start: int) -> int:
        """Give options to their record, and return how many tokens they span."""
        count = sum([1 + len(option.more) for option in options])
        if self._loose and self._loose[-1].label == "explanation" and not self._loose[-1].text:
            # `Explanation:` heads a remark on each option in turn.
            self._loose += [token.as_text() for token in self._tokens[start : start + count]]
        else:
            self._find_stem(self._tokens[start])
            self._last.options = options
        return count

    def _take_key(self, key: Token) -> None:
        """Give a key to the last options, or else to the question in the loose text."""
        last, loose = self._last, self._loose
        if last.options and last.key is None and not any(token.asks for token in loose):
            self._close(loose, is_keyed=True)
        elif last.key is not None and (remark := _as_remark(key, last, loose)):
            self._close([*loose, remark])
            return
        else:
            self._find_stem(key)
        self._last.key = key.text
        self._last.tail.append(key)

    def _find_stem(self, landmark: Token) -> None:
        """Make the last record the one to which some options or a key belong."""
        loose = self._loose
        if self._last.is_bare and not self._is_cut_off():
            self._last.stem += loose
            self._loose = []
        else:
            start = stem_start(loose)
            self._close(loose[:start])
            self._open(loose[start:], landmark)

    def _is_cut_off(self) -> bool:
        """Whether a heading in the loose text parts the last numbered line from what follows."""
        text = self._last.stem[0].text
        is_answer = len(text) == 1  # `3. B`, the last of a list of answers
        return bool(text) and any(
            token.line.style is Style.HEADING and (token.asks or is_answer) for token in self._loose
        )

    def _open(self, stem: list[Token], landmark: Token) -> None:
        self._last = Record((stem[0] if stem else landmark).line.number, stem)
        self._records.append(self._last)

    def _close(self, loose: list[Token], *, is_keyed: bool = False) -> None:
        """Give loose text to the last record: to its last option or its stem, and then its tail."""
        last, count, self._loose = self._last, 0, []
        if not loose:
            return
        if last.options and last.key is None:
            while count < len(loose) and _goes_on_option(loose[count], last.options, is_keyed):
                count += 1
            last.options[-1].more = tuple(loose[:count])
        elif last.is_bare:
            while count < len(loose) and _goes_on_stem(loose[count], last.stem[-1]):
                last.stem.append(loose[count])
                count += 1
        last.tail += loose[count:]


def _as_remark(key: Token, record: Record, loose: list[Token]) -> Token | None:
    """Make a detail of a record's second key: `Solution: ...`, or ExamView's keywords."""
    is_keywords = key.whole.startswith("KEY:")
    if not (record.options or is_keywords) or any(token.kind is not Kind.DETAIL for token in loose):
        return None
    return replace(key, kind=Kind.DETAIL, label="other" if is_keywords else "explanation")


def _is_numbered_heading(token: Token) -> bool:
    return token.kind is Kind.NUMBER and token.line.style is Style.HEADING


def _goes_on_option(token: Token, options: list[Option], is_keyed: bool) -> bool:
    """Whether a line below the last option is more of it. With a key to come, most lines are."""
    if token.line.style is Style.CODE:
        return any(each.line.style is Style.CODE for each in options[0].more)
    return is_wrapped(token) and (is_keyed or token.text[:1].islower())


def _goes_on_stem(token: Token, above: Token) -> bool:
    """Whether a line is more of a numbered question that has neither options nor a key."""
    if token.kind is not Kind.TEXT or token.line.style is Style.HEADING:
        return False
    if token.line.style is Style.CODE or not (above.text and token.text):
        return True
    return (is_wrapped(token) and token.text[0].islower()) or (token.asks and not above.asks)
