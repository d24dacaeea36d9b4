"""The question card: it turns over, counts down, and gives its verdict."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from triptych.core.ticks import SECOND
from triptych.duel import Game
from triptych.duel import events as ev
from triptych.duel.asking import Asking, Verdict
from triptych.duel.modes import MODES
from triptych.duel.money import settlement, sol_text
from triptych.duel.wording import LETTERS
from triptych.trivia.pool import JUNIOR
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.lines import draw_line
from triptych.ui.draw.picture import draw_picture, prepare_picture
from triptych.ui.draw.sprites import from_svg, sprite
from triptych.ui.draw.theme import (
    BODY,
    DANGER,
    DUEL,
    FAINT,
    GOLD,
    GOOD,
    GROUND,
    HAIRLINE,
    LARGE,
    PANEL,
    QUIET,
    RAISED,
    TEXT,
    TITLE,
    WELL,
    Colour,
    ease_in_out,
    hex_of,
    mix,
)
from triptych.ui.duel.explanation import draw_explanation
from triptych.ui.duel.layout import CARD, CARD_RADIUS
from triptych.ui.duel.marks import INKS, arc, draw_mark
from triptych.ui.duel.typesetting import BADGE, LEADING, Block, Typeset, typeset, typeset_explained

HURRY = 5 * SECOND  # left to answer
_TURN_TICKS = 9
_PICTURE_TICKS = 15  # that a picture has to be decoded, before a frame waits for it
_VERDICT_TICKS = 24  # that a verdict is seen alone, before the card makes room to explain it
_FACE = CARD.inflate(-2 * CARD_RADIUS, 0)  # what is squeezed as it turns
_PAPER = mix(PANEL, RAISED, 0.3)
_RING, _RING_STEPS = (CARD.right - 64, CARD.y + 54), 120
_HEAD = FRect(CARD.x + 28, CARD.y + 20, CARD.w - 148, 68)


def ticks_to_answer(game: Game) -> int | None:
    """Return the ticks left to answer, by whichever clock runs out first, or None.

    A turn limit counts only once it is near.
    """
    own, turn = game.answer_ticks_left, game.turn_ticks_left
    if game.asking and turn is not None and turn < (own or 60 * SECOND):
        return max(turn, 0)
    return own and max(own, 0)


class CardView:
    """Draws the card: its back between questions, the open question, or the last verdict."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pointed: int | None = None  # an option
        self._turning = self._dimming = 0  # ticks left
        self._age = _VERDICT_TICKS  # ticks since the question or its verdict came

    def update(self, events: Sequence[ev.Event], calm: bool) -> None:
        self._turning, self._dimming = max(self._turning - 1, 0), max(self._dimming - 1, 0)
        self._age += 1
        for event in events:
            if isinstance(event, ev.Posed | ev.Judged):
                self._age = 0
                self._turning = _TURN_TICKS * (isinstance(event, ev.Posed) and not calm)
                self._dimming = len(LETTERS) * (isinstance(event, ev.Judged) and not calm)

    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        game = self.game
        verdict = None if game.asking else game.verdict
        asking = verdict.asking if verdict else game.asking
        if asking is None or hidden:
            canvas.kept(
                "duel card", (game.setup.board, game.setup.stake), lambda: self._draw_back(canvas)
            )
        elif self._turning:
            self._draw_turning(canvas, asking)
        else:
            self._draw_face(canvas, asking, verdict)
            if (left := ticks_to_answer(game)) is not None:
                _draw_ring(canvas, left, max(asking.allowed or 60 * SECOND, left), asking)

    def draw_verdict(self, canvas: Canvas, verdict: Verdict) -> None:
        """Draw the card of any question that the match has had."""
        self._draw_face(canvas, verdict.asking, verdict)

    def _draw_turning(self, canvas: Canvas, asking: Asking) -> None:
        """Draw the card as it turns face up.

        It starts edge on, and its face is prepared over the ticks in which it is too thin to read.
        """
        canvas.busy, age = True, _TURN_TICKS - self._turning
        width = 0.07 + 0.93 * ease_in_out(age / _TURN_TICKS)
        card, ink = CARD.scale_by(width, 1), mix(HAIRLINE, INKS[asking.mark], 0.8)
        draw_face = partial(self._draw_face, canvas, asking, None)
        if age == 1:
            _picture_is_ready(canvas, asking, typeset(asking.question))
        elif age == 2:  # which makes its sprites
            first = len(canvas.strokes)
            draw_face()
            del canvas.strokes[first:]
        if age <= 2:
            canvas.pill(card, _PAPER if age else ink, CARD_RADIUS)
            canvas.outline(card, ink, CARD_RADIUS, 2)
            return
        key = asking, self.game.setup, _picture_is_ready(canvas, asking, typeset(asking.question))
        face = canvas.picture("card", key, _FACE, draw_face)
        for x in (card.left, card.right - 2 * CARD_RADIUS):
            end = FRect(x, card.y, 2 * CARD_RADIUS, card.h)
            canvas.pill(end, _PAPER, CARD_RADIUS)
            canvas.outline(end, ink, CARD_RADIUS, 2)
        canvas.stretch("card", face, card.inflate(-2 * CARD_RADIUS, 0))

    def _draw_back(self, canvas: Canvas) -> None:
        mode, x = MODES[self.game.setup.board], CARD.centerx
        draw_blank(canvas, DUEL)
        canvas.art("duel_card", FRect(x - 240, CARD.y + 32, 480, 368))
        canvas.text(mode.name, x, CARD.y + 432, TITLE, TEXT, Face.LABEL, "centre", CARD.w - 64)
        words = FRect(CARD.x + 64, CARD.y + 472, CARD.w - 128, 72)
        canvas.paragraph(mode.summary, words, LARGE, QUIET, "centre")
        if stake := self.game.setup.stake:
            prize, _, fee = map(sol_text, settlement(2 * stake, ev.Ended("line", "X")))
            terms = f"{sol_text(stake)} SOL each. The winner takes {prize}, and the house {fee}."
            canvas.text(terms, x, CARD.bottom - 32, BODY, GOLD, Face.STRONG, "centre", CARD.w - 48)

    def _draw_face(self, canvas: Canvas, asking: Asking, verdict: Verdict | None) -> None:
        laid = self._layout(canvas, asking, verdict)
        key = asking, verdict, laid.explanation
        canvas.kept("duel card", key, partial(self._draw_top, canvas, asking, verdict, laid))
        if laid.picture and (
            self._age >= _PICTURE_TICKS or _picture_is_ready(canvas, asking, laid)
        ):
            draw_picture(canvas, asking.question.picture, laid.picture)
        for index, block in zip(laid.shown, laid.options, strict=True):
            if verdict is None:
                state = "struck" if index in asking.struck else "plain"
                state = "pointed" if index == self.pointed else state
            elif index == asking.question.right:
                state = "right"
            elif index == verdict.chosen:
                state = "wrong"
            else:  # the rest dim one by one, which also spreads the repainting
                plain = "struck" if index in asking.struck else "plain"
                state = plain if index >= len(LETTERS) - self._dimming else "passed"
            look = block, LETTERS[index], state, INKS[asking.mark]
            canvas.kept(("duel option", index), look, partial(_draw_option, canvas, *look))

    def _layout(self, canvas: Canvas, asking: Asking, verdict: Verdict | None) -> Typeset:
        """Return the layout for this frame, and get the next one ready while the card is still."""
        if verdict and asking.question.explanation and self._age > _VERDICT_TICKS // 3:
            explained = typeset_explained(asking.question, verdict.chosen)
            _picture_is_ready(canvas, asking, explained)
            if self._age >= _VERDICT_TICKS:
                return explained
        return typeset(asking.question)

    def _draw_top(
        self, canvas: Canvas, asking: Asking, verdict: Verdict | None, laid: Typeset
    ) -> None:
        """Draw all of the face but its picture and options."""
        ink = INKS[asking.mark] if verdict is None else GOOD if verdict.correct else DANGER
        draw_blank(canvas, ink)
        words = laid.question
        _draw_words(canvas, words, words.area, TEXT, centred="\n" not in asking.question.text)
        if laid.explanation:
            draw_explanation(canvas, laid.explanation)
        self._draw_head(canvas, asking, verdict, ink)

    def _draw_head(
        self, canvas: Canvas, asking: Asking, verdict: Verdict | None, ink: Colour
    ) -> None:
        question, name = asking.question, self.game.setup.name(asking.mark)
        facts = [question.category * (asking.category_shown or verdict is not None)]
        junior = question.junior and self.game.setup.options["difficulty"] == JUNIOR
        facts.append((JUNIOR if junior else question.difficulty).capitalize())
        if verdict:
            words = "Right!" if verdict.correct else "Wrong" if verdict.chosen is not None else ""
            canvas.text(words or "Out of time", _HEAD.right + 92, _RING[1], TITLE, ink,
                        Face.LABEL, "right", 200)  # fmt: skip
        elif asking.letter:
            tag = FRect(_HEAD.right - 164, _RING[1] - 22, 164, 44)
            canvas.pill(tag, mix(RAISED, ink, 0.3), 22)
            canvas.text(f"Starts with {asking.letter}", *tag.center, LARGE, TEXT, Face.STRONG,
                        "centre", tag.w - 24)  # fmt: skip
        room = _HEAD.w - 64 - (172 if asking.letter or verdict else 0)
        draw_mark(canvas, asking.mark, (_HEAD.x + 22, _RING[1]), 60)
        detail = " · ".join(filter(None, facts))
        y = _HEAD.y + 20 if detail else _RING[1]
        canvas.text(name, _HEAD.x + 60, y, LARGE, TEXT, Face.DISPLAY, room=room)
        canvas.text(detail, _HEAD.x + 60, _HEAD.y + 50, BODY, QUIET, Face.STRONG, room=room)
        canvas.fill(FRect(_HEAD.x, _HEAD.bottom + 10, CARD.w - 56, 1), HAIRLINE)


