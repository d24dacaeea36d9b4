"""Which online screen leads to which, and what the server's news does to them."""

from triptych.core.errors import MALFORMED, TriptychError, sentence
from triptych.core.options import Options
from triptych.online import wire
from triptych.online.client.messages import Fetch, Fetched, Lost, ReceiptsKept, Told
from triptych.online.kinds import kind_of
from triptych.store import preferences
from triptych.store.records import RunRecord
from triptych.ui.context import Context
from triptych.ui.online.door import DoorScreen
from triptych.ui.online.hub.screen import HubScreen
from triptych.ui.online.kinds import style_of, waits_for
from triptych.ui.online.match_screen import MatchScreen
from triptych.ui.online.new_room import NewRoomScreen
from triptych.ui.online.ranked import RankedRuns
from triptych.ui.online.room import RoomScreen
from triptych.ui.online.session import OnlineSession
from triptych.ui.screen import Screen
from triptych.ui.stack.flow import StackFlow
from triptych.ui.widgets import Reply


class OnlineFlow:
    """The `OnlineRoutes` of the online screens. It opens and closes them on the server's news."""

    def __init__(self, ctx: Context, stack: StackFlow) -> None:
        self._ctx, self._find = ctx, ctx.nav.find
        self.session: OnlineSession | None = None
        self._ranked = RankedRuns(ctx, self, stack)
        self._room_choices: Options = {}  # as they stood when a room was last opened
        self._just_arrived = False
        self._code = ""  # of a room to join on arriving
        self._awaits_rating = False  # of a match that has just ended
        self._shown: object = None  # the match that has had its screen
        self._fetching: tuple[str, Screen] | None = None

    def open(self) -> None:
        ctx, session = self._ctx, self.session
        screen = (
            HubScreen(ctx, self, session) if session and session.welcome else DoorScreen(ctx, self)
        )
        ctx.nav.go_home(screen)

    def leaderboard(self, entry: RunRecord) -> None:
        """Open the leaderboard of a run that has just ended, and the lobby under it."""
        if self._find(HubScreen) is None:
            self.open()
        if hub := self._find(HubScreen):
            self._ctx.nav.open_over(hub)
            hub.show_board(entry.mode, entry.options)

    def host(self, reach: str) -> None:
        self._begin().host(reach)

    def join(self, address: str, code: str = "") -> None:
        self._begin(code).dial(address)

    def close(self) -> None:
        if self.session:
            self.session.close()
        self.session, self._shown = None, None
        self._ranked.forget()

    def disconnect(self) -> None:
        self.close()
        self.open()

    def ask(self, order: wire.Message) -> Reply:
        if not (self.session and self.session.connected):
            return self._ctx.decline("There is no connection to the server just now.")
        self.session.send(order)
        return Reply.CONFIRMED

    def watch(self, replay: str) -> Reply:
        self._fetching = replay, self._ctx.nav.top
        return self.ask(Fetch(replay))

    def new_room(self, session: OnlineSession) -> None:
        self._ctx.nav.open(NewRoomScreen(self._ctx, self, session, self._room_choices))

    def play_ranked(self, mode: str, options: Options) -> Reply:
        return self._ranked.play(mode, options)

    def update(self) -> None:
        if (session := self.session) is None:
            return
        try:
            for news in session.news():
                self._take(session, news)
        except (TriptychError, *MALFORMED):
            self._end("the server said something that makes no sense")

    def _begin(self, code: str = "") -> OnlineSession:
        self.close()
        settings, self._code = self._ctx.settings, code
        name, rpc_url = (str(settings[each]) for each in (preferences.NAME, preferences.RPC_URL))
        self.session = OnlineSession(self._ctx.home, name, rpc_url)
        return self.session

    def _take(self, session: OnlineSession, news: wire.Message) -> None:
        ctx, room, playing = self._ctx, self._find(RoomScreen), self._find(MatchScreen)
        if isinstance(news, wire.Recorded) or (
            isinstance(news, wire.DuelState) and news.view.replay
        ):
            self._awaits_rating = session.place is not None and session.place.seat is not None
            session.send(wire.Look())
        match news:
            case wire.Welcome():
                self._arrive(session)
            case Lost(why) if not (playing and playing.announces_lost_connection):
                ctx.decline(f"{sentence(why)} Trying again.")
            case Told(text):
                ctx.notices.show(text)
            case ReceiptsKept(count, away=True):
                ended = "A staked duel has" if count == 1 else "Staked duels have"
                ctx.notices.show(f"{ended} ended. Your receipts are under Wallet.")
            case wire.Refusal(text=text, fatal=True):
                self._end(text)
            case wire.Refusal(cause, text):
                ctx.refuse(TriptychError(text), log=False)
                if playing:
                    playing.stop_waiting()
                if cause == "no_room":
                    self._close_from(room)
            case wire.Left(why):
                if why:
                    ctx.notices.show(sentence(why))
                self._close_from(room)
            case wire.InRoom() if room is None:
                self._open_room(session)
            case wire.Recorded(id, replay) if self._played(session, replay.run.setup):
                ctx.records.add(replay, f"online-{''.join(filter(str.isalnum, id))[:64]}")
            case Fetched(id, replay) if self._fetching == (id, ctx.nav.top):
                ctx.routes.watch_replay(lambda: replay)
            case wire.Overview():
                self._read_overview(session, news)
            case wire.Seeded() | wire.Ranked():
                self._ranked.hear(news)
            case _ if room and session.place:
                style = style_of(session.place.room.terms)
                if (match := style.match_in(news)) not in (None, self._shown):
                    self._shown = match
                    ctx.nav.open_over(room, style.match_screen(ctx, self, session))

    def _arrive(self, session: OnlineSession) -> None:
        if self._find(DoorScreen) is None:  # the connection has been made again
            return
        self.open()
        self._just_arrived = not self._code
        if self._code:
            session.send(wire.Join(self._code))
        elif session.reach:
            self.new_room(session)

    def _read_overview(self, session: OnlineSession, overview: wire.Overview) -> None:
        ctx, place = self._ctx, session.place
        if self._awaits_rating and place and overview.finished and overview.finished[0].change:
            rating = session.rating_of(session.name, kind_of(place.room.terms).id)
            ctx.notices.show(f"Your rating is now {rating} ({overview.finished[0].change:+}).")
        self._awaits_rating = False
        due = [room for room in overview.mine if waits_for(room, session.name)]
        arrived, self._just_arrived = self._just_arrived, False
        if not (arrived and due and (hub := self._find(HubScreen))):
            return
        if live := next((room for room in due if not style_of(room.terms).takes_turns), None):
            session.send(wire.Join(live.code))  # it waits only 30 seconds
        else:
            ctx.nav.open_over(hub)
            hub.show_matches()
            ctx.notices.show("It is your turn in a duel.")

    def _open_room(self, session: OnlineSession) -> None:
        self._shown = None
        if hub := self._find(HubScreen):
            self._ctx.nav.open_over(hub, RoomScreen(self._ctx, self, session))
        else:  # they went away before the answer came
            session.send(wire.Leave())

    def _end(self, why: str) -> None:
        """Close the session and say why, without interrupting offline play."""
        ctx, showing = self._ctx, self._find(DoorScreen)
        self.close()
        if showing is None and self._find(HubScreen) and not self._playing_alone:
            self.open()
        if door := self._find(DoorScreen):
            door.fail(why)
        else:
            ctx.refuse(TriptychError(f"you are offline: {why}"))

    @property
    def _playing_alone(self) -> bool:
        return self._find(RoomScreen) is None and any(s.steady for s in self._ctx.nav.screens)

    @staticmethod
    def _played(session: OnlineSession, setup: dict[str, object]) -> bool:
        names = setup.get("names")
        return isinstance(names, list) and session.name in names

    def _close_from(self, room: Screen | None) -> None:
        """Close a room that has gone, and its match. Results that are being read can stay."""
        if room and (self._find(MatchScreen) or room is self._ctx.nav.top):
            self._ctx.nav.replace(room)
