"""The server's chain and its house, and what players may ask of that chain through `/rpc`."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, TypeVar

import msgspec
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.errors import Unreachable
from triptych.chain.house import House
from triptych.chain.node import Chain, Node
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc, Transport, over_http
from triptych.core.errors import MALFORMED, BadValue
from triptych.duel.money import SOL, sol_text
from triptych.online.server.activities.stakes import pairing
from triptych.online.server.rate_limits import TokenBuckets
from triptych.online.server.services import Services
from triptych.online.wire import ChainInfo, Denied

T = TypeVar("T")

LARGEST_GIFT = 5 * SOL
STAKES_OFF = "the host has turned stakes off"
_BUSY, _INVALID_PARAMS = 429, -32602
_THREADS = 8


class ServerChain:
    """The embedded chain or a cluster. Neither is touched until `open` is called."""

    cluster: Cluster
    house: House

    def __init__(self, services: Services, closing: ExitStack) -> None:
        config = services.config
        if config.program and not config.solana_rpc:
            raise BadValue("--program is only for the cluster that --solana-rpc names")
        try:
            self._program = Pubkey.from_string(config.program) if config.program else PROGRAM_ID
        except ValueError:
            raise BadValue("--program is a base58 address") from None
        self._services, self._closing = services, closing.enter_context(ExitStack())
        self.info = ChainInfo("", "", "")
        self._opening, self._threads = threading.Lock(), ThreadPoolExecutor(_THREADS)
        closing.callback(self._threads.shutdown, cancel_futures=True)
        self._calls = TokenBuckets(config.caps.calls_a_second)
        self._gifts = TokenBuckets(config.caps.gifts_an_hour, 3600)

    def open(self) -> None:
        """Open the chain, unless it is open.

        Raises TriptychError if it is not the database's, is away, is mainnet, or lacks the program.
        """
        config, database = self._services.config, self._services.database
        with self._opening, ExitStack() as undo:
            if self.info.genesis:
                return
            if config.solana_rpc:
                self._transport: Transport = over_http(config.solana_rpc)
            else:
                chain = Chain(config.chain_file, real_time=True)
                undo.callback(chain.close)
                pairing.check_chain_is_ours(config, database, str(chain.genesis))
                self._transport = Node(chain)
            self.cluster = Cluster(Rpc(self._transport), self._program)
            key = Keypair.from_base58_string(database.setting("house", str(Keypair())))
            self.house, genesis = House(self.cluster, key, database), self.cluster.check()
            self._services.directory.use_chain(genesis)
            if not config.solana_rpc:
                pairing.remember_chain(self._services, genesis)
            self._closing.enter_context(undo.pop_all())
            self.info = ChainInfo(genesis, str(self._program), str(key.pubkey()))

    def open_for_stakes(self) -> bool:
        """Open the chain if the host allows stakes, and say whether it is open."""
        if not self.info.genesis and self._services.stakes:
            self.open()
        return bool(self.info.genesis)

    def run(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """Run work on the chain's own threads, so that a slow cluster holds up nothing else."""
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    async def answer(self, address: str, body: bytes) -> bytes:
        """Answer a JSON-RPC request from that address. Raises Denied."""
        try:
            return self._refusal(address, body) or await self.run(self._pass_on, body)
        except Unreachable as error:
            raise Denied("busy", str(error)) from None

    def _pass_on(self, body: bytes) -> bytes:
        if not self.open_for_stakes():
            raise Denied("not_allowed", STAKES_OFF)
        return self._transport(body)

    def _refusal(self, address: str, body: bytes) -> bytes | None:
        """Return the reply to a request that is past a cap."""
        try:
            parsed = msgspec.json.decode(body)
        except MALFORMED:  # it is not passed on, since a cluster might read it otherwise
            return _error({}, -32700, "Parse error")
        calls = [c for c in (parsed if isinstance(parsed, list) else [parsed]) if type(c) is dict]
        if not self._calls.spend(address, len(calls) or 1):
            return _error(calls[0] if calls else {}, _BUSY, "Too many requests")
        for call in (call for call in calls if call.get("method") == "requestAirdrop"):
            match call.get("params"):
                case [_, int(lamports), *_] if lamports <= LARGEST_GIFT:
                    if not self._gifts.spend(address):
                        return _error(call, _INVALID_PARAMS, "the faucet is dry for this hour")
                case _:
                    most = f"the faucet gives {sol_text(LARGEST_GIFT)} SOL at most"
                    return _error(call, _INVALID_PARAMS, most)
        return None


def _error(call: dict[str, Any], code: int, message: str) -> bytes:
    error = {"code": code, "message": message}
    return msgspec.json.encode({"jsonrpc": "2.0", "error": error, "id": call.get("id")})
