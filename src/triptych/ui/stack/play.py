"""A person playing Stack alone."""

from contextlib import suppress

from pygame import FRect

from triptych.core.errors import BadReplay
from triptych.runs import figures
from triptych.stack import Game
from triptych.stack import events as ev
from triptych.stack.pace import Lead, Pace, has_pace
from triptych.stack.parts.endless import FINISH, Endless
from triptych.stack.setup import GAME
from triptych.ui.context import Context
from triptych.ui.draw.theme import BODY, DANGER, GOOD, LARGE, QUIET
from triptych.ui.footer import Hint
from triptych.ui.input.signals import Signal
from triptych.ui.stack.relay import Relay, play_hints
from triptych.ui.stack.run_screen import RunScreen
from triptych.ui.stack.scene import Figure
from triptych.ui.stack.series import Series
from triptych.ui.stack.totals import totals
from triptych.ui.widgets import Button

_PACE = "Pace vs best"


class PlayScreen(RunScreen[Game]):
    """The screen of a one-player run, with its pace against the best run."""

    def __init__(
        self, ctx: Context, series: Series[Game], game: Game | None = None, save: str | None = None
    ) -> None:
        super().__init__(ctx, series, game, save)
        self.relay = Relay(ctx.settings)
        self._handling = ctx.settings.handling
        self._pace: Pace | None = None
        self._hints = play_hints(self.game)

        mode, setup = self.mode, self.game.setup
        if mode.cumulative:
            self.scene.carried = totals(ctx, mode.id, but=save)
        elif mode.ranking:
            self.best = next(iter(ctx.records.top(GAME, mode.id, setup.options)), None)
            best = f"Best {figures.headline(mode, self.best.result)}" if self.best else ""
            if series.board and series.board.counts(setup.seed):
                best = "For the online leaderboard"
            self.scene.note = best if self.game.ranked else "Practice, unranked"
            with suppress(BadReplay):  # the record stands even if its replay is gone
                if self.best and has_pace(mode.ranking):
                    self._pace = Pace(ctx.records.replay(self.best).run, mode.ranking)
        self.scene.aside = self._aside()

    @property
    def countdown(self) -> int:
        return self.game.countdown

    @property
    def has_presses(self) -> bool:
        return self.relay.has_presses

    @property
    def worth_saving(self) -> bool:
        return self.game.pieces > 0

    def take_controls(self) -> None:
        self.relay.resync(self.game, self.ctx.devices.held)
        self._handling = self.ctx.settings.handling

    def is_control(self, signal: Signal) -> bool:
        return self.relay.key(signal) is not None

    def send(self, signal: Signal) -> None:
        self.relay.send(signal)

    def advance(self) -> list[ev.Event]:
        events = self.game.tick(self.relay.take(self.game, self._handling))
        self.scene.aside = self._aside()
        return events

    def restart(self) -> None:
        if self.mode.cumulative and self.game.pieces:  # what it has earned is kept
            self._finish()
        super().restart()

    def last_choice(self) -> Button:
        if self.game.part(Endless) is None:
            return super().last_choice()

        def finish() -> None:
            self._finish()
            self.show_results()

        about = "Ends this run and shows how it went."
        return Button(FRect(), "Finish", finish, "finish", help=about)

    def hints(self) -> list[Hint]:
        return [*self._hints, *super().hints()]

    def _finish(self) -> None:
        if not self.game.over:
            self.relay.command(FINISH)
            self.tick()

    def _aside(self) -> Figure:
        game, ranking = self.game, self.mode.ranking
        if self.mode.cumulative:
            return Figure("This run", f"{game.score:,}")
        if ranking is None:
            return Figure("Attack", str(game.attack))
        if not has_pace(ranking):
            if self.best is None:
                return Figure("Against best", "No best yet", BODY, QUIET)
            gap = game.figure(ranking.figure) - figures.number(self.best.result, ranking.figure)
            text = figures.difference_text(ranking.figure, gap)
            return Figure("Against best", text, LARGE, GOOD if gap > 0 else QUIET)
        try:
            return _pace_figure(self._pace.lead(game) or Lead("score", 0) if self._pace else None)
        except BadReplay:
            self._pace = None
            return _pace_figure(None)


def _pace_figure(lead: Lead | None) -> Figure:
    if lead is None or not lead.difference:
        return Figure(_PACE, "Even" if lead else "No best yet", BODY, QUIET)
    text = figures.difference_text(lead.figure, lead.difference)
    return Figure(_PACE, text, LARGE, GOOD if lead.ahead else DANGER)
