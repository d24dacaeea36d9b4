"""A duel against someone elsewhere, or between two others."""

from triptych.core.errors import TriptychError
from triptych.core.ticks import SECOND
from triptych.duel import events as ev
from triptych.duel.marks import MARKS
from triptych.duel.money import sol_text
from triptych.duel.remote import RemoteDuel
from triptych.online import wire
from triptych.runs.duel_update import DuelUpdate
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.duel.remote_screen import RemoteDuelScreen
from triptych.ui.duel.results import MatchResults
from triptych.ui.duel.stage import DuelStage
from triptych.ui.footer import Hint
from triptych.ui.online.match_screen import MatchScreen
from triptych.ui.online.pieces import QUESTION_ORIGINS
from triptych.ui.online.routes import OnlineRoutes
from triptych.ui.online.session import OnlineSession
from triptych.ui.widgets import Offer, Reply

_GIVE_UP = 10 * SECOND  # on a move that has had no answer, so that it can be made again


class NetDuelScreen(RemoteDuelScreen, MatchScreen):
    """The screen of an online duel, for a player or a spectator."""

    leaving = "Back to the lobby", "The match waits under Your matches, and its clocks run on."

    def __init__(self, ctx: Context, online: OnlineRoutes, session: OnlineSession) -> None:
        assert session.place is not None
        assert session.view is not None
        seat, view, self._session = session.place.seat, session.view, session
        super().__init__(ctx, RemoteDuel(view, () if seat is None else (MARKS[seat],)))
        self._online = online
        self._covered = False
        # Whoever has just agreed to the match has read this in its room.
        self._origin = None if view.moves or seat is None else session.place.room.questions

    def enter(self) -> None:
        if self._covered and (place := self._session.place) and not self.game.over:
            self._session.send(wire.Join(place.room.code, place.seat is None))  # for its clocks

    def leave(self) -> None:
        self._covered = True

    def walk_away(self) -> None:
        screens = self.ctx.nav.screens
        self.ctx.nav.open(closing=len(screens) - screens.index(self) + 1)  # and its room

    def hints(self) -> list[Hint]:
        watching = not (self.game.over or any(map(self.game.plays_here, MARKS)))
        return [Hint("back", "Menu (you are watching)")] if watching else super().hints()

    def stop_waiting(self) -> None:
        """Give up on the move that was sent, so that another can be made."""
        self._sent_at = None

    def send_move(self, text: str) -> None:
        self._online.ask(wire.DuelMove(text, self.game.seen))

    def advance(self) -> list[ev.Event]:
        game, session, events = self.game, self._session, []
        if session.connected:  # else the server may be off, and its clocks with it
            game.tick()
        if (view := session.view) and view is not game.view and view.game == game.view.game:
            seen = game.seen
            try:
                events = self._follow(view)
            except TriptychError:
                self.ctx.refuse(TriptychError("the server sent a move that the rules do not allow"))
                self.walk_away()
            if game.seen != seen:
                self.stop_waiting()
        if not session.connected or self.ctx.age - (self._sent_at or 0) > _GIVE_UP:
            self.stop_waiting()
        if session.connected:
            self._pass_if_out_of_time()
        self.stage.trouble = self._trouble()
        self._tell_origin()
        return events

    def show_results(self) -> None:
        if self._entry:
            results = NetResults(
                self.ctx, self._online, self.stage, self._entry, self._session, self.game.view
            )
            self.ctx.nav.open(results, closing=1)

    def _tell_origin(self) -> None:
        """Say whose questions are dealt, on coming into a match and if the host changes them."""
        place = self._session.place
        if place and (origin := place.room.questions) and origin != self._origin:
            self._origin, words = origin, QUESTION_ORIGINS[origin]
            self.ctx.notices.show(f"{words.title}. {words.secrecy}.")

    def _trouble(self) -> str:
        session, place = self._session, self._session.place
        if not session.connected:
            return "No connection. Trying again"
        if session.chain_trouble:
            return "No connection to the chain. Trying again"
        if self.game.awaits_receipt:
            return "Waiting for the receipt"
        if self._slow:
            return "Waiting for the chain" if self.game.setup.stake else "Waiting for the server"
        turn = self.game.match.turn
        if place and not (self.game.over or place.present[MARKS.index(turn)]):
            return f"{self.game.setup.name(turn)} is away"
        return ""


class NetResults(MatchResults):
    """The results of an online duel, from which a rematch can be asked for."""

    way_back = "Lobby"

    def __init__(
        self,
        ctx: Context,
        online: OnlineRoutes,
        stage: DuelStage,
        entry: RunRecord,
        session: OnlineSession,
        view: DuelUpdate,
    ) -> None:
        self._online, self._session, self._view = online, session, view
        self._asked = self._offered = False  # for a rematch, by us and by them
        super().__init__(ctx, stage, entry, view.receipt)

    def choices(self) -> list[Offer]:
        replay = self._view.replay
        assert replay is not None
        stake = self.game.setup.stake
        again = f"Stake {sol_text(stake)} again" if stake else "Rematch"
        played = any(map(self.game.plays_here, MARKS))
        return [
            *([(again, self._rematch, "restart")] if played else []),
            ("Replay", lambda: self.ctx.routes.watch_replay(lambda: replay), "replays"),
            ("Lobby", self.go_back, "online"),
        ]

    def go_back(self) -> Reply:
        self.ctx.nav.open(closing=2)  # and its room
        return Reply.WENT_BACK

    def update(self) -> None:
        super().update()
        place = self._session.place
        if place and place.room.phase == "waiting" and not self._offered:
            self._offered = True
            if self._asked:
                self.ctx.nav.close()
            elif place.seat is not None:
                self.ctx.notices.show("Your rival would like a rematch.")

    def _rematch(self) -> Reply:
        if (place := self._session.place) is None:
            return self.ctx.decline("The room has closed.")
        self._asked, self._offered = True, False
        return self._online.ask(wire.Ready(place.room.terms))
