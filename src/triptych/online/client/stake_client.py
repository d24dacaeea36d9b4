"""Takes a staked room's steps to the chain, on a thread, so that the link never waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.errors import ChainError, Unreachable
from triptych.chain.rpc import Rpc, over_http
from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.core.errors import TriptychError
from triptych.online import wire
from triptych.online.client.link import ServerLink
from triptych.online.client.messages import AskBalance, Balance, ChainTrouble, Told
from triptych.online.client.staked_player import RemoteHouse, StakedPlayer
from triptych.online.terms import Terms

T = TypeVar("T")

_LOOK_SECONDS = 1.0
_COSIGN_SECONDS = 5


class StakeClient:
    """Stakes, moves and withdraws for the player, as the room and their orders call for.

    A cluster at `rpc_url` is asked directly, if it is the server's.
    """

    def __init__(
        self,
        link: ServerLink,
        home: Path,
        key: Keypair,
        rpc_url: str,
        tell: Callable[[wire.Message], None],
    ) -> None:
        self._link, self._home, self._key, self._rpc_url, self._tell = (
            link,
            home,
            key,
            rpc_url,
            tell,
        )
        self._thread, self._wake = ThreadPoolExecutor(1), asyncio.Event()
        self._chain: wire.ChainInfo | None = None
        self._player: StakedPlayer | None = None
        self._vault: Vault | None = None
        self._place: wire.InRoom | None = None
        self._agreed: Terms | None = None  # good for one stake
        self._creating: Terms | None = None  # agreed to only in the room that is made for them
        self._room = ""  # the code of the last that it was in
        self._orders: list[wire.DuelMove | wire.Leave] = []
        self._moves = 0
        self._changes = self._changes_seen = 0  # to the room: told, and looked for on the chain
        self._balance_wanted = False
        self._signature: asyncio.Future[str] | None = None
        self._trouble = self._refused = ""

    def hear(self, event: wire.Message) -> None:
        """Follow a message from the server."""
        match event:
            case wire.Welcome(chain=chain):
                self._chain, self._player = chain, None  # it may be at another address now
            case wire.InRoom(room, seat):
                if self._creating and seat == 0 and room.code != self._room:
                    self._agreed, self._creating = self._creating, None
                self._place, self._room = event, room.code
            case wire.Left():
                self._place = self._agreed = None
            case wire.DuelState(view):
                self._moves = len(view.moves)
            case wire.Cosigned(signature) if self._signature and not self._signature.done():
                self._signature.set_result(signature)
            case _:
                return
        self._changes += 1
        self._wake.set()

    def takes(self, order: wire.Message) -> bool:
        """Note a window's order, and return True if it is for the chain and not the server."""
        if isinstance(order, AskBalance):
            self._balance_wanted = True
            self._wake.set()
            return True
        place = self._place
        staking = place is not None and place.wager is not None and place.seat is not None
        if isinstance(order, wire.Ready):
            self._agreed = order.terms if order.terms.stake else None
        elif isinstance(order, wire.Create):
            self._agreed, self._creating = None, order.terms if order.terms.stake else None
        elif isinstance(order, wire.Leave | wire.Join | wire.Quick):
            self._agreed = self._creating = None
        self._wake.set()
        withdrawing = isinstance(order, wire.Leave) and order.for_good
        if staking and (withdrawing or isinstance(order, wire.DuelMove)):
            assert isinstance(order, wire.DuelMove | wire.Leave)
            self._orders.append(order)
            return True
        if isinstance(order, wire.Leave):
            self._place = None
        return False

    async def run(self) -> None:
        """Take each step on the chain as it falls due, for ever."""
        self._loop = asyncio.get_running_loop()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wake.wait(), _LOOK_SECONDS)
            self._wake.clear()
            if self._balance_wanted and self._chain:
                await self._tell_balance()
            place, trouble, refused = self._place, "", ""
            if not (place and place.wager and place.seat is not None):
                self._orders.clear()
                continue
            try:
                await self._work(place, place.wager, place.seat)
            except Unreachable as error:
                trouble = str(error)
            except (TriptychError, ValueError) as error:  # a ValueError is a key that is none
                if (refused := str(error)) != self._refused or self._agreed or self._orders:
                    self._tell(wire.Refusal("not_allowed", refused))
                self._agreed = None
                del self._orders[:1]
            if trouble != self._trouble:
                self._tell(ChainTrouble(trouble))
            self._trouble, self._refused = trouble, refused

    async def _tell_balance(self) -> None:
        self._balance_wanted = False
        with suppress(TriptychError, ValueError):  # staking says what is wrong
            player = self._player = self._player or await self._wait_for(self._open)
            self._tell(Balance(await self._wait_for(player.balance)))

    async def _work(self, place: wire.InRoom, wager: wire.Wager, seat: int) -> None:
        player = self._player = self._player or await self._wait_for(self._open)
        agreed = self._agreed if place.room.phase == "waiting" else None
        staked = agreed is not None and await self._wait_for(player.stake, place, wager, agreed)
        if staked:
            self._agreed = None
            self._link.send(wire.Nudge())
        while self._orders:
            order, moved = self._orders[0], isinstance(self._orders[0], wire.DuelMove)
            if isinstance(order, wire.Leave):
                await self._wait_for(player.withdraw, wager)
            elif order.seen == self._moves or order.text.startswith("resign"):
                await self._wait_for(player.act, wager, order.text)
                await self._wait_for(player.go_on, wager, seat)
            del self._orders[0]
            self._link.send(wire.Nudge() if moved else order)
        changes = self._changes
        if place.room.phase == "playing" and (changes != self._changes_seen or player.answering):
            if await self._wait_for(player.go_on, wager, seat):
                self._link.send(wire.Nudge())
            self._changes_seen = changes

    def _wait_for(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        return self._loop.run_in_executor(self._thread, work, *arguments)

    def _open(self) -> StakedPlayer:
        chain = self._chain
        assert chain is not None
        rpc = Rpc(over_http(self._link.address.url("/rpc"), direct=not self._link.address.secure))
        if self._rpc_url:
            with suppress(ChainError):
                own = Rpc(over_http(self._rpc_url))
                rpc = own if own.genesis() == chain.genesis else rpc
        cluster = Cluster(rpc, Pubkey.from_string(chain.program))
        if cluster.check() != chain.genesis:
            raise ChainError("the server's chain is not the one that it named")
        self._vault = self._vault or Vault(self._home / FOLDER / VAULT)
        house = RemoteHouse(chain.house, self._cosign)
        return StakedPlayer(cluster, self._key, self._vault, house, self._say)

    def _say(self, text: str) -> None:
        self._loop.call_soon_threadsafe(self._tell, Told(text))

    def _cosign(self, blockhash: str) -> str:
        async def ask() -> str:
            self._signature = self._loop.create_future()
            self._link.send(wire.Cosign(blockhash))
            return await asyncio.wait_for(self._signature, _COSIGN_SECONDS)

        try:
            return asyncio.run_coroutine_threadsafe(ask(), self._loop).result()
        except TimeoutError:
            raise ChainError("the house did not sign, so nothing was staked") from None
