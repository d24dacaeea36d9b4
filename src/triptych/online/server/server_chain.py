"""The server's chain and its house, and what players may ask of that chain through `/rpc`."""

from typing import Any

import msgspec
from solders.keypair import Keypair
from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.house import House
from triptych.chain.node import Chain, Node
from triptych.chain.program import PROGRAM_ID
from triptych.chain.rpc import Rpc, Transport, over_http
from triptych.core.errors import MALFORMED, BadValue
from triptych.duel.money import SOL, sol_text
from triptych.online.server.config import Config
from triptych.online.server.database import Database
from triptych.online.server.rate_limits import TokenBuckets
from triptych.online.wire import ChainInfo

LARGEST_GIFT = 5 * SOL
_BUSY, _INVALID_PARAMS = 429, -32602


def open_chain(config: Config) -> tuple[Transport, Chain | None]:
    if config.solana_rpc:
        return over_http(config.solana_rpc), None
    if config.program:
        raise BadValue("--program is only for the cluster that --solana-rpc names")
    chain = Chain(config.folder / "chain.db", real_time=True)
    return Node(chain), chain


class ServerChain:
    def __init__(self, config: Config, database: Database, transport: Transport) -> None:
        """Raises TriptychError if the cluster is away, is mainnet, or lacks the program."""
        try:
            program = Pubkey.from_string(config.program) if config.program else PROGRAM_ID
        except ValueError:
            raise BadValue("--program is a base58 address") from None
        self.transport, self.cluster = transport, Cluster(Rpc(transport), program)
        key = Keypair.from_base58_string(database.setting("house", str(Keypair())))
        self.house = House(self.cluster, key, database)
        self.info = ChainInfo(self.cluster.check(), str(program), str(key.pubkey()))
        self._calls = TokenBuckets(config.caps.calls_a_second)
        self._gifts = TokenBuckets(config.caps.gifts_an_hour, 3600)

    def refusal(self, address: str, body: bytes) -> bytes | None:
        """The reply to a request that is past a cap."""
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