def draw_tray(canvas: Canvas) -> None:
    """Draw the hollow that the card lies in, which shows while the card turns."""
    canvas.glow(CARD, DUEL, 24, 0.25)
    canvas.pill(CARD, WELL, CARD_RADIUS)


def draw_blank(canvas: Canvas, edge: Colour) -> None:
    """Draw the card with nothing on it."""
    canvas.pill(CARD, _PAPER, CARD_RADIUS)
    canvas.outline(CARD, mix(HAIRLINE, edge, 0.8), CARD_RADIUS, 2)


def _picture_is_ready(canvas: Canvas, asking: Asking, laid: Typeset) -> bool:
    """Start decoding the question's picture, if it has one, and say whether that is done."""
    return not laid.picture or prepare_picture(canvas, asking.question.picture, laid.picture)


def _draw_words(
    canvas: Canvas, block: Block, area: FRect, ink: Colour, *, centred: bool = False
) -> None:
    size, step = block.size, block.size * LEADING
    top = area.centery - step * (len(block.lines) - 1) / 2
    for row, line in enumerate(block.lines):
        y = top + row * step
        if centred:
            canvas.text(line, area.centerx, y, size, ink, Face.STRONG, "centre", area.w)
        else:
            draw_line(canvas, line, area.x, y, size, ink, Face.STRONG, area.w)


