"""Runs of Stack for a server's leaderboards: on its seeds, and sent to it when they end."""

from collections.abc import Callable
from functools import partial

from triptych.core.options import Options
from triptych.online import wire
from triptych.online.client.messages import Submit
from triptych.runs.replay import Replay
from triptych.stack.playback import Played
from triptych.stack.tuning import RULES_VERSION
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.screen import Screen
from triptych.ui.stack.flow import StackFlow
from triptych.ui.stack.series import players_game
from triptych.ui.widgets import Reply

_SPARE = 3  # seeds in hand, so that a restart never waits for one


class RankedRuns:
    """The `OnlineBoard` of Stack's ranked runs. It keeps the server's seeds and tickets."""

    def __init__(self, ctx: Context, online: OnlineRoutes, stack: StackFlow) -> None:
        self._ctx, self._online, self._stack = ctx, online, stack
        self.forget()

    def forget(self) -> None:
        self._wanted: wire.AskSeed | None = None
        self._spare: list[wire.Seeded] = []
        self._tickets: dict[int, wire.Seeded] = {}  # by seed
        self._standing: dict[int, str] = {}  # by seed, what is known of the last run that ended
        self._asked_on: Screen | None = None  # until the first seed has come

    def play(self, mode: str, options: Options) -> Reply:
        self._asked_on = self._ctx.nav.top
        return self._stock_up(wire.AskSeed(mode, dict(options)))

    def hear(self, news: wire.Seeded | wire.Ranked) -> None:
        ctx, wanted = self._ctx, self._wanted
        if isinstance(news, wire.Ranked):
            place = f"number {news.rank} of {news.of}"
            words = f"You are {place} online." if news.best else f"Your best is still {place}."
            ctx.notices.show(f"The server has verified the run. {words}")
            self._standing = dict.fromkeys(self._standing, words)
        elif wanted and (news.mode, news.options) == (wanted.mode, wanted.options):
            self._spare.append(news)
            if self._asked_on is ctx.nav.top:
                self._asked_on = None
                self._stack.play_each(partial(self._next_game, wanted), self)

    def counts(self, seed: int) -> bool:
        return seed in self._tickets

    def finished(self, entry: RunRecord, replay: Replay) -> None:
        seeded = self._tickets.pop(entry.seed, None)
        self._standing = {entry.seed: "It does not count online."} if seeded else {}
        if seeded and entry.standing is not None:
            self._standing[entry.seed] = "Sent to the server."
            session = self._online.session
            assert session is not None
            session.send(Submit(seeded.ticket, replay))  # which waits out a lost connection

    def standing(self, entry: RunRecord) -> str:
        return self._standing.get(entry.seed, "")

    def show(self, entry: RunRecord) -> None:
        self._online.leaderboard(entry)

    def sequel(self, seed: int) -> Callable[[], Played] | None:
        if (seeded := self._tickets.get(seed)) is None:
            return None
        wanted = wire.AskSeed(seeded.mode, seeded.options)
        if wanted != self._wanted:
            self._stock_up(wanted)
        return partial(self._next_game, wanted)

    def _stock_up(self, wanted: wire.AskSeed) -> Reply:
        self._wanted, self._spare = wanted, []
        return [self._online.ask(wanted) for _ in range(_SPARE)][-1]

    def _next_game(self, wanted: wire.AskSeed) -> Played:
        seed, rules = None, RULES_VERSION
        if self._spare and wanted == self._wanted:
            seeded = self._spare.pop(0)
            seed, rules, self._tickets[seeded.seed] = seeded.seed, seeded.rules, seeded
        if self._wanted:
            self._online.ask(wanted)
        if seed is None:
            words = "The server sent no seed in time, so this run counts on this computer only."
            self._ctx.decline(words)
        return players_game(self._ctx.settings, wanted.mode, wanted.options, seed, rules=rules)
