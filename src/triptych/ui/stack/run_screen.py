"""What playing any run involves: the countdown, pausing, saving, restarting and recording it."""

from abc import ABC, abstractmethod
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic, TypeVar

from pygame import FRect

from triptych.core.ticks import SECOND
from triptych.runs.rebuilding import rebuilt
from triptych.runs.replay import MAX_HOURS, MAX_STEPS, Replay
from triptych.stack import MODES, Battle, Game
from triptych.stack import events as ev
from triptych.stack.game import PRACTICE
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.store.saves import CONTINUED_TWICE, SavedRun
from triptych.ui.context import Context
from triptych.ui.draw.canvas import Canvas
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.screen import Screen, game_action
from triptych.ui.stack.pause import PauseScreen
from triptych.ui.stack.results import ResultsScreen
from triptych.ui.stack.scenes import scene_for
from triptych.ui.stack.series import Series
from triptych.ui.stack.sounds import BEAT, play_count
from triptych.ui.widgets import Button, ConfirmButton, Reply, Widget

T = TypeVar("T", bound=Game | Battle)

_PRACTICE_NOTE = "Practice, unranked"
_FINALE_TICKS = 80
# A ranked board shows again for the last beat before play goes on. That is rationed, or pausing
# over and over would be time to think with the clock stopped.
_BETWEEN_GLIMPSES = 10 * SECOND


def mark_as_practice(played: Game | Battle) -> None:
    """Take a run off the leaderboards and tallies, by a tick that its record keeps."""
    if isinstance(played, Battle):
        played.play([PRACTICE])
    else:
        played.tick([PRACTICE])


def _pieces(played: Game | Battle) -> int:
    return (
        sum(game.pieces for game in played.games) if isinstance(played, Battle) else played.pieces
    )


