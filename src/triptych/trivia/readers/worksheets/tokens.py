"""Classifying each part of a line by its label: a number, a letter, a key, a detail or text."""

# ruff: noqa: RUF001

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from triptych.trivia.readers import limits
from triptych.trivia.readers.usable import tidy
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.lines import Line, Style
from triptych.trivia.readers.worksheets.splitting import parts_of
from triptych.trivia.readers.worksheets.words import LETTER, place_of


class Kind(Enum):
    """What a part of a line is, going by its label alone."""

    TEXT = auto()
    NUMBER = auto()  # `3.`, `Question 3` or `Q:`
    LETTER = auto()  # `b)`
    BOX = auto()  # `[x]` or `☐`
    BULLET = auto()
    KEY = auto()  # `Answer: B`
    DETAIL = auto()  # `Explanation: ...` or `Time: 20`
    OPTIONS = auto()  # the heading `Options:`
    ANSWERS = auto()  # the heading of a list of answers
    RULE = auto()  # a line of dashes, or a blank for a pupil to fill in


WORDED = "worded"  # the form of `Question 3` and `Q:`, which can only open a question
LISTED = "listed"  # the form of text that is an item of a list


class Token(Struct, eq=False):
    """A line, or a part of one, with its label read."""

    kind: Kind
    line: Line
    after_blank: bool
    whole: str  # with its label
    text: str  # without it
    label: str = ""  # the letter or the number as written, or the name of a detail
    place: int = -1  # of its label in its alphabet or among the numbers, from 0
    form: str = ""  # what stands round the label, such as "()", or WORDED or LISTED
    mark: str = ""  # before the label: a star, a box, a bullet and its space, or a filled blank

    @property
    def asks(self) -> bool:
        return self.text.endswith(words.QUESTION_MARKS)

    @property
    def is_sentence(self) -> bool:
        is_text = self.kind is Kind.TEXT and self.line.style is not Style.HEADING
        return is_text and self.text.endswith(words.FULL_STOPS)

    @property
    def is_prose(self) -> bool:
        return self.is_sentence or (self.text.count(" ") > 4 and "://" not in self.text)

    def as_text(self, form: str = "") -> "Token":
        """Return it as plain text, for when its label turns out to be none."""
        return Token(Kind.TEXT, self.line, self.after_blank, self.whole, self.whole, form=form)


