"""Recognising a list of options, with a function for each way of labelling one."""

import re
from collections.abc import Callable
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from triptych.trivia.question import FEWEST_OPTIONS, MOST_OPTIONS
from triptych.trivia.readers.usable import matching
from triptych.trivia.readers.worksheets import words
from triptych.trivia.readers.worksheets.lines import Style
from triptych.trivia.readers.worksheets.marks import marks_of
from triptych.trivia.readers.worksheets.tokens import ANY_LABEL, WORDED, Kind, Token

_LEAD_INS = (*words.LEAD_INS, "_", "…")
_ABBREVIATION = re.compile(r"\w\.\w\.")  # such as "e.g." or "B.C."
_SIGNED = re.compile(r"[-+]\S")
_FAINT_LABEL = re.compile(r"\(?(?P<roman>[ivIV]{1,3})[.)] |(?P<letter>[A-F]) ")
_FEEDBACK = ("... ", "> ", "→ ")  # how a comment on the option above it starts
_LETTER_ALONE = re.compile(rf"\(?{words.LETTER}[.)]?")
_ENDS_LETTERS = (Kind.LETTER, Kind.NUMBER, Kind.KEY)


class Option(Struct):
    """The lines of one option."""

    first: Token  # with its label and its marks
    more: tuple[Token, ...] = ()  # wrapped lines, code and feedback

    @property
    def text(self) -> str:
        if not self.more:
            return self.first.text
        lines = [token.text for token in self.more if not is_feedback(token)]
        # `- [ ] A` may only name the code below it.
        if self.more[0].line.style is Style.CODE and _LETTER_ALONE.fullmatch(self.first.text):
            return " ".join(lines)
        return " ".join([self.first.text, *lines])


def options_at(tokens: list[Token], start: int, *, has_question: bool) -> list[Option]:
    """Return the options that start at a token, or none.

    Letters and boxes are options anywhere. The other lists need a question above them.
    """
    match tokens[start].kind:
        case Kind.LETTER if tokens[start].place == 0:
            return _lettered(tokens, start)
        case Kind.BOX:
            return _boxed(tokens, start)
        case Kind.NUMBER if has_question:
            return list(map(Option, _numbered(tokens, start)))
        case Kind.TEXT | Kind.BULLET | Kind.LETTER if has_question:
            return list(map(Option, _bulleted(tokens, start) or _plain(tokens, start)))
    return []


def statements_at(tokens: list[Token], start: int) -> list[Token]:
    """Return a numbered list that is part of a question, whose options cite its items."""
    run, above = _numbered_run(tokens, start), tokens[start - 1]
    is_led_in = above.kind is Kind.NUMBER or above.text.endswith(_LEAD_INS)
    return run if run and is_led_in and _options_follow(tokens, start + len(run)) else []


def is_feedback(token: Token) -> bool:
    """Whether a line between two options is a comment on the one above it."""
    return token.line.style is not Style.CODE and token.whole.startswith(_FEEDBACK)


def is_wrapped(token: Token) -> bool:
    """Whether a line may be the rest of the one above it."""
    if token.kind is not Kind.TEXT or token.line.style is not Style.WRAPPED:
        return False
    return not (token.after_blank or token.asks or ANY_LABEL.fullmatch(token.whole))


def _run(tokens: list[Token], start: int, belongs: Callable[[Token], object]) -> list[Token]:
    """Return the tokens from `start` up to the first that does not belong."""
    end = start
    while end < len(tokens) and belongs(tokens[end]):
        end += 1
    return tokens[start:end]


def _kind_below(tokens: list[Token], start: int) -> Kind | None:
    """Find the kind of the first label in the next few lines."""
    return next((t.kind for t in tokens[start : start + 3] if t.kind is not Kind.TEXT), None)


def _options_follow(tokens: list[Token], start: int) -> bool:
    """Whether a list with plainer labels starts within a line or two, and so is the options."""
    if _kind_below(tokens, start) in (Kind.LETTER, Kind.BOX, Kind.BULLET):
        return True
    lines = list(takewhile(lambda token: token.kind is Kind.TEXT, tokens[start : start + 4]))
    return any(len(_faintly_labelled(lines[skip:])) >= FEWEST_OPTIONS for skip in range(3))


