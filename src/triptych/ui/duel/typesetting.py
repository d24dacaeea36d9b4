"""Fitting a question and its options on the card, as large as they will go."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from triptych.trivia.question import Question
from triptych.ui.draw import fonts
from triptych.ui.draw.fonts import Face
from triptych.ui.duel.layout import CARD

LEADING = 1.22
BADGE = 60  # the room of an option's letter, and of its tick
BODY = FRect(CARD.x + 28, CARD.y + 104, CARD.w - 56, CARD.h - 128)
# The question's size, the options' size, and the least height of an option.
_STYLES = (
    (36, 28, 62), (32, 28, 58), (28, 26, 54), (26, 24, 48), (24, 22, 44), (22, 20, 40),
    (20, 18, 36), (18, 18, 34), (16, 16, 30), (14, 14, 26), (12, 12, 22), (10, 10, 18), (8, 8, 14),
)  # fmt: skip
_NARROWER, _EVENED_LINES = (0.6, 0.7, 0.8, 0.9), 4
_SLACK = 0.97  # type is a little wider at some scales than at this one


class Block(NamedTuple):
    area: FRect
    lines: tuple[str, ...]
    size: int


class Typeset(NamedTuple):
    question: Block
    options: tuple[Block, ...]


@lru_cache(maxsize=4)
def typeset(question: Question) -> Typeset:
    for size, option_size, least in _STYLES:
        gap = least // 6
        lines = _wrapped(question.text, size, BODY.w)
        options = [_wrapped(text, option_size, BODY.w - 2 * BADGE) for text in question.options]
        heights = [max(len(each) * option_size * LEADING + gap, least) for each in options]
        below = sum(heights) + gap * len(heights)
        if len(lines) * size * LEADING + gap + below <= BODY.h:
            break
    y, blocks = BODY.bottom - below, []
    for each, height in zip(options, heights, strict=True):
        blocks.append(Block(FRect(BODY.x, y + gap, BODY.w, height), each, option_size))
        y += height + gap
    above = FRect(BODY.x, BODY.y, BODY.w, BODY.h - below - gap)
    return Typeset(Block(above, _evened(question.text, size, lines), size), tuple(blocks))


def _evened(text: str, size: int, lines: tuple[str, ...]) -> tuple[str, ...]:
    """As narrow as it will go in as many lines, so that no word is left alone on the last."""
    if not 1 < len(lines) <= _EVENED_LINES or " " not in text:
        return lines
    narrower = (_wrapped(text, size, BODY.w * share) for share in _NARROWER)
    return next((each for each in narrower if len(each) == len(lines)), lines)


def _wrapped(text: str, size: int, room: float) -> tuple[str, ...]:
    return fonts.wrapped(text, fonts.face_for(text, Face.STRONG), size, int(room * _SLACK))
