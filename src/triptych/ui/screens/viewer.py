"""Watching a replay: pause, seek, step and change speed."""

from collections.abc import Callable
from typing import Generic

from pygame import FRect

from triptych.core.modes import ModeInfo
from triptych.core.playback import G, Playback
from triptych.core.record import Result
from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.runs.registry import GAMES
from triptych.runs.replay import Replay
from triptych.store.settings import Settings
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GRID_WIDTH, HAIRLINE, MARGIN, QUIET, TEXT, WHITE, clamp
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.scene import Scene
from triptych.ui.screen import BACK, Screen
from triptych.ui.widgets import Button, Focus, Reply, Widget
from triptych.ui.widgets.base import STEPS

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_FASTEST_HEARD = 2
_SEEK = 5 * SECOND
_ZOOM = 0.9  # makes room for the transport
_STAGE = GRID_WIDTH * (1 - _ZOOM) / 2, 4, _ZOOM
_TRANSPORT = FRect(MARGIN, 612, 1152, 56)
OFFER = FRect(_TRANSPORT.right - 168, _TRANSPORT.y + 8, 160, 40)


class _Timeline(Widget):
    def __init__(
        self, area: FRect, where: Callable[[], float], seek: Callable[[float], None]
    ) -> None:
        super().__init__(area)
        self._where, self._seek = where, seek
        self._wanted: float | None = None
        self._track = FRect(area.x + 8, area.centery - 3, area.w - 16, 6)

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind in ("press", "drag"):
            self._wanted = clamp((pointer.at[0] - self._track.x) / self._track.w)
        return None

    def update(self, focused: bool) -> None:
        super().update(focused)
        if self._wanted is not None:  # once a frame, however often the mouse reports
            self._seek(self._wanted)
        self._wanted = None

    def draw(self, canvas: Canvas) -> None:
        track, played = self._track, self._track.w * self._where()
        canvas.pill(track, HAIRLINE, 3)
        canvas.pill(FRect(track.x, track.y, max(played, 6), track.h), self.accent, 3)
        canvas.pill(FRect(track.x + played - 8, track.centery - 8, 16, 16), WHITE)