def _without_label(token: Token) -> Token:
    """Make text again of what looked like a label after a box or a bullet, as in `- E. coli`."""
    if not token.label:
        return token
    text = token.whole.partition(token.mark)[2].strip() if token.mark else token.whole
    return replace(token, label="", text=text)


def _lettered(tokens: list[Token], start: int) -> list[Option]:
    """Read `A. x`, `B. y`. Whatever stands between two letters belongs to the first."""
    options, end = [Option(tokens[start])], start + 1
    for index in range(end, len(tokens)):
        token = tokens[index]
        if token.kind not in _ENDS_LETTERS:
            continue
        if token.kind is not Kind.LETTER or token.place == 0:
            break
        if token.place != len(options) and _is_initial(tokens, index):
            continue
        if index > end:
            options[-1].more = tuple(each.as_text() for each in tokens[end:index])
        options.append(Option(token))
        end = index + 1
    if len(options) == 1 and (tokens[start].asks or _kind_below(tokens, end) is not Kind.KEY):
        return []  # "A. Lincoln was born where?"
    if len(options) > 2 and options[1].first.place > 1:  # they are set in two columns
        options.sort(key=lambda option: option.first.place)
    return options


def _is_initial(tokens: list[Token], index: int) -> bool:
    """Whether a letter that is out of turn is text, as in "e.g." or a question on "E. coli"."""
    end = index + 1 + len(_run(tokens, index + 1, lambda token: token.kind not in _ENDS_LETTERS))
    opens_question = end < len(tokens) and (tokens[end].kind, tokens[end].place) == (Kind.LETTER, 0)
    return opens_question or bool(_ABBREVIATION.match(tokens[index].whole))


def _boxed(tokens: list[Token], start: int) -> list[Option]:
    """Read `[ ] x`, `[x] y`. Code or a wrapped line may stand between two boxes."""
    options, end = [Option(tokens[start])], start + 1
    for index in range(end, len(tokens)):
        token = tokens[index]
        if token.kind is Kind.BOX:
            options[-1].more = tuple(tokens[end:index])
            options.append(Option(token))
            end = index + 1
        elif token.line.style is not Style.CODE and not is_wrapped(token):
            break
    if [option.first.place for option in options] != list(range(len(options))):
        for option in options:
            option.first = _without_label(option.first)
    return options


def _bulleted(tokens: list[Token], start: int) -> list[Token]:
    """Read `- x`, `- y`, unless letters or boxes follow, which are then the options."""
    above = tokens[start - 1]
    if above.kind not in (Kind.TEXT, Kind.NUMBER) and not above.asks:
        return []
    run = list(map(_without_label, _run(tokens, start, _is_bulleted)))
    end = start + len(run)
    if len(run) < FEWEST_OPTIONS or (
        end < len(tokens) and options_at(tokens, end, has_question=False)
    ):
        return []
    if all(token.whole[0] == "*" for token in run) and any(t.whole[1:2] != " " for t in run):
        return [_signed_token(token, token.whole[1:].lstrip()) for token in run]  # `*x`, `*+y`
    return run


def _is_bulleted(token: Token) -> bool:
    has_initial = token.kind is Kind.LETTER and token.place > 0 and bool(token.mark)
    return (token.kind is Kind.BULLET or has_initial) and not token.asks


def _signed_token(token: Token, text: str) -> Token:
    """Give a token some text, taking a plus at its start as the mark of the right option."""
    return replace(token, mark="+" * text.startswith("+"), text=text.removeprefix("+").lstrip())


def _numbered(tokens: list[Token], start: int) -> list[Token]:
    """Read `1) x`, `2) y`, if a question, a key or a mark shows that they are not questions."""
    run = _numbered_run(tokens, start)
    above, end = tokens[start - 1], start + len(run)
    if not run or len(run) > 2 * MOST_OPTIONS or _options_follow(tokens, end):
        return []
    is_asked = above.asks or above.kind is Kind.NUMBER
    return run if is_asked or _kind_below(tokens, end) is Kind.KEY or _one_is_marked(run) else []


