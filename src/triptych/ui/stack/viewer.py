"""Watching a replay: pause, seek, step, change speed, or take over."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from triptych.core.ticks import SECOND, clock_text
from triptych.runs import figures
from triptych.runs.replay import Replay
from triptych.stack import MODES
from triptych.stack.playback import Playback
from triptych.ui.draw.canvas import Canvas
from triptych.ui.draw.fonts import Face
from triptych.ui.draw.theme import BODY, GRID_WIDTH, HAIRLINE, MARGIN, QUIET, TEXT, WHITE, clamp
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Pointer
from triptych.ui.screen import BACK, Screen
from triptych.ui.stack.scene import Figure
from triptych.ui.stack.scenes import scene_for
from triptych.ui.widgets import Button, Focus, Reply, Widget
from triptych.ui.widgets.base import STEPS

if TYPE_CHECKING:
    from triptych.ui.app import App

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_FASTEST_HEARD = 2
_SEEK = 5 * SECOND
_ZOOM = 0.9  # makes room for the transport
_STAGE = GRID_WIDTH * (1 - _ZOOM) / 2, 4, _ZOOM
_TRANSPORT = FRect(MARGIN, 612, 1152, 56)


class _Timeline(Widget):
    def __init__(
        self, area: FRect, where: Callable[[], float], seek: Callable[[float], None]
    ) -> None:
        super().__init__(area)
        self._where, self._seek = where, seek
        self._track = FRect(area.x + 8, area.centery - 3, area.w - 16, 6)

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind in ("press", "drag"):
            self._seek(clamp((pointer.at[0] - self._track.x) / self._track.w))
        return None

    def draw(self, canvas: Canvas) -> None:
        track, played = self._track, self._track.w * self._where()
        canvas.pill(track, HAIRLINE, 3)
        canvas.pill(FRect(track.x, track.y, max(played, 6), track.h), self.accent, 3)
        canvas.pill(FRect(track.x + played - 8, track.centery - 8, 16, 16), WHITE)


class Viewer(Screen):
    steady = True
    notice_width = 272

    def __init__(self, app: "App", replay: Replay, playback: Playback) -> None:
        super().__init__(app)
        self._replay, self.playback = replay, playback
        self._first = min(playback.game.setup.countdown, replay.run.steps)  # skips the countdown
        self.playing, self.speed = True, 1.0
        self._owed = 0.0  # ticks, at slow speeds a part of one
        self._ticks_done = 0
        headline = figures.headline(MODES[replay.run.mode], replay.result)
        self._note = f"Replay · {headline}"
        self._length = clock_text(figures.number(replay.result, "ticks"))
        self.seek(self._first)

        def slot(x: float, width: float) -> FRect:
            return FRect(_TRANSPORT.x + x, _TRANSPORT.y + 8, width, 40)

        self._play_button = Button(slot(56, 56), "", self._toggle, "pause")
        self._speed_button = Button(slot(888, 88), "", self._cycle_speed)
        self._buttons = (
            Button(slot(8, 44), "", lambda: self._step(-1), "step_back"),
            self._play_button,
            Button(slot(116, 44), "", lambda: self._step(1), "step_on"),
            self._speed_button,
            Button(slot(984, 160), "Take over", self._take_over, "gamepad"),
        )
        self.timeline = _Timeline(slot(256, 536), self._share_played, self._seek_share)
        self.focus = Focus([*self._buttons, self.timeline])
        self.focus.current = None  # keys work the transport directly; the buttons are the mouse's

    def seek(self, step: int) -> None:
        self.playback.seek(max(step, self._first))
        self._scene = scene_for(self.app.settings, self.playback.game)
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
            case "extra":
                return self._take_over()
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
        scene, front = self._scene, self.playback.front
        scene.aside = Figure("Keys pressed", f"{front.presses:,}")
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
        x, y = _TRANSPORT.x + 800, _TRANSPORT.centery
        canvas.text(self._length, x, y, BODY, QUIET, Face.STRONG, room=80)

    def hints(self) -> list[Hint]:
        return [
            Hint("confirm", "Pause" if self.playing else "Play"),
            Hint("left right", "Seek"),
            Hint("previous next", "Step"),
            Hint("up down", "Speed"),
            Hint("extra", "Take over"),
            BACK,
        ]

    def _play(self, ticks: int) -> None:
        events = [event for _ in range(ticks) for event in self.playback.step()]
        # Faster than life, flashes would strobe.
        self._scene.update(events, calm=ticks > 1)
        if ticks <= _FASTEST_HEARD:
            self._scene.play_sounds(self.app.audio, events)
        self._follow_music()

    def _follow_music(self) -> None:
        self.music = self._scene.music
        self.app.audio.music(self.music)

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

    def _cycle_speed(self) -> Reply:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        return Reply.CHANGED

    def _share_played(self) -> float:
        return (self.playback.game.steps - self._first) / max(
            self._replay.run.steps - self._first, 1
        )

    def _seek_share(self, share: float) -> None:
        self.seek(self._first + round(share * (self._replay.run.steps - self._first)))

    def _take_over(self) -> Reply:
        if self.playback.game.over:
            self.app.notices.show("The run is over here. Seek back to take over.")
            return Reply.REFUSED
        if MODES[self._replay.run.mode].cumulative:
            self.app.notices.show("This run cannot be taken over: its lines would count twice.")
            return Reply.REFUSED
        self.playing = False
        self.app.flow.practise(self.playback.game)
        return Reply.CONFIRMED
