"""The hold and the previews beside a well."""

from pygame import FRect

from triptych.stack.dealers import PREVIEWS
from triptych.stack.engine import Engine
from triptych.stack.grid import KINDS
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import approach
from triptych.ui.stack.blocks import draw_piece, whole_piece
from triptych.ui.stack.skins import Skin, skin_of

_HEADER = 28


class PieceCards:
    """The Hold and Next cards of one well, with pieces as large as the cards allow."""

    def __init__(self, settings: Settings, game: Engine, hold: FRect, five_next: FRect) -> None:
        self._settings, self._hold, self._five = settings, hold, five_next
        self._most = game.rules.previews
        self._step = (five_next.h - hold.h) / (PREVIEWS - 1)
        self._large = min(26, hold.w // 5.2)
        self._small = self._large * 0.85
        self._queue = game.queue
        self._lag = 0.0  # the previews slide up after each deal

    @property
    def next_card(self) -> FRect:
        """The Next card's area, which is as tall as the previews shown need."""
        return FRect(
            self._five.topleft, (self._five.w, self._hold.h + (self._shown - 1) * self._step)
        )

    def update(self, game: Engine, calm: bool) -> None:
        dealt = self._queue != game.queue and not calm
        self._lag = approach(1.0 if dealt else self._lag, 0, 0.55)
        self._queue = game.queue

    def draw_scenery(self, canvas: Canvas, game: Engine) -> None:
        for card, label in ((self._hold, "Hold"), (self.next_card, "Next")):
            canvas.card(card)
            canvas.label(label, card.x + 16, card.y + 20)
        # Make the pictures now, and not in the frame of play that first needs each.
        skin = skin_of(self._settings, game).vivid
        for kind in KINDS:
            for cell, spent in ((self._large, False), (self._large, True), (self._small, False)):
                whole_piece(kind, canvas.length(cell), skin, spent)

    def draw(self, canvas: Canvas, game: Engine) -> None:
        skin = skin_of(self._settings, game).vivid
        shown = skin, game.hold, game.can_hold, game.queue[: self._shown], self._lag
        canvas.kept(self._hold.topleft, shown, lambda: self._draw_pieces(canvas, game, skin))

    def _draw_pieces(self, canvas: Canvas, game: Engine, skin: Skin) -> None:
        hold = self._hold
        y = hold.centery + _HEADER / 2
        if game.hold:
            draw_piece(canvas, game.hold, hold.centerx, y, self._large, skin, not game.can_hold)
        for index, kind in enumerate(game.queue[: self._shown]):
            down = (index + self._lag * 0.375) * self._step + 4 * (index > 0)
            cell = self._small if index else self._large
            draw_piece(canvas, kind, self._five.centerx, y + down, cell, skin)

    @property
    def _shown(self) -> int:
        return min(int(self._settings[preferences.PREVIEWS]), self._most)


def draw_bare_pieces(
    canvas: Canvas, settings: Settings, game: Engine, well: FRect, cell: float
) -> None:
    """Draw the hold and the previews beside a small well, with no cards."""
    skin, reach, top = skin_of(settings, game), well.w / 2 + cell * 3.2, well.y + cell * 1.5
    if game.hold:
        draw_piece(canvas, game.hold, well.centerx - reach, top, cell, skin, not game.can_hold)
    for index, kind in enumerate(game.queue[: int(settings[preferences.PREVIEWS])]):
        draw_piece(canvas, kind, well.centerx + reach, top + index * cell * 3.2, cell, skin)