def _numbered_run(tokens: list[Token], start: int) -> list[Token]:
    """Return the lines that are numbered alike from 1, unless most of them ask something."""
    first = tokens[start]
    if first.label != "1" or first.form == WORDED or not start:
        return []
    if tokens[start - 1].kind not in (Kind.TEXT, Kind.NUMBER):
        return []

    def has_place(index: int, place: int) -> bool:
        if index == len(tokens) or tokens[index].kind is not Kind.NUMBER:
            return False
        return (tokens[index].form, tokens[index].place) == (first.form, place)

    end = start
    while has_place(end, end - start):
        end += 1
    if has_place(end, 0) and tokens[end - 1].asks:
        end -= 1  # the next question happens to have the next number
    run = tokens[start:end]
    return run if len(run) > 1 and 2 * sum(token.asks for token in run) <= len(run) else []


def _plain(tokens: list[Token], start: int) -> list[Token]:
    """Read lines of text as options, if faint labels, signs, a key or a mark bear that out."""
    lines = takewhile(_is_plain, tokens[start : start + MOST_OPTIONS + 1])
    if len(run := list(map(_without_label, lines))) < FEWEST_OPTIONS:
        return []
    if len(faint := _faintly_labelled(run)) >= FEWEST_OPTIONS:
        return faint if _key_at(tokens, start + len(faint)) or _one_is_marked(faint) else []
    above = tokens[start - 1]
    is_asked, is_led_in = above.asks or above.kind is Kind.NUMBER, above.text.endswith(_LEAD_INS)
    if is_led_in and (signed := _signed(run)):
        return signed
    run = [run[0], *takewhile(lambda token: not token.after_blank, run[1:])]
    run = list(takewhile(lambda token: not ANY_LABEL.fullmatch(token.whole), run))
    end = start + len(run)
    if not FEWEST_OPTIONS <= len(run) <= MOST_OPTIONS:
        return []
    if run[0].text.endswith(words.CODE_ENDS) and not run[-2].text.endswith(words.CODE_ENDS):
        return []  # the first lines are the question's code
    if key := _key_at(tokens, end):
        return run if (is_asked or is_led_in) and matching(key, [t.text for t in run]) else []
    return run if is_asked and _one_is_marked(run) and not _options_follow(tokens, end) else []


def _is_plain(token: Token) -> bool:
    """Whether a line is plain text, which may open with a star, a tick or an initial."""
    if token.asks or token.line.style in (Style.CODE, Style.HEADING) or token.mark.endswith(" "):
        return False
    return token.kind in (Kind.TEXT, Kind.BULLET) or (token.kind is Kind.LETTER and token.place > 1)


def _faintly_labelled(lines: list[Token]) -> list[Token]:
    """Read labels that mean nothing except in a series: `i)`, `ii)` or a bare `A`, `B`."""
    labelled = []
    for place, token in enumerate(lines):
        found = _FAINT_LABEL.match(token.text)
        label = (found["roman"] or found["letter"]) if found else ""
        if not found or label.lower() not in (words.ROMAN[place], words.ALPHABETS[0][place]):
            break
        labelled.append(replace(token, label=label, text=token.text[found.end() :]))
    return labelled


def _signed(lines: list[Token]) -> list[Token]:
    """Read one `+right` among some `-wrong`."""
    signed = takewhile(lambda token: _SIGNED.match(token.whole), lines)
    options = [_signed_token(token, token.whole.removeprefix("-")) for token in signed]
    is_sure = len(options) >= FEWEST_OPTIONS and [each.mark for each in options].count("+") == 1
    return options if is_sure else []


def _key_at(tokens: list[Token], index: int) -> str:
    return tokens[index].text if index < len(tokens) and tokens[index].kind is Kind.KEY else ""


def _one_is_marked(run: list[Token]) -> bool:
    return sum(bool(marks_of(token)) for token in run) == 1