_LABEL = re.compile(
    rf"""(?P<bullet> [-+*•◦▪●○■□–—·]\  )?
    (?: (?P<box> \[[ xX*✓✔]?\] | \([ xX*]\)(?=\ ) | [☐☑☒]\ufe0f? ) \ ?
      | (?P<tick> [✓✔✅]\ufe0f? | \*(?!\*) | [+=](?={LETTER}[.)]) ) \ ?
      | _++\ ? (?P<blank> [A-Fa-fT]? ) \ ?_*+\ ? (?=\d{{1,6}}[.)]\ )  # `__B__ 1.` or `____ 1.`
    )?
    (?: (?P<open> [(\[（]? ) (?P<label> {LETTER} | \d{{1,6}} )
        (?P<close> \.\) | [)\]）．、] | (?<=[①-⑧])
          | (?<!\d)[.:：] | \.(?!\d) | :(?=\ )    # but not in "3.14" or "10:30"
          | (?<!\d)\ [-–](?=\ ) | \ [-–](?=\ \D)  # nor in "10 - 4"
        ) \ ?
    )?""",
    re.VERBOSE,
)
_NUMBERED_BOX = re.compile(r"(?P<box>\[[ xX]\]) ")  # Markdown's `1. [x] ...`
_QUESTION_LABEL = re.compile(
    rf"""(?: {words.QUESTION} | Q | [PF](?=\d|\ ?:) | 第 ) \ ? (?: no\.?\ ? | [.\#№]\ ? )?
    (?: (?P<number> \d{{1,6}} )
        (?: \ ?[.):：、．题題問]++ | \ [-–—] | $  # Question 3:
          | (?: (?<=Q\d) | (?<=Q\d\d) ) (?=\ )    # Q3
        )
      | [:：]                                     # Question:
    ) \ ?
    | Q[.)]\ """,
    re.VERBOSE | re.IGNORECASE,
)
_KEY_LABEL = re.compile(
    rf"""(?: [✓✔✅👉→➡]\ufe0f?\ ? | (?:show|view|reveal)\  )? (?P<bracket> [(\[]? ) 【?
    (?: {words.KEY}
        (?: \ ?[:=：】]-? | \ [-–—](?=\ ) | (?<=ans)\.  # Answer: B
          | \ ?\d{{1,6}}[.):]                           # Answer 3: B
          | (?<=answer)\ is\b:?                         # The answer is B
          | [.-]?\ ? (?<!\w) (?=\(?{LETTER}[.)]?$)      # Answer B
          | (?P<alone> $ )                              # the key is on the next line
        )
      | R\ ?: | [AR]\d{{1,6}}[.):]                      # A3. Mars
    ) \ ?""",
    re.VERBOSE | re.IGNORECASE,
)
_ANY_DETAIL = "|".join(f"(?P<{name}>{pattern})" for name, pattern in words.DETAILS.items())
_DETAIL_LABEL = re.compile(f"(?=[^:：]{{1,30}}+(?:[:：]|$))(?:{_ANY_DETAIL})(?: ?[:：] ?|$)")
_OPTIONS_HEADING = re.compile(f"{words.OPTIONS} ?[:：]?")
_ANSWERS_HEADING = re.compile(
    rf"""(?=.{{1,60}}$) (?:[^\s:]+\ ){{0,3}}? {words.ANSWERS}   # as in "Round 1 answers"
    (?:\ [^\s:]+){{0,4}} (?<![?.]) \ ?[:：]?""",
    re.VERBOSE,
)
_LEFT_BLANK = re.compile(r"[_.…]{3,}")
_RULE = re.compile(r"[-=_*~—– ]{3,}")
_COLONS = (":", "：")
_WEAK_FORMS = (*_COLONS, " -", " –")
# `Word: value` in any language, where the label has up to three words.
ANY_LABEL = re.compile(
    r"(?P<label>[^\W\d][^\s:：=?]{0,30}(?: [^\s:：=?]{1,20}){0,2}) ?[:：] ?(?P<value>.+)"
)


def tokens_of(lines: Iterable[Line]) -> list[Token]:
    """Split and classify lines. Raises BadPack if they have too many parts."""
    tokens = []
    for line in lines:
        after_blank = line.after_blank
        if line.style is Style.CODE:
            tokens.append(Token(Kind.TEXT, line, after_blank, line.text, line.text))
            continue
        parts = parts_of(line.text)
        for part in parts:
            tokens.append(_classified(tidy(part), line, after_blank))
            after_blank = False
        if len(parts) > 1:
            limits.check_lines(len(tokens))
    limits.check_lines(len(tokens))
    _settle_colons(tokens)
    return _with_lone_labels_settled(tokens)


def _classified(whole: str, line: Line, after_blank: bool) -> Token:
    """Make the token for one part of a line."""
    found = _LABEL.match(whole)
    assert found is not None  # every part of the pattern is optional
    bullet, box, tick, blank, opening, label, closing = found.groups("")
    text, form, mark = whole[found.end() :], opening + closing, box or tick or blank or bullet
    if box:
        kind = Kind.BOX
    elif not label:
        kind, text, label = _by_its_words(whole, text, bool(mark))
        form = WORDED if kind is Kind.NUMBER else ""
    elif not label.isdecimal():
        kind = Kind.LETTER
    elif found := _NUMBERED_BOX.match(text):
        kind, text, label, mark = Kind.BOX, text[found.end() :], "", found["box"]
    else:
        kind = Kind.NUMBER
        is_asked = text.endswith(words.QUESTION_MARKS)
        if found := _QUESTION_LABEL.match(text) or (None if is_asked else _KEY_LABEL.match(text)):
            text = text[found.end() :] or text  # `1. Q: Up?` or `1. Ans. B`
    return Token(kind, line, after_blank, whole, text, label, place_of(label), form, mark)


