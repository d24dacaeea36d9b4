"""Playing a match with no stake, whose rules and clocks are all in this process."""

from pathlib import Path

from pygame import FRect

from triptych.core.errors import IllegalMove
from triptych.core.ticks import SECOND
from triptych.duel import Bot, Game
from triptych.duel import events as ev
from triptych.runs.duel_search import DuelSearchWorker
from triptych.runs.rebuilding import rebuilt
from triptych.ui.context import Context
from triptych.ui.duel.local_duel import LocalDuel
from triptych.ui.duel.match_screen import MatchScreen
from triptych.ui.duel.panels import has_turn_clock
from triptych.ui.duel.results import DuelResults
from triptych.ui.duel.routes import DuelRoutes
from triptych.ui.widgets import Button, ConfirmButton, Reply

_IDLE = 5 * SECOND  # with no clock running, time then stops, so that a replay has no long waits
_SAVE_AFTER = 100  # ticks from a move, when all is still and a slow disk shows least


class DuelScreen(MatchScreen[Game]):
    """The screen of a free match at this machine, between two people or with the computer."""

    def __init__(self, ctx: Context, routes: DuelRoutes, local: LocalDuel) -> None:
        super().__init__(ctx, local.game)
        self._routes = routes
        self.local, self._search, setup = local, DuelSearchWorker(), local.game.setup
        level = str(setup.options["level"])
        self._bot = setup.computer and Bot(setup.computer, level, self._search)
        self._events: list[ev.Event] = []  # of inputs since the last update

    def leave(self) -> None:
        self.local.keep()
        if self.closed:
            self._search.close()

    def rescue(self) -> Path | None:
        self.local.game = rebuilt(self.game)
        self.local.keep()
        return self.local.file

    def interrupt(self) -> None:
        if self._clock_runs:
            self.pause()
        else:
            self.local.keep()

    def show_results(self) -> None:
        self.local.keep()
        assert self.local.entry is not None
        self.ctx.nav.open(
            DuelResults(self.ctx, self._routes, self.stage, self.local.entry), closing=1
        )

    def last_choices(self) -> list[Button]:
        abandon = ConfirmButton(FRect(), "Abandon", "Really abandon?", self._abandon, "cross")
        abandon.help = "Leaves without a result, and keeps nothing of this match."
        return [abandon]

    def send(self, text: str) -> Reply:
        """Tick the game with an input now, so that a refusal can be answered at once."""
        try:
            self._events += self.local.tick([text])
        except IllegalMove as error:
            return self.refuse(text, error)
        self._quiet = 0
        self._hand.refresh(self._persons_turn)
        return Reply.SILENT

    def advance(self) -> list[ev.Event]:
        game, events, self._events = self.game, self._events, []
        if not events and (self._clock_runs or self._quiet < _IDLE or not self._persons_turn):
            inputs = self._bot.inputs(game, hurry=self._hurried) if self._bot else ()
            reading = self.stage.reading_left and not (game.asking or self._hurried)
            events = self.local.tick(() if reading else inputs)
        if game.over:
            self.local.keep()
        elif self._quiet == _SAVE_AFTER:
            self.local.keep_in_passing()
        return events

    @property
    def _clock_runs(self) -> bool:
        return has_turn_clock(self.game) or self.game.answer_ticks_left is not None

    def _abandon(self) -> None:
        self.local.abandon()
        self._routes.open()
