"""A client for Solana's JSON-RPC. The embedded chain and a cluster differ only in the transport."""

import struct
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from solders.pubkey import Pubkey
from solders.sysvar import CLOCK

from triptych.chain.errors import ChainError, Unreachable
from triptych.core.errors import MALFORMED, quoted

T = TypeVar("T")
Transport = Callable[[bytes], bytes]  # a request's body to the reply's; it raises Unreachable

MAINNET_GENESIS = "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d"
CONFIRMED = {"commitment": "confirmed"}
_BASE64 = {**CONFIRMED, "encoding": "base64"}
_TIMEOUT_SECONDS = 5
_LONGEST_REST_SECONDS = 10  # the span of a public cluster's rate limits
# The node is unwell or busy, or is behind the one that answered last.
_PASSING = (-32603, -32004, -32005, -32014, -32016, -32019, -32020, 429)
_RATE_LIMITED = "the cluster allows no more calls for now (HTTP status 429)"


class Declined(ChainError):
    """An error with which the node answered a call."""

    def __init__(self, code: int, message: str, data: object) -> None:
        super().__init__(f"the chain declined: {quoted(message, 120)}")
        self.code, self.data = code, data


class _Error(msgspec.Struct):
    code: int
    message: str
    data: Any = None


class _Request(msgspec.Struct):
    method: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z]{1,40}$")]


class _Reply(msgspec.Struct):
    result: msgspec.Raw = msgspec.Raw(b"null")
    error: _Error | None = None


class WithContext(msgspec.Struct, Generic[T]):
    """A result that the node wraps in `{context, value}`. Only the value is read."""

    value: T


class Account(msgspec.Struct):
    """An account, as the node gives it in base64."""

    lamports: int
    owner: str
    executable: bool
    encoded: tuple[bytes, str] = msgspec.field(name="data")  # msgspec reads bytes as base64

    @property
    def data(self) -> bytes:
        return self.encoded[0]


class Rpc:
    """Makes JSON-RPC calls over a transport, and decodes their results."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._genesis: str | None = None

    def call(self, kind: type[T], method: str, *params: object) -> T:
        """Call a method, and decode its result as `kind`. Raises Unreachable or Declined."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        try:
            reply = msgspec.json.decode(self._transport(msgspec.json.encode(request)), type=_Reply)
            if reply.error is None:
                return msgspec.json.decode(reply.result, type=kind)
        except Unreachable:
            self._genesis = None  # what comes back at that address may be another chain
            raise
        except MALFORMED:
            raise Unreachable("the chain's reply is not Solana's JSON-RPC") from None
        if reply.error.code in _PASSING:
            raise Unreachable(f"the chain cannot answer now: {quoted(reply.error.message, 120)}")
        raise Declined(reply.error.code, reply.error.message, reply.error.data)

    def genesis(self) -> str:
        """Return the chain's genesis hash, or raise ChainError if it is mainnet's.

        Everything that could spend calls this first.
        """
        self._genesis = self._genesis or self.call(str, "getGenesisHash")
        if self._genesis == MAINNET_GENESIS:
            raise ChainError("that is mainnet, and the program is unaudited: use play money only")
        return self._genesis

    def accounts(self, *addresses: Pubkey) -> tuple[int, list[Account | None]]:
        """Return the chain's Unix time, and the accounts as they were at that time."""
        keys = [str(key) for key in (CLOCK, *addresses)]
        found = self.call(
            WithContext[list[Account | None]], "getMultipleAccounts", keys, _BASE64
        ).value
        if len(found) != len(keys) or found[0] is None or len(found[0].data) != 40:
            raise Unreachable("the chain's reply has no clock")
        return struct.unpack_from("<q", found[0].data, 32)[0], found[1:]

    def balances(self, *addresses: Pubkey) -> list[int]:
        return [account.lamports if account else 0 for account in self.accounts(*addresses)[1]]

    def rent_for(self, size: int) -> int:
        """Return the least balance that an account with so many bytes may hold."""
        return self.call(int, "getMinimumBalanceForRentExemption", size)


def over_http(url: str, *, direct: bool = False) -> Transport:
    """Make a transport to a cluster. If `direct`, no proxy that the environment names is used.

    A method that is refused with Retry-After is not sent again until that time has passed.
    """
    from triptych import network  # the embedded chain needs none

    try:
        client = network.http_client(url, _TIMEOUT_SECONDS, direct=direct)
    except network.BadProxy as error:
        raise ChainError(str(error)) from None
    client.headers["content-type"] = "application/json"
    resting: dict[str, float] = {}  # until when, by method

    def post(body: bytes) -> bytes:
        if resting and time.monotonic() < resting.get(_method_of(body), 0):
            raise Unreachable(_RATE_LIMITED)
        try:
            response = client.post(url, content=body)
        except network.HTTP_FAILURES as error:
            # The address is left out, as it may hold an access key.
            raise Unreachable(f"the cluster cannot be reached ({type(error).__name__})") from None
        if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            if (wait := response.headers.get("retry-after", "")).isdecimal():
                rest = min(float(wait), _LONGEST_REST_SECONDS)
                resting[_method_of(body)] = time.monotonic() + rest
            raise Unreachable(_RATE_LIMITED)
        if response.status_code != HTTPStatus.OK:
            raise Unreachable(f"the cluster answered with HTTP status {response.status_code}")
        return response.content

    return post


def _method_of(body: bytes) -> str:
    try:
        return msgspec.json.decode(body, type=_Request).method
    except MALFORMED:  # a server passes on its players' requests, and batches of them
        return ""
