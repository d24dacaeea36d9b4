"""A fight in a small upright space: on the home screen, and beside the list of replays."""

from collections.abc import Sequence

from pygame import FRect

from triptych.sentinel import Fight, Game
from triptych.sentinel import events as ev
from triptych.store import preferences
from triptych.store.settings import Settings
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.theme import GROUND, HAIRLINE
from triptych.ui.sentinel.art.palette import TINTS
from triptych.ui.sentinel.art.scenery import draw_scenery, zone_of
from triptych.ui.sentinel.board_view import BoardView
from triptych.ui.sentinel.lane_view import LaneView
from triptych.ui.sentinel.layout import LANE

_ZOOM = 0.5
_BOARD = FRect(0, 0, 208, 208)


class Miniature:
    """Draws one fight small, with the lane above the board."""

    def __init__(self, settings: Settings, fight: Fight) -> None:
        self._settings, self.fight = settings, fight
        self._lane, self._board = LaneView(fight, LANE.copy()), BoardView(fight, _BOARD)

    def update(self, events: Sequence[ev.Event]) -> None:
        calm = bool(self._settings[preferences.REDUCE_MOTION])
        self._lane.update(events, calm)
        self._board.update(events, calm)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        view, lane = FRect(area.x, area.y, area.w, LANE.h * _ZOOM), self._lane
        lane.area.w = view.w / _ZOOM
        with canvas.clipped(view), canvas.moved(*view.topleft, _ZOOM):
            draw_scenery(canvas, LANE, zone_of(self.fight.level.number), 0)
            lane.draw(canvas)
        canvas.outline(view.inflate(4, 4), GROUND, 6, 4)
        needed = self.fight.combination.needed
        with canvas.moved(area.centerx - _BOARD.w / 2, view.bottom + 16):
            self._board.draw_scenery(canvas)
            canvas.outline(_BOARD.inflate(12, 12), TINTS[needed] if needed else HAIRLINE, 12, 2)
            self._board.draw(canvas)


class FightPreview:
    """A replay of Sentinel in miniature, one fight after another."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._picture: Miniature | None = None

    def follow(self, game: Game, events: list[ev.Event]) -> None:
        if self._picture and self._picture.fight is game.fight:
            self._picture.update(events)
        elif game.fight:
            self._picture = Miniature(self._settings, game.fight)

    def draw(self, canvas: Canvas, card: FRect) -> None:
        if self._picture:
            self._picture.draw(canvas, FRect(card.x + 12, card.y + 104, card.w - 24, card.h))