def _draw_option(canvas: Canvas, block: Block, letter: str, state: str, accent: Colour) -> None:
    area, faded = block.area, state in ("struck", "passed")
    light = {"pointed": accent, "right": GOOD, "wrong": DANGER}.get(state)
    if light:
        canvas.pill(area, mix(RAISED, light, 0.34), 12, 1, mix(PANEL, light, 0.2))
    else:
        canvas.pill(area, WELL if faded else mix(RAISED, HAIRLINE, 0.4), 12, 1,
                    WELL if faded else RAISED)  # fmt: skip
    canvas.outline(area, light or (RAISED if faded else HAIRLINE), 12, 2 if light else 1)
    side = min(area.h - 10, 38)
    badge = FRect(area.x + BADGE / 2 - side / 2, area.centery - side / 2, side, side)
    canvas.pill(badge, light or (PANEL if faded else GROUND), 9)
    canvas.text(letter, *badge.center, side * 0.62, GROUND if light else FAINT if faded else accent,
                Face.DISPLAY, "centre")  # fmt: skip
    words = area.inflate(-2 * BADGE, 0)
    _draw_words(canvas, block, words, HAIRLINE if state == "struck" else FAINT if faded else TEXT)
    if icon := {"right": "check", "wrong": "cross", "struck": "cross"}.get(state):
        canvas.icon(icon, area.right - BADGE / 2, area.centery, min(side, 30), light or HAIRLINE)


def _draw_ring(canvas: Canvas, left: int, allowed: int, asking: Asking) -> None:
    ink = DANGER if left <= HURRY else INKS[asking.mark]
    steps = -(-left * _RING_STEPS // max(allowed, 1))
    canvas.centred(_ring(canvas.length(76), steps, ink), *_RING)
    words = DANGER if left <= HURRY else TEXT
    canvas.text(str(-(-left // SECOND)), *_RING, 30, words, Face.DISPLAY, "centre", 46)


@sprite
def _ring(pixels: int, steps: int, colour: Colour) -> Surface:
    track = f'<circle r="33" fill="{hex_of(WELL)}" stroke="{hex_of(HAIRLINE)}" stroke-width="7"/>'
    left = (
        f'<path d="{arc(33, steps / _RING_STEPS)}" fill="none" stroke="{hex_of(colour)}" '
        'stroke-width="7" stroke-linecap="round"/>'
    )
    return from_svg(f'<svg viewBox="-38 -38 76 76">{track}{left}</svg>', (pixels, pixels))
