"""Fitting a question, its picture, options and explanation on the card, as large as they go."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pygame import FRect

from triptych.trivia.question import Question
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.lines import line_width, wrapped_lines
from triptych.ui.draw.picture import fitted
from triptych.ui.duel.layout import CARD

LEADING = 1.22
BADGE = 60  # the room of an option's letter, and of its tick
BODY = FRect(CARD.x + 28, CARD.y + 104, CARD.w - 56, CARD.h - 128)
NOTE_MARGINS = 52, 16  # to the left and right of an explanation's words


class _Style(NamedTuple):
    size: int  # of the question
    option_size: int
    option_height: int  # at least

    @property
    def gap(self) -> int:
        return self.option_height // 6


_STYLES = tuple(_Style(*row) for row in (
    (36, 28, 62), (32, 28, 58), (28, 26, 54), (26, 24, 48), (24, 22, 44), (22, 20, 40),
    (20, 18, 36), (18, 18, 34), (16, 16, 30), (14, 14, 26), (12, 12, 22), (10, 10, 18), (8, 8, 14),
    (6, 6, 10), (5, 5, 8),
))  # fmt: skip
_COMFORTABLE, _LARGEST_CODE, _LARGEST_NOTE = 18, 26, 20  # type sizes
# A picture's mean side is at least so many times the type size, before and after the answer.
_PICTURE_ASKING, _PICTURE_EXPLAINED = 9, 6
_BESIDE = (0.4, 0.5, 0.6, 0.7)  # the shares of the width that text beside a picture may have
_SIZES_BESIDE = (28, 24, 20)
_GUTTER = 16
_THIN_LETTER = 0.4  # of the type size; the mean letter of any prose is wider
_NARROWER, _EVENED_LINES = (0.6, 0.7, 0.8, 0.9), 4
_SLACK = 0.97  # type is a little wider at some scales than at this one


class Block(NamedTuple):
    """Wrapped lines of text, with their area and their type size."""

    area: FRect
    lines: tuple[str, ...]
    size: int


class Typeset(NamedTuple):
    """Where everything goes on one question's card."""

    question: Block  # if it has line breaks, its area is as wide as its longest line
    picture: FRect | None
    options: tuple[Block, ...]
    shown: tuple[int, ...]  # the index of each of those options
    explanation: Block | None = None


@lru_cache(maxsize=4)
def typeset(question: Question) -> Typeset:
    """Lay out a question as it is asked."""
    return _largest(question, tuple(range(len(question.options))), "")


@lru_cache(maxsize=4)
def typeset_explained(question: Question, chosen: int | None) -> Typeset:
    """Lay out an answered question with its explanation.

    The options stay put if there is room. Otherwise only the right and the chosen one are shown.
    """
    asked = typeset(question)
    for style in _STYLES:
        if _COMFORTABLE < style.size <= asked.question.size and (
            laid := _above(asked.options, asked.shown, question, style, question.explanation)
        ):
            return laid
    shown = {question.right, question.right if chosen is None else chosen}
    return _largest(question, tuple(sorted(shown)), question.explanation)


def _largest(question: Question, shown: tuple[int, ...], note: str) -> Typeset:
    """Use the largest style that fits. Lines are run together only if even the smallest is full."""
    texts = [question.options[index] for index in shown]
    tall = question.picture or "\n" in question.text + "".join(texts)
    for style in _worth_trying((question.text, note), texts):
        options = (tall and _in_two_columns(texts, style)) or _in_columns(texts, style, 1)
        if laid := _above(options, shown, question, style, note):
            return laid
    return _run_together(question, shown, note)


def _worth_trying(above: Sequence[str], options: Sequence[str]) -> Iterator[_Style]:
    """Pass over the styles that are plainly too large, since measuring long text is slow."""
    lines = sum(len(text.splitlines()) for text in above)
    lines += max(len(text.splitlines()) for text in options)
    letters = sum(map(len, (*above, *options)))
    for style in _STYLES:
        size = style.option_size
        if max(lines, letters * _THIN_LETTER * size / BODY.w) * size * LEADING <= BODY.h:
            yield style


