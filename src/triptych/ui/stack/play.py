"""A person playing Stack."""

from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from triptych.core.errors import BadReplay
from triptych.core.ticks import SECOND
from triptych.runs import figures
from triptych.runs.replay import Replay
from triptych.stack import MODES, Game
from triptych.stack.pace import Lead, Pace
from triptych.stack.setup import GAME
from triptych.store import preferences
from triptych.store.records import Entry
from triptych.ui.draw.canvas import Canvas
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import Screen
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.relay import PLAY_HINTS, Relay
from triptych.ui.stack.results import ResultsScreen
from triptych.ui.stack.sounds import BEAT, play_sounds
from triptych.ui.stack.stage import (
    Stage,
    draw_banner,
    draw_count,
    draw_title,
    outcome_colour,
    pace_figure,
    title_lines,
)
from triptych.ui.widgets import Reply

if TYPE_CHECKING:
    from triptych.ui.app import App

_FINALE_TICKS = 80
_EVEN = Lead("score", 0)  # until there is something to compare
# A ranked board shows again for the last beat before play goes on. That is rationed, or pausing
# over and over would be time to think with the clock stopped.
_BETWEEN_GLIMPSES = 10 * SECOND


class PlayScreen(Screen):
    music = "stack"
    steady = True
    notice_width = 272  # clear of the well and the previews

    def __init__(
        self,
        app: "App",
        again: Callable[[], Game],
        game: Game | None = None,
        save: str | None = None,
    ) -> None:
        """`again` makes the game that a restart starts. `game` came from the file `save`."""
        super().__init__(app)
        self._again = again
        self.game = game or again()
        self._save, self._saved_at = save, self.game.steps
        self._continued = save is not None
        self._stage = Stage(app.settings, self.game)
        self._relay = Relay(app.settings)
        self._handling = app.settings.handling
        self._ready_ticks = 0  # a countdown of the screen's own, before a run goes on
        self._may_glimpse, self._next_glimpse = False, 0
        self._finished: Entry | None = None
        self._finale = 0
        self._dropped = False

        setup = self.game.setup
        self._best = next(iter(app.records.top(GAME, setup.mode, setup.options)), None)
        best = f"Best {figures.headline(self._best.info, self._best.result)}" if self._best else ""
        self._title = title_lines(self.game, best if self.game.ranked else "Practice, unranked")
        self._pace = self._pace_against(self._best)
        self._lead = _EVEN if self._pace else None

    def enter(self) -> None:
        self.app.audio.duck(False)
        if self.game.steps and not self.game.countdown:
            self._ready_ticks = int(self.app.settings[preferences.COUNTDOWN]) * BEAT
            self._may_glimpse = self.game.ticks >= self._next_glimpse
        if not self._ready_ticks:
            self._take_controls()

    def leave(self) -> None:
        self.keep_for_later()

    def interrupt(self) -> None:
        self.pause(unasked=True)

    def pause(self, *, unasked: bool = False) -> None:
        if self._relay.has_presses:  # they came before the pause, so they act before it
            self._tick()
        if not self.game.over:
            self.app.audio.play("pause")
            self.app.open(PauseScreen(self.app, self, unasked=unasked))

    def restart(self) -> None:
        if self._continued and not self.game.over:  # one stray key must not undo an earlier sitting
            self.app.notices.show("The run that you continued is still saved.")
        else:
            self.abandon()
        screen = PlayScreen(self.app, self._again)
        screens = self.app.screens
        self.app.open(screen, closing=len(screens) - screens.index(self))

    def abandon(self) -> None:
        self._dropped = True
        if self._finished is None:
            self.app.saves.discard(self._save)

    def keep_for_later(self) -> bool:
        """Save the run as it stands, if there is anything to save. False if the disk refused."""
        game = self.game
        if self._dropped or game.over or not game.pieces or self._saved_at == game.steps:
            return True
        if saved := self.app.saves.keep(Replay.of(game, datetime.now(UTC)), self._save):
            self._save, self._saved_at = saved, game.steps
        return saved is not None

    def on_signal(self, signal: Signal) -> bool:
        action = self._relay.action(signal)
        if signal.down and action == "restart":
            self.restart()
        elif signal.down and action == "pause":
            self.on_action("back")
        elif not self._ready_ticks:
            self._relay.send(signal)
        return action is not None

    def on_action(self, action: str) -> Reply | None:
        if self._finished and action in ("back", "confirm"):
            self._show_results(self._finished)
        elif action == "back":
            self.pause()
        return None

    def update(self) -> None:
        game, audio = self.game, self.app.audio
        counting = self._ready_ticks or game.countdown
        if counting and counting % BEAT == 0:
            audio.play("count")
        elif counting == 1:
            audio.play("go")
        if self._ready_ticks:
            self._ready_ticks -= 1
            self._stage.update(game, ())
            if self._ready_ticks < BEAT and self._may_glimpse:
                self._next_glimpse = game.ticks + _BETWEEN_GLIMPSES
            if not self._ready_ticks:
                self._take_controls()
            return

        self._tick()
        if self._finished:
            self._finale += 1
            if self._finale >= _FINALE_TICKS:
                self._show_results(self._finished)

    def draw(self, canvas: Canvas) -> None:
        game = self.game
        glimpse = self._may_glimpse and self._ready_ticks < BEAT
        self.draw_stage(canvas, hidden=game.ranked and self._ready_ticks > 0 and not glimpse)
        if game.outcome:
            text = figures.outcome_text(game.result())
            draw_banner(canvas, text, outcome_colour(game.outcome), self._finale)
        elif counting := self._ready_ticks or game.countdown:
            draw_count(canvas, counting)

    def draw_stage(self, canvas: Canvas, hidden: bool) -> None:
        game, stage, pace = self.game, self._stage, pace_figure(self._lead)

        def scenery() -> None:
            stage.draw_scenery(canvas, game, pace.label)
            draw_title(canvas, self._title)

        canvas.still((stage.scenery_key(game), self._title), scenery)
        stage.draw(canvas, game, pace, hidden=hidden)

    def hints(self) -> list[Hint]:
        return [
            *PLAY_HINTS,
            Hint("restart", "Restart", "stack", self.restart),
            Hint("pause", "Pause", "stack", self.pause),
        ]

    def _tick(self) -> None:
        game = self.game
        events = game.tick(self._with_handling(self._relay.take()))
        self._stage.update(game, events)
        play_sounds(self.app.audio, game, events)
        self._follow_pace()
        if game.over and not self._finished:
            self._record()

    def _take_controls(self) -> None:
        self._relay.resync(self.game, self.app.devices.held)
        self._handling = self.app.settings.handling

    def _with_handling(self, inputs: list[str]) -> list[str]:
        """Handling that was changed during a pause goes into the record like any input."""
        return inputs if self._handling == self.game.handling else [self._handling.code, *inputs]

    def _pace_against(self, best: Entry | None) -> Pace | None:
        ranking = MODES[self.game.setup.mode].ranking
        with suppress(BadReplay):  # the record stands even if its replay is gone
            if best and ranking:
                return Pace(self.app.records.replay(best).run, ranking)
        return None

    def _follow_pace(self) -> None:
        try:
            self._lead = (self._pace.lead(self.game) or _EVEN) if self._pace else None
        except BadReplay:
            self._pace = self._lead = None

    def _record(self) -> None:
        """On the last tick itself, before anything is shown, so that no kill can lose the run."""
        records = self.app.records
        self._finished = records.add(Replay.of(self.game, datetime.now(UTC)))
        if records.is_written(self._finished):
            self.app.saves.discard(self._save)

    def _show_results(self, entry: Entry) -> None:
        again = partial(PlayScreen, self.app, self._again)
        self.app.open(ResultsScreen(self.app, self.game, entry, self._best, again), closing=1)
