"""A match in a small upright space: on the home screen, and beside the list of replays."""

from collections.abc import Sequence

from pygame import FRect

from triptych.duel import Game
from triptych.duel import events as ev
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, DANGER, GOOD, HAIRLINE, QUIET, TEXT, WELL
from triptych.ui.duel.board_view import BoardView
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.marks import INKS

_SIDE, _CARD_HEIGHT, _CARD_WIDTH = 208, 104, 280


class DuelMiniature:
    """Draws a small board, with the question and the answer given under it."""

    def __init__(self, settings: Settings, game: Game) -> None:
        self._settings, self.game, self._board = settings, game, BoardView(game)

    def update(self, events: Sequence[ev.Event]) -> None:
        self._board.update(events, bool(self._settings[preferences.REDUCE_MOTION]))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        zoom = _SIDE / BOARD.w
        with canvas.moved(area.centerx - BOARD.centerx * zoom, area.y + 4 - BOARD.y * zoom, zoom):
            self._board.draw_scenery(canvas)
            self._board.draw(canvas)
        card = FRect(area.centerx - _CARD_WIDTH / 2, area.y + _SIDE + 24, _CARD_WIDTH, _CARD_HEIGHT)
        key = self.game.asking, self.game.verdict, tuple(card)
        canvas.kept("duel miniature", key, lambda: self._draw_card(canvas, card))

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        verdict = None if self.game.asking else self.game.verdict
        asking = verdict.asking if verdict else self.game.asking
        canvas.pill(card, WELL, 12)
        if asking is None:
            canvas.outline(card, HAIRLINE, 12)
            canvas.icon("question", *card.center, 48, QUIET)
            return
        question = asking.question
        ink = INKS[asking.mark] if verdict is None else GOOD if verdict.correct else DANGER
        canvas.outline(card, ink, 12, 1.5)
        words = FRect(card.x + 12, card.y + 10, card.w - 24, 56)
        canvas.paragraph(question.text[:200], words, BODY, TEXT, "centre")
        if verdict is None:
            said = "· · ·"
        else:
            said = "Out of time" if verdict.chosen is None else question.options[verdict.chosen]
        canvas.text(said, card.centerx, card.bottom - 20, BODY, ink, Face.STRONG, "centre", words.w)


class DuelPreview:
    """A replay of Duel in miniature."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._picture: DuelMiniature | None = None

    def follow(self, game: Game, events: list[ev.Event]) -> None:
        if self._picture:
            self._picture.update(events)
        else:
            self._picture = DuelMiniature(self._settings, game)

    def draw(self, canvas: Canvas, card: FRect) -> None:
        if self._picture:
            self._picture.draw(canvas, FRect(card.x + 12, card.y + 104, card.w - 24, card.h))
