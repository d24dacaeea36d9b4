"""The picture of a fight, for play and for the viewer."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.runs import figures
from triptych.sentinel import Fight, Game
from triptych.sentinel import events as ev
from triptych.store.settings import Settings
from triptych.ui.audio.player import Audio
from triptych.ui.draw import sprites
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import GROUND, LARGE, SMALL, TEXT, clamp
from triptych.ui.scene import Scene, draw_banner, outcome_colour
from triptych.ui.sentinel.art.scenery import ZONE_NAMES, draw_scenery, draw_weather, layers, zone_of
from triptych.ui.sentinel.board_view import BoardView
from triptych.ui.sentinel.hand import Hand
from triptych.ui.sentinel.lane_view import LaneView
from triptych.ui.sentinel.layout import BOARD, LANE
from triptych.ui.sentinel.panels import LOW_HEALTH, Panels
from triptych.ui.sentinel.slots_view import SlotsView
from triptych.ui.sentinel.sounds import play_sounds

_MARCH_PACE = 2.4
_MOST_SKY, _GROUND_AT = 128, 0.8
_ALARM_TICKS = 2 * SECOND


def _landscape(canvas: Canvas) -> FRect:
    """Return the scenery's area. A tall window gets more sky, over the same ground."""
    bounds = canvas.bounds
    sky = clamp(-bounds.y, 0, _MOST_SKY)
    return FRect(bounds.x, -sky, bounds.w, LANE.h + sky / _GROUND_AT)


class FightStage(Scene):
    """The whole picture and sound of a fight, kept up to date from its events."""

    def __init__(self, settings: Settings, game: Game, *, arriving: bool = False) -> None:
        super().__init__(settings)
        self._game, self._age, self._just_changed = game, 0, False
        self._unmade: Iterator[object] | None = None  # pictures that the fight will need
        self._show(game.fight or game.campaign.fight(), arriving)

    @property
    def music(self) -> str:
        return "boss" if self.fight.level.has_boss else "sentinel"

    def march(self) -> None:
        """Walk the mech one tick further, on its way into the fight."""
        self._lane.marching = not self.calm
        self._travelled += 0 if self.calm else _MARCH_PACE

    def update(self, events: Sequence[ev.Event], *, calm: bool = False) -> None:
        self._just_changed = self._game.fight not in (self.fight, None)
        if self._just_changed:  # and some of the events may be the last fight's
            events = ()
            self._show(self._game.fight or self.fight, arriving=True)
        calm, self._lane.marching = calm or self.calm, False
        self._age += 1
        self._board.update(events, calm)
        self._lane.update(events, calm)
        self._slots.update(events, calm)
        self._panels.update(events)

    def play_sounds(self, audio: Audio, events: Sequence[ev.Event]) -> None:
        fight, mech = self.fight, self.fight.mech
        play_sounds(audio, fight, () if self._just_changed else events)
        if self._board.landing:
            audio.play("stone_land")
        if mech.health < mech.max_health * LOW_HEALTH and not (
            fight.over or fight.ticks % _ALARM_TICKS
        ):
            audio.play("low_health")

    def scenery_key(self) -> object:
        return self.fight, self._lane.marching

    def draw_scenery(self, canvas: Canvas) -> None:
        canvas.fill(canvas.bounds, GROUND)
        if not self._lane.marching:
            self._draw_landscape(canvas)
        self._board.draw_scenery(canvas)
        self._slots.draw_scenery(canvas)
        self._panels.draw_scenery(canvas)

    def draw(self, canvas: Canvas, *, hidden: bool = False, hand: Hand | None = None) -> None:
        if self._lane.marching:
            self._draw_landscape(canvas)
        if self._unmade is None:
            self._unmade = self._lane.pictures(canvas.scale)
        elif not self.fight.ticks:
            next(self._unmade, None)
        if not self.calm:
            draw_weather(canvas, LANE, self._zone, self._age)
        self._lane.draw(canvas)
        self._slots.draw(canvas)
        self._panels.draw(canvas)
        if hidden:
            return
        if hand:
            hand.draw(canvas)
        self._board.draw(canvas, *((hand.held, hand.nudges) if hand else ()))
        self._slots.draw_orbs(canvas)

    def warm_up(self, canvas: Canvas) -> Iterator[object]:
        """Make the first frame's pictures, a step at a time. Its strokes are to be dropped.

        The actors' other frames would not fit in the cache beside the pictures of the base.
        """
        yield from layers(self._zone, canvas.rect(_landscape(canvas)).size)
        yield from self._board.pictures(canvas)
        yield from self._slots.pictures(canvas)
        self.update(())
        self.march()
        for draw in (self._slots.draw_scenery, self._panels.draw_scenery, self._lane.draw):
            draw(canvas)
            yield None

    def draw_outcome(self, canvas: Canvas, age: int) -> None:
        result = self._game.result()
        text = figures.outcome_text(self._game.mode, result)
        draw_banner(canvas, BOARD, text, outcome_colour(result["outcome"]), age)

    def _show(self, fight: Fight, arriving: bool) -> None:
        self.fight, self._zone = fight, zone_of(fight.level.number)
        self._board = BoardView(fight, BOARD, dealing=arriving)
        self._lane, self._slots, self._panels = (
            LaneView(fight, LANE),
            SlotsView(fight),
            Panels(fight),
        )
        self._panels.banked = self._game.campaign.credits - fight.report.credits * fight.over
        self._travelled = fight.level.number * 700.0
        self._unmade = None

    def _draw_landscape(self, canvas: Canvas) -> None:
        area = _landscape(canvas)
        with canvas.clipped(FRect(area.topleft, (area.w, LANE.bottom - area.y))):
            draw_scenery(canvas, area, self._zone, self._travelled)
        box = canvas.rect(FRect(area.x, LANE.bottom - 12, area.w, 13))
        canvas.blit(sprites.fade(box.size, GROUND, 0, 255), box.topleft)
        canvas.text(f"Level {self.fight.level.number:,}", 24, 26, LARGE, TEXT, Face.LABEL)
        canvas.text(self.note or ZONE_NAMES[self._zone], 24, 50, SMALL, TEXT, Face.STRONG)