@lru_cache(maxsize=64)  # key lines repeat
def _by_its_words(whole: str, text: str, has_bullet: bool) -> tuple[Kind, str, str]:
    """Classify a part that has no letter or number. Returns its kind, its text and its label."""
    found = _KEY_LABEL.match(text)
    if found and not (has_bullet and found["alone"] is not None):  # `- Solution` is an option
        key = text[found.end() :]
        key = key.removesuffix(")").removesuffix("]") if found["bracket"] else key
        return (Kind.RULE, "", "") if _LEFT_BLANK.fullmatch(key) else (Kind.KEY, key, "")
    if found := _QUESTION_LABEL.match(text):
        return Kind.NUMBER, text[found.end() :], found["number"] or ""
    if (found := _DETAIL_LABEL.match(text)) and (text[found.end() :] or not has_bullet):
        return Kind.DETAIL, text[found.end() :], found.lastgroup or ""
    if _RULE.fullmatch(whole):
        return Kind.RULE, "", ""
    if has_bullet:
        return Kind.BULLET, text, ""
    if _OPTIONS_HEADING.fullmatch(whole):
        return Kind.OPTIONS, whole, ""
    return Kind.ANSWERS if _ANSWERS_HEADING.fullmatch(whole) else Kind.TEXT, whole, ""


def _settle_colons(tokens: list[Token]) -> None:
    """Reread each label with a colon or a dash that has no neighbour in its series.

    `A:` with no `B:` is short for "Answer", `F:` with no `E:` for "Frage", and the start of
    "1984: who wrote it?" is no label at all.
    """
    weak = [token for token in tokens if token.form in _WEAK_FORMS and token.kind is not Kind.BOX]
    numbers = {(token.form, token.place) for token in weak if token.kind is Kind.NUMBER}
    for above, token, below in zip([None, *weak], weak, [*weak[1:], None], strict=False):
        if token.kind is Kind.NUMBER:
            if numbers.isdisjoint((token.form, token.place + step) for step in (-1, 1)):
                token.kind, token.text, token.label, token.form = Kind.TEXT, token.whole, "", ""
        elif token.place == 0 and token.form in _COLONS and not (below and below.place == 1):
            token.kind = Kind.KEY
        elif token.whole.startswith("F:") and not (above and above.place == 4):
            token.kind, token.label, token.form = Kind.NUMBER, "", WORDED


def _with_lone_labels_settled(tokens: list[Token]) -> list[Token]:
    """Read each `Answer`, `Answers` or `Options` that stands alone by what is below it."""
    headings = (Kind.OPTIONS, Kind.ANSWERS)
    items, settled = (Kind.LETTER, Kind.BOX, Kind.BULLET), []
    for index, token in enumerate(tokens):
        if token.kind not in headings and (token.text or token.kind is not Kind.KEY):
            settled.append(token)
            continue
        below, next_below, *_ = *tokens[index + 1 : index + 3], token, token
        is_above_a_list = below.kind is Kind.NUMBER and below.place == 0
        if token.kind is Kind.OPTIONS or (below.kind in items and next_below.kind is below.kind):
            # It heads the options, and is dropped. But "Which answers fit:" is a question.
            if token.kind is Kind.ANSWERS and " " in token.whole.rstrip(": "):
                settled.append(token.as_text())
        elif is_above_a_list or _ANSWERS_HEADING.fullmatch(token.whole):
            settled.append(replace(token, kind=Kind.ANSWERS))
        elif below.kind in (Kind.TEXT, Kind.LETTER, Kind.BULLET) and not below.asks:
            below.text = below.whole if below.kind is Kind.LETTER else below.text
            below.kind = Kind.KEY
    return settled
