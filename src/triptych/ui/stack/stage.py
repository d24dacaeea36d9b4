"""The picture of a game played alone: the well, with hold, previews and live figures around it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from triptych.runs import figures
from triptych.stack import MODES, Game
from triptych.stack import events as ev
from triptych.store.settings import Settings
from triptych.ui.audio.player import Audio
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, LARGE, MARGIN, QUIET, RAISED, SMALL, TEXT, approach
from triptych.ui.scene import draw_banner, outcome_colour
from triptych.ui.stack import hud
from triptych.ui.stack.callouts import Callouts, draw_chain
from triptych.ui.stack.panels import panel_for
from triptych.ui.stack.piece_cards import PieceCards
from triptych.ui.stack.scene import WELL, Figure, StackScene
from triptych.ui.stack.skins import in_zone
from triptych.ui.stack.sounds import play_sounds
from triptych.ui.stack.well import Well, draw_empty_well, level_colour

_HOLD = FRect(296, 56, 168, 112)
_CHAIN = FRect(296, 176, 168, 24)
_FIGURES = FRect(296, 392, 168, 264)
_NEXT = FRect(816, 56, 168, 368)
_TOTALS = FRect(816, 440, 168, 216)
_METER = FRect(800, 56, 6, 600)
_PAD = 16
# Where each figure goes. The top of a slot is the middle of its label.
_SLOTS = (
    *(FRect(_FIGURES.x + _PAD, _FIGURES.y + y, 136, 48) for y in (24, 82, 140, 202)),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 24, 136, 48),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 96, 70, 48),
    FRect(_TOTALS.x + _PAD + 82, _TOTALS.y + 96, 58, 48),
    FRect(_TOTALS.x + _PAD, _TOTALS.y + 160, 136, 48),
)
_DRAIN_A_TICK = 1 / 24


class Stage(StackScene):
    """Draws a one-player game in any mode but Classic, and plays its sounds."""

    def __init__(self, settings: Settings, game: Game) -> None:
        super().__init__(settings)
        self.game = game
        self._well = Well(settings)
        self._cards = PieceCards(settings, game, _HOLD, _NEXT)
        self._panel = panel_for(settings, game)
        self._callouts = Callouts()
        self._meter = hud.progress(game)
        self._drained = float(in_zone(game))
        self._rates = hud.Rates(game)

    @property
    def music(self) -> str:
        return "zone" if in_zone(self.game) else MODES[self.game.setup.mode].music

    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        game, calm = self.game, calm or self.calm
        self._well.update(game, events, calm=calm)
        self._cards.update(game, calm)
        self._callouts.update(events)
        self._rates.update(game)
        self._meter = approach(self._meter, hud.progress(game), 0.2)
        step = _DRAIN_A_TICK if in_zone(game) else -_DRAIN_A_TICK
        self._drained = min(max(self._drained + step, 0), 1)

    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None:
        play_sounds(audio, self.game, events)

    def scenery_key(self) -> object:
        return self._cards.next_card, self.game.setup.mode, self.game.setup.options

    def flatten(self, canvas: Canvas, key: object, draw: Callable[[], None]) -> None:
        super().flatten(canvas, key, draw)
        if self._panel.drains:
            canvas.drain_still(self._drained)

    def draw_scenery(self, canvas: Canvas) -> None:
        setup = self.game.setup
        mode = MODES[setup.mode]
        canvas.text(mode.name, MARGIN, 76, LARGE, TEXT, Face.LABEL, room=208)
        for row, line in enumerate(filter(None, (self._panel.subtitle(), self.note))):
            canvas.text(line, MARGIN, 108 + row * 24, BODY, QUIET, room=208)
        draw_empty_well(canvas, WELL)
        canvas.fill(_METER, RAISED)
        self._cards.draw_scenery(canvas, self.game)
        canvas.card(_FIGURES)
        canvas.card(_TOTALS)
        for area, figure in zip(_SLOTS, self._figures(), strict=True):
            canvas.label(figure.label, area.x, area.y, room=area.w)
        self._panel.draw_scenery(canvas)

    def draw(self, canvas: Canvas, *, hidden: bool = False) -> None:
        game = self.game
        for area, figure in zip(_SLOTS, self._figures(), strict=True):
            canvas.kept(area.topleft, figure, partial(_draw_figure, canvas, area, figure))
        draw_chain(canvas, _CHAIN, game)
        if (filled := _METER.h * self._meter) >= 1:
            bar = FRect(_METER.x, _METER.bottom - filled, _METER.w, filled)
            canvas.fill(bar, level_colour(game))
        self._panel.draw(canvas, self.device)
        self._well.draw_inside(canvas, WELL, game, hidden=hidden, number=hud.wall_number(game))
        if not hidden:
            self._cards.draw(canvas, game)
            middle = (_CHAIN.bottom + _FIGURES.top) / 2
            self._callouts.draw(canvas, _HOLD.right, middle, _HOLD.right - MARGIN, self.calm)

    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        game = self.game
        text = figures.outcome_text(MODES[game.setup.mode], game.result())
        draw_banner(canvas, WELL, text, outcome_colour(game.outcome), age)

    def _figures(self) -> list[Figure]:
        rates = self._rates
        return [
            Figure("Pieces / s", rates.pieces),
            Figure("Keys / piece", rates.keys),
            Figure("Attack / min", rates.attack),
            *hud.live_figures(self.game, self.carried),
            self.aside_for(self.game),
        ]


def _draw_figure(canvas: Canvas, area: FRect, figure: Figure) -> None:
    _, value, size, colour, suffix = figure
    y, room = area.y + 13 + size / 2, area.w - canvas.measure(suffix, SMALL, Face.STRONG)
    width = canvas.text(value, area.x, y, size, colour, Face.DISPLAY, room=room)
    canvas.text(suffix, area.x + width + 2, y + size / 4 - 2, SMALL, QUIET, Face.STRONG)
