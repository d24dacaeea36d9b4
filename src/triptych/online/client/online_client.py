"""The client that is online for a window: it holds the key and the link, and runs errands."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import httpx
import msgspec
from msgspec.structs import replace

from triptych.chain.wallet import file_for, open_wallet
from triptych.core.errors import MALFORMED, TriptychError
from triptych.network import HTTP_FAILURES, http_client
from triptych.online import wire
from triptych.online.client.link import ServerLink
from triptych.online.client.messages import Fetch, Fetched, Order, Submit
from triptych.online.client.receipt_collector import ReceiptCollector
from triptych.online.client.stake_client import StakeClient
from triptych.online.invitation import Address, read_address
from triptych.runs import replay as replays

_HTTP_SECONDS = 180  # a run may wait behind others to be verified
_SUBMIT_TRIES, _RETRY_SECONDS = 20, 3
_PASSING = ("busy", "flooding")  # refusals after which to try again

Tell = Callable[[Any], None]  # given each piece of `News`


class OnlineClient:
    """Carries out a window's orders on a server, and passes on the news through `tell`."""

    def __init__(
        self, home: Path, address: Address, name: str, tell: Tell, rpc_url: str = ""
    ) -> None:
        """Open the player's key. Raises TriptychError if it cannot be read."""
        key, self._tell = open_wallet(home / "wallets" / file_for(name)), tell
        self.link = ServerLink(address, name, key, self._hear)
        self._stakes = StakeClient(self.link, home, key, rpc_url, tell)
        self._receipts = ReceiptCollector(home, self.link.send, tell)
        self._ending: wire.DuelState | None = None  # the latest state, if it lacks its replay
        self._errands: set[asyncio.Task[None]] = set()

    def order(self, order: wire.Message) -> None:
        """Start on an order from the window. Most go straight to the server."""
        if isinstance(order, Submit):
            self._begin(self._submit(order))
        elif isinstance(order, Fetch):
            self._begin(self._fetch(order.id))
        elif not self._stakes.takes(order):
            self.link.send(order)

    async def run(self) -> None:
        """Keep the link up until it is refused for good."""
        self._begin(self._stakes.run())
        try:
            await self.link.run()
        finally:
            for errand in self._errands:
                errand.cancel()

    def _hear(self, event: wire.Message) -> None:
        self._stakes.hear(event)
        if errand := self._receipts.hear(event):
            self._begin(errand)
        if isinstance(event, wire.DuelState | wire.Left):
            self._ending = event if isinstance(event, wire.DuelState) and event.replay_id else None
            if self._ending:
                self._begin(self._complete(self._ending))
        self._tell(event)

    def _begin(self, errand: Coroutine[None, None, None]) -> None:
        async def told() -> None:
            try:
                await errand
            except TriptychError as error:
                self._tell(wire.Refusal("not_allowed", str(error)))

        task = asyncio.create_task(told())
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _submit(self, order: Submit) -> None:
        body = replays.encode(order.replay)
        for left in reversed(range(_SUBMIT_TRIES)):
            try:
                reply = await self._http("POST", f"/runs/{quote(order.ticket, '')}", body)
                self._tell(msgspec.json.decode(reply, type=wire.Ranked))
                return
            except MALFORMED:
                raise TriptychError("the server's reply makes no sense") from None
            except wire.Denied as denied:
                if denied.refusal.cause not in _PASSING or not left:
                    raise TriptychError(f"the run was not ranked online: {denied}") from None
            await asyncio.sleep(_RETRY_SECONDS)

    async def _fetch(self, id: str) -> None:
        self._tell(Fetched(id, await self._replay(id)))

    async def _complete(self, state: wire.DuelState) -> None:
        """Tell a duel's last state again with its replay, for as long as it is the latest."""
        while self._ending is state:
            try:
                view = replace(state.view, replay=await self._replay(state.replay_id))
            except wire.Denied as denied:
                if denied.refusal.cause not in _PASSING:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            if self._ending is state:
                self._tell(wire.DuelState(view, state.trouble))
            return

    async def _replay(self, id: str) -> replays.Replay:
        data = await self._http("GET", f"/replays/{quote(id, '')}")
        return await asyncio.to_thread(replays.decode, data)

    async def _http(self, method: str, path: str, body: bytes | None = None) -> bytes:
        address = self.link.address

        def ask() -> httpx.Response:
            with http_client(address.url(), _HTTP_SECONDS, direct=not address.secure) as client:
                return client.request(method, address.url(path), content=body)

        try:
            response = await asyncio.to_thread(ask)
        except HTTP_FAILURES:
            raise wire.Denied("busy", "the server cannot be reached") from None
        if response.is_success:
            return response.content
        refusal = wire.Refusal("busy", f"the server answered with status {response.status_code}")
        with suppress(*MALFORMED):
            refusal = msgspec.json.decode(response.content, type=wire.Refusal)
        raise wire.Denied(refusal.cause, refusal.text)


async def stay_online(
    home: Path, address: str, name: str, rpc_url: str, orders: Iterator[Order], tell: Tell
) -> None:
    """Run a client, handing it each order, and end the process when its link ends."""
    try:
        client = OnlineClient(home, read_address(address), name, tell, rpc_url)
    except TriptychError as error:
        tell(wire.Refusal("sign_in", str(error), fatal=True))
        return
    loop = asyncio.get_running_loop()

    def listen() -> None:
        for order in orders:
            loop.call_soon_threadsafe(client.order, order)

    threading.Thread(target=listen, daemon=True).start()
    await client.run()
    os._exit(0)  # with no wait for a thread that is still asking the chain