class ReplayScreen(Screen, Generic[G]):
    """The replay viewer: a game's scene over a bar of playback controls."""

    steady = True
    notice_width = 272

    def __init__(
        self,
        ctx: Context,
        replay: Replay,
        playback: Playback[G],
        make_scene: Callable[[Settings, G], Scene],
        first: int = 0,
        offer: Button | None = None,
    ) -> None:
        """Start at step `first`. `offer` is one more button, which goes at OFFER."""
        super().__init__(ctx)
        self._replay, self.playback, self._make_scene = replay, playback, make_scene
        self._first = min(first, replay.run.steps)
        self._steps = replay.run.steps - self._first  # that the timeline spans
        self.playing, self.speed = True, 1.0
        self._owed = 0.0  # ticks, at slow speeds a part of one
        self._ticks_done = 0
        summary = self.summary(GAMES[replay.run.game].modes[replay.run.mode], replay.result)
        self._note = f"Replay · {summary}" if summary else "Replay"
        self._length = clock_text(figures.number(replay.result, "ticks"))
        self.seek(self._first)

        def slot(x: float, width: float) -> FRect:
            return FRect(_TRANSPORT.x + x, _TRANSPORT.y + 8, width, 40)

        self._end = 736 if offer else 904  # of the timeline
        self._play_button = Button(slot(56, 56), "", self._toggle, "pause")
        self._speed_button = Button(slot(self._end + 96, 88), "", self._cycle_speed)
        self._buttons = (
            Button(slot(8, 44), "", lambda: self._step(-1), "step_back"),
            self._play_button,
            Button(slot(116, 44), "", lambda: self._step(1), "step_on"),
            self._speed_button,
            Button(slot(self._end + 192, 48), "", self._export, "film"),
            *([offer] if offer else []),
        )
        self.timeline = _Timeline(slot(256, self._end - 256), self._share_played, self._seek_share)
        self.focus = Focus([*self._buttons, self.timeline])
        self.focus.current = None  # keys work the transport directly; the buttons are the mouse's

    def summary(self, mode: ModeInfo, result: Result) -> str:
        """Return the words about the result that go under the title."""
        return figures.headline(mode, result)

    def seek(self, step: int) -> None:
        self.playback.seek(max(step, self._first))
        self._scene = self._make_scene(self.ctx.settings, self.playback.game)
        self._scene.note = self._note
        self._ticks_done = 0
        self._follow_music()

    def on_action(self, action: str) -> Reply | None:
        self.focus.current = None
        match action:
            case "confirm":
                return self._toggle()
            case "left" | "right":
                self.seek(self.playback.game.steps + STEPS[action] * _SEEK)
                return Reply.MOVED
            case "up" | "down":
                index = SPEEDS.index(self.speed) - STEPS[action]
                if not 0 <= index < len(SPEEDS):
                    return Reply.REFUSED
                self.speed = SPEEDS[index]
                return Reply.CHANGED
            case "previous" | "next":
                return self._step(STEPS[action])
            case "share":
                return self._export()
        return super().on_action(action)

    def update(self) -> None:
        super().update()
        if self.playback.done:
            self.playing = False
            self._ticks_done += 1
            self._scene.update(())
        elif self.playing:
            ticks, self._owed = divmod(self._owed + self.speed, 1)
            if ticks:
                self._play(int(ticks))

    def draw(self, canvas: Canvas) -> None:
        game = self.playback.game
        self._play_button.icon = "pause" if self.playing else "play"
        self._speed_button.label = f"{self.speed:g}×"
        buttons = [(button.icon, button.label, button.lit) for button in self._buttons]
        scene = self._scene
        scene.flatten(canvas, (self._length, buttons), lambda: self._draw_scenery(canvas))
        with canvas.moved(*_STAGE):
            scene.draw(canvas)
            if self.playback.done:
                scene.draw_outcome(canvas, self._ticks_done)
        self.timeline.draw(canvas)
        x, y = _TRANSPORT.x + 248, _TRANSPORT.centery
        canvas.text(clock_text(game.ticks), x, y, BODY, TEXT, Face.STRONG, "right", 80)

    def _draw_scenery(self, canvas: Canvas) -> None:
        with canvas.moved(*_STAGE):
            self._scene.draw_scenery(canvas)
        canvas.card(_TRANSPORT)
        for button in self._buttons:
            button.draw(canvas)
        x, y = _TRANSPORT.x + self._end + 8, _TRANSPORT.centery
        canvas.text(self._length, x, y, BODY, QUIET, Face.STRONG, room=80)

    def hints(self) -> list[Hint]:
        return [
            Hint("confirm", "Pause" if self.playing else "Play"),
            Hint("left right", "Seek"),
            Hint("previous next", "Step"),
            Hint("up down", "Speed"),
            Hint("share", "GIF"),
            BACK,
        ]

    def _play(self, ticks: int) -> None:
        events = [event for _ in range(ticks) for event in self.playback.step()]
        # Faster than life, flashes would strobe.
        self._scene.update(events, calm=ticks > 1)
        if ticks <= _FASTEST_HEARD:
            self._scene.play_sounds(self.ctx.audio, events)
        self._follow_music()

    def _follow_music(self) -> None:
        self.music = self._scene.music
        self.ctx.audio.music(self.music)

    def _toggle(self) -> Reply:
        if self.playback.done:
            self.seek(self._first)
        self.playing = not self.playing
        return Reply.CHANGED

    def _step(self, direction: int) -> Reply:
        self.playing = False
        if direction > 0:
            self._play(1)
        else:
            self.seek(self.playback.game.steps - 1)
        return Reply.MOVED

    def _export(self) -> Reply:
        here, self.playing = self.playback.game.steps, False
        canvas = self.ctx.window.canvas
        stage = canvas.rect(FRect(_STAGE[:2], (GRID_WIDTH * _ZOOM, _TRANSPORT.y - _STAGE[1])))
        stage = stage.inflate(stage.h * 16 // 9 - stage.w, 0).clip(canvas.surface.get_rect())
        still = canvas.surface.subsurface(stage).copy()
        self.ctx.routes.export(self._replay, self._first, here, self.music, still)
        return Reply.CONFIRMED

    def _cycle_speed(self) -> Reply:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        return Reply.CHANGED

    def _share_played(self) -> float:
        return (self.playback.game.steps - self._first) / max(self._steps, 1)

    def _seek_share(self, share: float) -> None:
        self.seek(self._first + round(share * self._steps))