def _run_together(question: Question, shown: tuple[int, ...], note: str) -> Typeset:
    """Mark the line breaks instead of making them, and after that cut ever more from each text."""
    longest = max(map(len, (question.text, note, *question.options)))
    broken = any(len(text.splitlines()) > 1 for text in (question.text, note, *question.options))

    def shorter(text: str) -> str:
        if broken:
            return " ¶ ".join(text.splitlines())
        return text[: longest // 2] + "…" if len(text) > longest // 2 else text

    options = tuple(map(shorter, question.options))
    brief = Question(shorter(question.text), options, question.right, picture=question.picture)
    return _largest(brief, shown, shorter(note))


def _in_two_columns(texts: Sequence[str], style: _Style) -> tuple[Block, ...]:
    """Return nothing unless each option is narrow enough not to wrap."""
    room = (_column_width(style, 2) - 2 * BADGE) * _SLACK
    lines = (line for text in texts for line in text.splitlines())
    fits = all(line_width(line, Face.STRONG, style.option_size) <= room for line in lines)
    return _in_columns(texts, style, 2) if fits and texts[1:] else ()


def _column_width(style: _Style, columns: int) -> float:
    return (BODY.w + style.gap) / columns - style.gap


def _in_columns(texts: Sequence[str], style: _Style, columns: int) -> tuple[Block, ...]:
    """Place options at the foot of the card, down one column and then the next."""
    size, gap, width = style.option_size, style.gap, _column_width(style, columns)
    wrapped = [_wrapped(text, size, width - 2 * BADGE) for text in texts]
    rows = -(-len(texts) // columns)
    longest = (max(map(len, wrapped[row::rows])) for row in range(rows))
    heights = [max(count * size * LEADING + gap, style.option_height) for count in longest]
    blocks = []
    for index, lines in enumerate(wrapped):
        column, row = divmod(index, rows)
        y = BODY.bottom + gap - sum(height + gap for height in heights[row:])
        area = FRect(BODY.x + column * (width + gap), y, width, heights[row])
        blocks.append(Block(area, lines, size))
    return tuple(blocks)


def _above(
    options: tuple[Block, ...], shown: tuple[int, ...], question: Question, style: _Style, note: str
) -> Typeset | None:
    """Fit all the rest above the options, or return None."""
    room = FRect(BODY.topleft, (BODY.w, options[0].area.y - 2 * style.gap - BODY.y))
    explanation = None
    if note and room.h > 0:
        size = min(style.size, _LARGEST_NOTE)
        lines = _wrapped(note, size, BODY.w - sum(NOTE_MARGINS))
        height = (len(lines) * LEADING + 1) * size
        explanation = Block(FRect(room.x, room.bottom - height, room.w, height), lines, size)
        room.h -= height + style.gap
    if room.h <= 0:
        return None
    if not question.picture:
        words = _words(question.text, style.size, room)
        return words and Typeset(words, None, options, shown, explanation)
    least = style.size * (_PICTURE_EXPLAINED if note else _PICTURE_ASKING)
    least = min(least, int(0.8 * _mean_side(fitted(question.picture, BODY))))  # of a thin one
    ways = _with_picture(question, style, room)
    best = max(ways, key=lambda way: _mean_side(way[1]), default=None)
    if best is None or _mean_side(best[1]) < least:
        return None
    return Typeset(*best, options, shown, explanation)


def _with_picture(question: Question, style: _Style, room: FRect) -> Iterator[tuple[Block, FRect]]:
    """Yield ways to share `room`: the words above the picture, and the words beside it."""
    text, size = question.text, style.size
    if words := _words(text, size, room):
        height = (len(words.lines) * LEADING + 0.25) * size
        if (rest := room.h - height - style.gap) > 0:
            picture = fitted(question.picture, FRect(room.x, 0, room.w, rest))
            top = room.y + (rest - picture.h) / 2
            area = FRect(words.area.x, top, words.area.w, height)
            yield words._replace(area=area), picture.move_to(top=area.bottom + style.gap)
    for share in _BESIDE if words else ():
        picture = fitted(question.picture, room.move_to(w=room.w * (1 - share) - _GUTTER))
        picture.right = room.right
        left = room.move_to(w=room.w - picture.w - _GUTTER)
        if words := _words(text, size, left):
            # The options may have made the type small, though there is room here.
            larger = (_words(text, each, left) for each in _SIZES_BESIDE if each > size)
            yield next(filter(None, larger), words), picture
            return


def _words(text: str, size: int, room: FRect) -> Block | None:
    """Fit a question's text in `room`, or return None."""
    lines = _wrapped(text, size, room.w)
    if len(lines) * size * LEADING > room.h:
        return None
    if "\n" not in text:
        return Block(room.copy(), _evened(text, size, room.w, lines), size)
    # The first line is the question in words, and may wrap. Code reads better small than wrapped.
    rest = text.partition("\n")[2]
    wraps = len(_wrapped(rest, size, room.w)) > len(rest.splitlines())
    if size > (_COMFORTABLE if wraps else _LARGEST_CODE):
        return None
    width = max((line_width(line, Face.STRONG, size) for line in lines), default=0) / _SLACK
    return Block(room.inflate(min(width - room.w, 0), 0), lines, size)


def _evened(text: str, size: int, width: float, lines: tuple[str, ...]) -> tuple[str, ...]:
    """Wrap text as narrowly as its number of lines allows, so that no word is left alone."""
    if not 1 < len(lines) <= _EVENED_LINES or " " not in text:
        return lines
    narrower = (_wrapped(text, size, width * share) for share in _NARROWER)
    return next((each for each in narrower if len(each) == len(lines)), lines)


def _mean_side(area: FRect) -> float:
    return sqrt(area.w * area.h)


def _wrapped(text: str, size: int, room: float) -> tuple[str, ...]:
    return wrapped_lines(text, Face.STRONG, size, room * _SLACK)