class RunScreen(Screen, ABC, Generic[T]):
    """The base of the screens that play Stack at this machine. A subclass supplies the inputs."""

    steady = True
    notice_width = 272  # clear of the well and the previews
    restart_key = True  # False where it would sit among two players' fingers
    pause_label = "Pause"

    def __init__(
        self, ctx: Context, series: Series[T], game: T | None = None, save: str | None = None
    ) -> None:
        """Play `game`, which may have come from the file `save`, or else the series' next."""
        super().__init__(ctx)
        self.series: Series[T] = series
        self.game: T = game or series.next_game()
        self.mode = MODES[self.game.setup.mode]
        self._save = SavedRun(ctx.saves, self.game, save)
        self.scene = scene_for(ctx.settings, self.game)
        self.music = self.scene.music
        if isinstance(self.game, Battle) and self.game.practice:
            self.scene.note = _PRACTICE_NOTE
        self._check_save()
        self.best: RunRecord | None = None  # the record as it stood before this run
        self._saved_at = self.game.steps
        self._continued = save is not None
        self._ready_ticks = 0  # a countdown of the screen's own, before a run goes on
        self._may_glimpse, self._next_glimpse = False, 0
        self._finished: RunRecord | None = None
        self._finale = 0
        self._dropped = False

    @property
    @abstractmethod
    def countdown(self) -> int:
        """The ticks left of the game's own countdown."""

    @property
    @abstractmethod
    def has_presses(self) -> bool:
        """Whether any press is waiting for the next tick."""

    @property
    @abstractmethod
    def worth_saving(self) -> bool: ...

    @property
    def urgent(self) -> bool:
        """Whether anything happens while the player looks away."""
        return True

    @abstractmethod
    def take_controls(self) -> None:
        """Take up the keys that are down and the settings, as play is about to go on."""

    @abstractmethod
    def is_control(self, signal: Signal) -> bool:
        """Whether a signal is one of the keys of play."""

    @abstractmethod
    def send(self, signal: Signal) -> None:
        """Pass a signal on to the game's next tick."""

    @abstractmethod
    def advance(self) -> list[ev.Event]:
        """Tick the game once, and return its events."""

    def enter(self) -> None:
        if self.game.steps and not self.countdown and self.urgent:
            self._ready_ticks = int(self.ctx.settings[preferences.COUNTDOWN]) * BEAT
            self._may_glimpse = self.game.ticks >= self._next_glimpse
        if not self._ready_ticks:
            self.take_controls()

    def leave(self) -> None:
        self.keep_for_later()

    def rescue(self) -> Path | None:
        ctx = self.ctx
        if self._finished is None:
            self.game = rebuilt(self.game)
            self._file_if_ended()
        if self._finished:
            return ctx.records.path(self._finished)
        return self._save.path if self.keep_for_later() else None

    def interrupt(self) -> None:
        if self.urgent:
            self.pause(unasked=True)
        else:
            self.keep_for_later()

    def pause(self, *, unasked: bool = False) -> None:
        if self.has_presses:  # they came before the pause, so they act before it
            self.tick()
        if not self._ended:
            self.ctx.audio.play("pause")
            self.ctx.nav.open(PauseScreen(self.ctx, self, unasked=unasked))

    def restart(self) -> None:
        if self._continued and not self.game.over:  # one stray key must not undo earlier play
            self.ctx.notices.show("The run that you continued is still saved.")
        else:
            self.abandon()
        self.ctx.nav.replace(self, self._afresh())

    def abandon(self) -> None:
        self._dropped = True
        if self._finished is None:
            self._save.discard()

    def keep_for_later(self) -> bool:
        """Save the run as it stands, if it is worth saving. Return False if the disk refused."""
        game = self.game
        if self._dropped or self._ended or not self.worth_saving or self._saved_at == game.steps:
            return True
        if saved := self._save.keep(game):
            self._saved_at = game.steps
        return saved

    def last_choice(self) -> Button:
        """Make the last button of the pause menu, which places it."""
        noun = "battle" if isinstance(self.game, Battle) else "run"
        label, about = f"Abandon {noun}", f"Leaves without saving this {noun}."
        return ConfirmButton(
            FRect(), label, "Really abandon?", self._walk_away, "cross", help=about
        )

    def tools(self) -> list[Widget]:
        """List what the pause menu's focus can reach besides its own buttons."""
        return []

    def on_shortcut(self, signal: Signal) -> bool:
        """Use one of the `tools` if a press is its shortcut, and return whether it was."""
        return False

    def on_signal(self, signal: Signal) -> bool:
        if self.on_shortcut(signal):
            return True
        if not self._ready_ticks:
            self.send(signal)
        if self.is_control(signal):
            return True
        action = game_action(self.ctx.settings, signal)
        if action == "restart" and self.restart_key:
            self.restart()
        elif action == "pause":
            self.on_action("back")
        return action in ("restart", "pause")

    def on_action(self, action: str) -> Reply | None:
        if self._finished and action in ("back", "confirm"):
            self.show_results()
        elif action == "back":
            self.pause()
        return None

    def update(self) -> None:
        play_count(self.ctx.audio, self._ready_ticks or self.countdown)
        if self._ready_ticks:
            self._ready_ticks -= 1
            self.scene.update(())
            if self._ready_ticks < BEAT and self._may_glimpse:
                self._next_glimpse = self.game.ticks + _BETWEEN_GLIMPSES
            if not self._ready_ticks:
                self.take_controls()
            return

        self.tick()
        if self._finished:
            self._finale += 1
            if self._finale >= _FINALE_TICKS:
                self.show_results()

    def tick(self) -> None:
        ctx, scene, events = self.ctx, self.scene, self._step()
        scene.update(events)
        scene.play_sounds(ctx.audio, events)
        if scene.music != self.music:
            self.music = scene.music
            ctx.audio.music(self.music)
        self._file_if_ended()

    def show_results(self) -> None:
        if entry := self._finished:
            results = ResultsScreen(
                self.ctx, self.series, self.game, entry, self.best, self._afresh
            )
            self.ctx.nav.replace(self, results)

    def draw(self, canvas: Canvas) -> None:
        glimpse = self._may_glimpse and self._ready_ticks < BEAT
        self.draw_scene(canvas, hidden=self.game.ranked and self._ready_ticks > 0 and not glimpse)
        if self.game.over:
            self.scene.draw_outcome(canvas, self._finale)
        elif counting := self._ready_ticks or self.countdown:
            self.scene.draw_count(canvas, counting)

    def draw_scene(self, canvas: Canvas, hidden: bool) -> None:
        scene = self.scene
        scene.device = self.ctx.devices.last_used
        scene.draw_still(canvas)
        scene.draw(canvas, hidden=hidden)

    def hints(self) -> list[Hint]:
        restart = [Hint("restart", "Restart", "stack", self.restart)] if self.restart_key else []
        return [*restart, Hint("pause", self.pause_label, "stack", self.pause)]

    @property
    def _ended(self) -> bool:
        return self.game.over or self.game.steps >= MAX_STEPS

    def _step(self) -> list[ev.Event]:
        """Advance the game, and note its progress so that a kill cannot wind it back."""
        if not self._ended:
            self._check_save()
        if self._ended:
            return []
        self._save.claim()
        game, before = self.game, _pieces(self.game)
        events = self.advance()
        due = _pieces(game) != before or (self.urgent and game.steps % SECOND == 0)
        if due and not self._ended:
            self._save.note(game)
        return events

    def _check_save(self) -> None:
        """Make the run practice if its save has been continued elsewhere."""
        game = self.game
        if not self._save.must_become_practice():
            return
        if game.ranked or self.mode.cumulative or (isinstance(game, Battle) and not game.practice):
            mark_as_practice(game)
            self.scene.note = _PRACTICE_NOTE
            self.ctx.notices.show(CONTINUED_TWICE)

    def _file_if_ended(self) -> None:
        ctx = self.ctx
        if self._ended and not self._finished:
            if not self.game.over:
                ctx.notices.show(f"The run has ended, as a replay holds {MAX_HOURS} hours.")
            # On the last tick itself, before anything is shown, so that no kill can lose the run.
            replay = Replay.of(self.game, datetime.now(UTC))
            self._finished = ctx.records.add(replay)
            if self.series.board:
                self.series.board.finished(self._finished, replay)
            if ctx.records.is_written(self._finished):
                self._save.discard()

    def _afresh(self) -> Screen:
        return type(self)(self.ctx, self.series)

    def _walk_away(self) -> Reply:
        self.abandon()
        self.ctx.nav.open(closing=2)
        return Reply.WENT_BACK
