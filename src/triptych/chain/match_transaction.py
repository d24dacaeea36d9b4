"""Fetching a transaction, and keeping only what it did to one match.

Anyone can name a match's address in a transaction of any version. The node is therefore asked
for JSON, which it writes for every version, and nothing here fails on a stranger's transaction.
"""

from collections.abc import Iterator
from typing import Any, ClassVar

import base58
import msgspec
from solders.pubkey import Pubkey

from triptych.chain.errors import Unreachable
from triptych.chain.instructions import decode_instruction
from triptych.chain.logs import LoggedEvent, events_in
from triptych.chain.rpc import CONFIRMED, Declined, Rpc

_AS_JSON = {**CONFIRMED, "encoding": "json", "maxSupportedTransactionVersion": 255}
_UNSUPPORTED_VERSION = -32015
_CUT = "Log truncated"  # the runtime's own line. A program's lines all have a prefix


class ProgramCall(msgspec.Struct, frozen=True):
    """An instruction to our program, as a transaction carried it."""

    data: bytes
    accounts: list[str]  # the game's is first

    @property
    def name(self) -> str:
        return self._decoded[0]

    @property
    def fields(self) -> tuple[Any, ...]:
        return self._decoded[1]

    @property
    def _decoded(self) -> tuple[str, tuple[Any, ...]]:
        return decode_instruction(self.data) or ("other", ())


class MatchTransaction(msgspec.Struct, frozen=True):
    """A transaction that acted on a match. The house stores it, so that it is fetched only once."""

    STORED_AS: ClassVar[str] = "MatchTransaction"

    signature: str
    slot: int
    time: int
    payer: str
    fee: int
    calls: list[ProgramCall]  # in the order that they ran, those made through another program too
    events: list[LoggedEvent]  # none, if the log was cut short, garbled or not kept
    format: int = 1


class _Instruction(msgspec.Struct, rename="camel"):
    program_id_index: int
    accounts: list[int]
    data: str


class _Inner(msgspec.Struct):
    index: int
    instructions: list[_Instruction]


class _Loaded(msgspec.Struct):
    writable: list[str] = []
    readonly: list[str] = []


class _Meta(msgspec.Struct, rename="camel"):
    err: Any
    fee: int
    log_messages: list[str] | None = None
    inner_instructions: list[_Inner] | None = None
    loaded_addresses: _Loaded | None = None


class _Message(msgspec.Struct, rename="camel"):
    account_keys: list[str] = []
    instructions: list[_Instruction] = []


class _Transaction(msgspec.Struct):
    message: _Message


class _Fetched(msgspec.Struct, rename="camel"):
    slot: int
    transaction: Any
    meta: _Meta
    block_time: int | None = None


def fetch_transaction(
    rpc: Rpc, signature: str, program: Pubkey, game: Pubkey
) -> MatchTransaction | None:
    """Fetch what a transaction did to a game, or None if nothing. Raises ChainError."""
    try:
        found: _Fetched | None = rpc.call(_Fetched | None, "getTransaction", signature, _AS_JSON)  # type: ignore[arg-type]
    except Declined as error:
        if error.code == _UNSUPPORTED_VERSION:
            return None
        raise
    if found is None:
        raise Unreachable("the cluster has listed a transaction that it cannot give yet")
    meta, message = found.meta, _message_in(found.transaction)
    # A line that does not fit is dropped and later ones are kept, so a cut log can be made to
    # pass another program's lines off as ours.
    logs = [] if _CUT in (meta.log_messages or []) else meta.log_messages or []
    events = list(events_in(logs, program, game))
    events = events if all(event.is_sound for event in events) else []
    calls = list(_calls_in(message, meta, str(program), str(game)))
    if meta.err is not None or not (calls or events):
        return None
    payer, time = "".join(message.account_keys[:1]), found.block_time or 0
    return MatchTransaction(signature, found.slot, time, payer, meta.fee, calls, events)


def _message_in(transaction: object) -> _Message:
    """Read a message. One of a later version may have a new shape, and then only its log tells."""
    try:
        return msgspec.convert(transaction, _Transaction).message
    except msgspec.ValidationError:
        return _Message()


def _calls_in(message: _Message, meta: _Meta, program: str, game: str) -> Iterator[ProgramCall]:
    loaded = meta.loaded_addresses or _Loaded()
    keys = dict(enumerate([*message.account_keys, *loaded.writable, *loaded.readonly]))
    inner = {each.index: each.instructions for each in meta.inner_instructions or ()}
    for index, outer in enumerate(message.instructions):
        for instruction in (outer, *inner.get(index, ())):
            accounts = [keys.get(at, "") for at in instruction.accounts]
            ours = keys.get(instruction.program_id_index) == program and accounts[:1] == [game]
            if ours and all(accounts):
                try:
                    yield ProgramCall(base58.b58decode(instruction.data), accounts)
                except ValueError:
                    raise Unreachable("the chain's reply is not a transaction") from None
