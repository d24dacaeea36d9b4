"""A question's own lines, its stem: where they start with no number, and how they are joined."""

import re
from itertools import pairwise

from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.lines import Style
from triptych.trivia.readers.worksheets.tokens import ANY_LABEL, LISTED, Kind, Token

_BLANK_TO_FILL = re.compile(r"[^_?]{1,20}: ?[_.]{4,}+(?:[^?]*[_.]{4})?")  # `Name: ______`
_INSTRUCTION = re.compile(rf"{words.INSTRUCT} (?:\S+ ){{0,5}}?{words.QUIZ_PART}\b.{{0,100}}[.!:]")
_ROMAN_ITEM = re.compile(r"\(?[ivIV]{1,3}[.)] ")
_PUNCTUATION = (*words.LEAD_INS, ".", "。", ",", ";", "!", "_", "…")
_LONGEST_TITLE = 45  # characters; a longer line may have been wrapped
_LONGEST_EXPLANATION = 8  # lines


def stem_start(lines: list[Token]) -> int:
    """Find where a question starts among the lines above its options, by walking up them."""
    start = len(lines) - 1
    if start <= 0:
        return 0
    while start and _is_exhibit(lines[start]):
        start -= 1
    start = _asking_line(lines, start)
    while start and _belongs_above(lines[start - 1], lines[start], _is_explaining(lines, start)):
        start -= 1
    return start


def _asking_line(lines: list[Token], last: int) -> int:
    """Find the line of the last paragraph that asks, since data may follow it."""
    for index in range(last, -1, -1):
        if lines[index].asks and lines[index].kind is Kind.TEXT:
            return last if _is_explaining(lines, index) else index
        if lines[index].after_blank:
            break
    return last


def _belongs_above(above: Token, first: Token, is_explaining: bool) -> bool:
    """Whether a line is part of the question that so far starts with the line below it."""
    if above.kind is not Kind.TEXT or first.line.style is Style.HEADING:
        return False
    if _BLANK_TO_FILL.fullmatch(above.text):
        return False
    is_heading = above.line.style is Style.HEADING
    if _is_exhibit(above) or _is_exhibit(first):
        return not is_explaining and not (is_heading and is_title(above))
    if is_instruction(above) and first.asks and not first.text[0].islower():
        return False
    if above.text.endswith(words.LEAD_INS) and not is_explaining:
        return is_heading or not (above.asks and first.asks and first.after_blank)
    if first.after_blank or (is_heading and not first.text[0].islower()):
        return False
    if first.text[0].islower() or not first.text[0].isalnum():
        return True
    if is_explaining:
        return False
    if ANY_LABEL.fullmatch(above.whole) and len(above.text) <= _LONGEST_TITLE:
        # "Assertion: ..." goes with "Reason: ...", but "Points: 1" is no part of a question.
        return bool(ANY_LABEL.fullmatch(first.whole)) and not is_title(above)
    ends_a_long_line = len(above.text) > len(first.text) and first.text.count(" ") < 2
    return ends_a_long_line or not is_title(above)


def _is_exhibit(token: Token) -> bool:
    """Whether a line can only go with a question: a picture, code, a list's item or a detail."""
    if token.kind is Kind.DETAIL:
        return not token.asks
    return not token.text or token.line.style is Style.CODE or _is_item(token)


def _is_item(token: Token) -> bool:
    return token.form == LISTED or (bool(_ROMAN_ITEM.match(token.text)) and not token.asks)


def _is_explaining(lines: list[Token], index: int) -> bool:
    """Whether the line above this one is in a paragraph that opens with `Explanation:`."""
    for token in reversed(lines[max(index - _LONGEST_EXPLANATION, 0) : index]):
        if token.kind is Kind.DETAIL and token.label == "explanation":
            return True
        if token.after_blank:
            break
    return False


def is_instruction(token: Token) -> bool:
    """Whether a line tells the pupil how to answer, as "Choose the best answer." does."""
    return bool(_INSTRUCTION.fullmatch(token.text))


def is_title(token: Token) -> bool:
    """Whether a line is short and has no closing punctuation."""
    return len(token.text) <= _LONGEST_TITLE and not token.text.endswith(_PUNCTUATION)


def stem_text(stem: list[Token]) -> str:
    """Join a question's lines: a wrapped line with a space, and code or a list with breaks."""
    if len(stem) == 1:
        return stem[0].text
    lines = [token for token in stem if token.text or token.line.style is Style.CODE]
    parts = [token.text for token in lines[:1]]
    is_verbatim = any(token.text.endswith(words.CODE_ENDS) for token in lines)
    for above, token in pairwise(lines):
        is_verbatim |= above.text.endswith(words.LEAD_INS)
        is_whole_line = token.whole == token.line.text.strip()
        if token.line.style is Style.CODE or (is_verbatim and is_whole_line):
            parts += "\n", token.line.text  # with its indent
        elif is_verbatim or token.after_blank or _is_exhibit(above) or _is_item(token):
            parts += "\n", token.text
        else:
            parts += " " if token.line.style is Style.WRAPPED else "\n", token.text
    return "".join(parts)
