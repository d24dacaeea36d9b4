"""The marks that single out a right option: a tick, a star, "(correct)", bold and the like."""

import re

from triptych.trivia.readers.usable import tidy
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.tokens import Token

TICK = "tick"  # it can mean nothing else; any other mark must be the habit of its file
STAR = "starred"

_TICK_BEFORE_LABEL = re.compile(r"[\[(][xX*✓✔][\])]|[☑☒✓✔✅*+=]\ufe0f?")
_TICK_IN_TEXT = re.compile(
    rf"""^(?: [✓✔✅]\ufe0f? | \[[xX]\]\  )
    | (?<=\S)\ ? (?: [✓✔✅☑]\ufe0f? (?:\ ?\(?{words.CORRECT}\)?)?  # Mars ✓
                   | [(\[] (?:{words.CORRECT}|✓|✔) [)\]]           # Mars (correct)
                   | (?:\ [-–—]|<-+|←) \ ?{words.CORRECT}          # Mars <- correct
                 )$""",
    re.VERBOSE,
)
_CROSS_IN_TEXT = re.compile(r"^(?:[❌✗✘]|\[ \] )(?=.)|(?<=.)[❌✗✘]$")
_STARS = re.compile(r"^\* ?(?=[^*]+$)|(?<=[^*\s]) ?\*{1,3}$")
_MAY_HAVE_MARK = re.compile(r"[-–—←*(\[✓✔✅☑❌✗✘]")  # a quick test that most options fail
_MOST_EMPHASES = 60  # in a line
_LEAST_EMPHASIS = 0.8  # of an option's text, so that one stressed word marks nothing


def marks_of(token: Token) -> set[str]:
    """Name each mark on an option: TICK, STAR, or an emphasis such as "bold"."""
    marks = set()
    for kind, text in token.line.emphases[:_MOST_EMPHASES]:
        if token.label and text.strip("().: \t") == token.label:
            marks.add(f"{kind} in its label")
        elif _covers(tidy(text), token):
            marks.add(kind)
    if token.mark in ("* ", "+ "):
        marks.add("marked with * or +")
    elif token.mark and _TICK_BEFORE_LABEL.fullmatch(token.mark):
        marks.add(TICK)
    if _MAY_HAVE_MARK.search(token.text):
        if _TICK_IN_TEXT.search(token.text):
            marks.add(TICK)
        if _STARS.search(token.text):
            marks.add(STAR)
    return marks


def unmarked(text: str, *, stars: bool = False) -> str:
    """Return an option's text without the marks that would give it away."""
    if not _MAY_HAVE_MARK.search(text):
        return text
    text = _CROSS_IN_TEXT.sub("", _TICK_IN_TEXT.sub("", text))
    return _STARS.sub("", text) if stars else text


def _covers(emphasised: str, token: Token) -> bool:
    """Whether the emphasis is on nearly all of this option's text."""
    if token.whole in emphasised:
        return True
    return emphasised in token.whole and len(emphasised) >= _LEAST_EMPHASIS * len(token.text) > 0
