"""Being online: the client's worker, the server's if we host, and all that they have said."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from triptych.online import wire
from triptych.online.battle.client import BattleClient
from triptych.online.client.messages import (
    AskBalance,
    Balance,
    ChainTrouble,
    Lost,
    Order,
    ReceiptsKept,
)
from triptych.online.client.worker import OnlineWorker
from triptych.runs.duel_update import DuelUpdate
from triptych.web.hosted import HostedServer

_ROOM_NEWS = wire.InRoom | wire.BattleState | wire.Relayed | wire.Recorded | wire.DuelState


class OnlineSession:
    """The window's connection to one server, and the latest state that it has sent."""

    def __init__(self, home: Path, name: str, rpc_url: str = "") -> None:
        self.name, self.address, self._home, self._rpc_url = name, "", home, rpc_url
        self.reach = ""  # if we host: `network` or `computer`
        self.welcome: wire.Welcome | None = None
        self.connected = False
        self.overview: wire.Overview | None = None
        self.board: wire.Board | None = None
        self.place: wire.InRoom | None = None
        self.battle: BattleClient | None = None
        self.recorded: wire.Recorded | None = None
        self.view: DuelUpdate | None = None
        self.chain_trouble = ""
        self.balance: int | None = None  # in lamports, once the chain has said
        self.receipts_kept = 0  # since it began
        self._client: OnlineWorker | None = None
        self._server: HostedServer | None = None
        self._wants_room = False  # so that what was on its way as we left is passed over

    def dial(self, address: str) -> None:
        """Connect to the server at an address."""
        self.address = address
        self._client = OnlineWorker((self._home, address, self.name, self._rpc_url))
        self._client.start()

    def host(self, reach: str) -> None:
        """Start a server of our own, and connect to it once it listens."""
        self.reach = reach
        self._server = HostedServer((self._home, reach))
        self._server.start()

    def send(self, order: wire.Message) -> None:
        if isinstance(order, wire.Create | wire.Quick | wire.Join):
            self._wants_room = True
        elif isinstance(order, wire.Leave) and not order.for_good:
            self._forget_room()
        if self._client:
            self._client.send(cast(Order, order))

    def ask_balance(self) -> None:
        self.send(AskBalance())

    def rating_of(self, name: str, kind: str) -> int | None:
        table = self.overview.ratings.get(kind, ()) if self.overview else ()
        return next((rated.rating for rated in table if rated.name == name), None)

    def leave_room(self) -> None:
        if self.place:
            self.send(wire.Leave())

    def news(self) -> Iterator[wire.Message]:
        """Take in and yield each message that has come, ending with any fatal refusal."""
        for worker in (self._server, self._client):
            while worker and (message := worker.receive()):
                if self._take(message):
                    yield message
                if isinstance(message, wire.Refusal) and message.fatal:
                    return

    def close(self) -> None:
        for worker in (self._client, self._server):
            if worker:
                worker.dismiss()
        self._client = self._server = None
        self.connected = False

    def _take(self, message: wire.Message) -> bool:
        if isinstance(message, _ROOM_NEWS | wire.Left) and not self._wants_room:
            return False
        now = time.monotonic()
        match message:
            case wire.Relayed() if self.battle:
                self.battle.hear(message, now)
            case wire.BattleState() if self.place:
                self._follow_battle(message, self.place.seat, now)
            case wire.Moved(url):  # our own server has begun to listen
                self.dial(url)
            case wire.Welcome():
                self.welcome, self.connected = message, True
            case Lost():
                self.connected = False
            case wire.Overview():
                self.overview = message
            case wire.Board():
                self.board = message
            case wire.InRoom():
                self.place = message
            case wire.Recorded():
                self.recorded = message
            case wire.DuelState(view, trouble):
                self.view, self.chain_trouble = view, trouble
            case ChainTrouble(text):
                self.chain_trouble = text
            case Balance(lamports):
                self.balance = lamports
            case ReceiptsKept(count):
                self.receipts_kept += count
                self.ask_balance()  # a pot has been paid
            case wire.Left(why) if not why and not self.place:
                return False  # it answers our leaving an earlier room
            case wire.Left() | wire.Refusal("no_room"):
                self._forget_room()
        return True

    def _follow_battle(self, state: wire.BattleState, seat: int | None, now: float) -> None:
        if self.battle and self.battle.state.battle == state.battle:
            self.battle.follow(state, now)
        else:
            self.battle, self.recorded = BattleClient(state, seat, self.send, now), None

    def _forget_room(self) -> None:
        self._wants_room, self.chain_trouble = False, ""
        self.place = self.battle = self.recorded = self.view = None
