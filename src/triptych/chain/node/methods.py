"""The JSON-RPC methods of the embedded chain."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, get_type_hints

import msgspec
from solders.account import Account
from solders.hash import Hash, ParseHashError
from solders.pubkey import Pubkey
from solders.transaction import VersionedTransaction

from triptych.chain.node.chain import BLOCKHASH_SLOTS, EPOCH_SLOTS, Chain, Outcome
from triptych.chain.node.ledger import LedgerFailure
from triptych.chain.node.shapes import (
    INVALID_PARAMS,
    Addresses,
    Amount,
    Config,
    Json,
    RpcError,
    account_json,
    address_in,
    message_in,
    signature_in,
    transaction_in,
)
from triptych.chain.node.transaction_json import inner_json, outcome_json, transaction_json
from triptych.core.errors import MALFORMED
from triptych.duel.money import SOL

PARSE_ERROR, INVALID_REQUEST, NO_SUCH_METHOD, INTERNAL_ERROR = -32700, -32600, -32601, -32603
PREFLIGHT_FAILED, NO_HISTORY, UNKNOWN_BOUND = -32002, -32011, -32020
AGAVE_VERSION = "4.2.0"  # of Solana's own node, whose JSON-RPC this follows
LARGEST_REQUEST = 50 * 1024  # bytes, as on Solana's own nodes
LARGEST_AIRDROP = 2_000_000 * SOL  # enough for the largest stake

Signatures = Annotated[list[str], msgspec.Meta(max_length=256)]
Size = Annotated[int, msgspec.Meta(ge=0, le=10 * 1024 * 1024)]


class _Request(msgspec.Struct):
    jsonrpc: Annotated[str, msgspec.Meta(pattern=r"^2\.0$")]
    method: str
    id: int | str | None = None
    params: list[Any] | None = None


class Node:
    """The embedded chain's JSON-RPC server. Call it with a request's body to get the reply's.

    That also makes it a transport for `Rpc`.
    """

    def __init__(self, chain: Chain) -> None:
        self.chain, self._methods = chain, _Methods(chain)

    def __call__(self, body: bytes) -> bytes:
        reply: Json | list[Json]
        try:
            if len(body) > LARGEST_REQUEST:
                raise RpcError(INVALID_REQUEST, f"Request is over {LARGEST_REQUEST} bytes")
            parsed = msgspec.json.decode(body)
            batch = isinstance(parsed, list) and parsed
            reply = [*map(self._answer, parsed)] if batch else self._answer(parsed)
        except RpcError as error:
            reply = _reply(None, error=error.body)
        except MALFORMED:
            reply = _reply(None, error=RpcError(PARSE_ERROR, "Parse error").body)
        return msgspec.json.encode(reply)

    def _answer(self, parsed: object) -> Json:
        try:
            request = msgspec.convert(parsed, _Request)
        except msgspec.ValidationError:
            return _reply(None, error=RpcError(INVALID_REQUEST, "Invalid request").body)
        try:
            with self.chain.lock:
                return _reply(request.id, result=self._call(request.method, request.params or []))
        except RpcError as error:
            return _reply(request.id, error=error.body)
        except LedgerFailure as error:
            failure = RpcError(NO_HISTORY if error.lasting else INTERNAL_ERROR, str(error))
            return _reply(request.id, error=failure.body)

    def _call(self, name: str, params: list[Any]) -> object:
        if name not in _BY_NAME:
            raise RpcError(NO_SUCH_METHOD, "Method not found")
        types = _parameter_types(_BY_NAME[name])
        if len(params) == len(types) - 1 or params[len(types) - 1 :] == [None]:
            params = [*params[: len(types) - 1], {}]  # the last is always a Config, and optional
        try:
            arguments = msgspec.convert(params, tuple[types])  # type: ignore[valid-type]
        except msgspec.ValidationError as error:
            raise RpcError(INVALID_PARAMS, f"Invalid params: {error}") from None
        return _BY_NAME[name](self._methods, *arguments)


class _Methods:
    """The JSON-RPC methods. Each public one is served under its name in camel case."""

    def __init__(self, chain: Chain) -> None:
        self._chain = chain

    def get_health(self, config: Config) -> str:
        return "ok"

    def get_version(self, config: Config) -> Json:
        return {"solana-core": AGAVE_VERSION, "feature-set": 0}

    def get_genesis_hash(self, config: Config) -> str:
        return str(self._chain.genesis)

    def get_slot(self, config: Config) -> int:
        return self._chain.slot

    def get_block_height(self, config: Config) -> int:
        return self._chain.slot  # no slot is skipped

    def get_epoch_info(self, config: Config) -> Json:
        slot = self._chain.slot
        epoch, index = divmod(slot, EPOCH_SLOTS)
        return {
            "absoluteSlot": slot, "blockHeight": slot, "epoch": epoch, "slotIndex": index,
            "slotsInEpoch": EPOCH_SLOTS, "transactionCount": self._chain.ledger.count(),
        }  # fmt: skip

    def get_latest_blockhash(self, config: Config) -> Json:
        return self._dated(self._latest_blockhash())

    def get_fee_for_message(self, text: str, config: Config) -> Json:
        message = message_in(text)
        recent = self._chain.is_recent(message.recent_blockhash)
        return self._dated(self._chain.fee_for(message) if recent else None)

    def is_blockhash_valid(self, blockhash: str, config: Config) -> Json:
        try:
            return self._dated(self._chain.is_recent(Hash.from_string(blockhash)))
        except ParseHashError:
            raise RpcError(INVALID_PARAMS, "Invalid param: not a base58 hash") from None

    def get_minimum_balance_for_rent_exemption(self, size: Size, config: Config) -> int:
        return self._chain.svm.minimum_balance_for_rent_exemption(size)

    def get_balance(self, address: str, config: Config) -> Json:
        account = self._chain.account(address_in(address))
        return self._dated(account.lamports if account else 0)

    def get_account_info(self, address: str, config: Config) -> Json:
        return self._dated(account_json(self._chain.account(address_in(address)), config))

    def get_multiple_accounts(self, addresses: Addresses, config: Config) -> Json:
        config.encoding = config.encoding or "base64"
        found = (self._chain.account(address_in(address)) for address in addresses)
        return self._dated([account_json(account, config) for account in found])

    def get_signature_statuses(self, signatures: Signatures, config: Config) -> Json:
        final = {"confirmations": None, "confirmationStatus": "finalized"}
        found = map(self._chain.ledger.find, map(signature_in, signatures))
        return self._dated([t and {"slot": t.slot, **outcome_json(t), **final} for t in found])

    def get_signatures_for_address(self, address: str, config: Config) -> list[Json]:
        before, until = (text and signature_in(text) for text in (config.before, config.until))
        for bound in (before, until):
            if bound and not self._chain.ledger.find(bound):
                raise RpcError(UNKNOWN_BOUND, f"Transaction {bound} not found")
        found = self._chain.ledger.mentioning(
            address_in(address), config.limit or 1000, before, until
        )
        return [
            {"signature": t.signature, "slot": t.slot, "err": t.err, "memo": None,
             "blockTime": t.time, "confirmationStatus": "finalized"}
            for t in found
        ]  # fmt: skip

    def get_transaction(self, signature: str, config: Config) -> Json | None:
        landed = self._chain.ledger.find(signature_in(signature))
        return transaction_json(landed, config) if landed else None

    def simulate_transaction(self, text: str, config: Config) -> Json:
        if config.sig_verify and config.replace_recent_blockhash:
            raise RpcError(INVALID_PARAMS, "sigVerify may not be used with replaceRecentBlockhash")
        transaction = transaction_in(text, config, signed=config.sig_verify)
        outcome = self._chain.simulate(transaction, any_blockhash=config.replace_recent_blockhash)
        shown = _simulation_json(outcome)
        if config.accounts:
            shown["accounts"] = [
                account_json(self._account_after(outcome, address), Config(encoding="base64"))
                for address in map(address_in, config.accounts.addresses)
            ]
        if config.inner_instructions:
            shown["innerInstructions"] = inner_json(outcome.inner, transaction.message, parsed=True)
        if config.replace_recent_blockhash:
            shown["replacementBlockhash"] = self._latest_blockhash()
        return self._dated(shown)

    def send_transaction(self, text: str, config: Config) -> str:
        return self._send(transaction_in(text, config), preflight=not config.skip_preflight)

    def request_airdrop(self, address: str, lamports: Amount, config: Config) -> str:
        if lamports > LARGEST_AIRDROP:
            raise RpcError(INVALID_PARAMS, f"the faucet gives {LARGEST_AIRDROP} lamports at most")
        return self._send(self._chain.airdrop(address_in(address), lamports), preflight=True)

    def _send(self, transaction: VersionedTransaction, preflight: bool) -> str:
        if preflight and (outcome := self._chain.simulate(transaction)).err:
            message = f"Transaction simulation failed: {msgspec.json.encode(outcome.err).decode()}"
            raise RpcError(PREFLIGHT_FAILED, message, _simulation_json(outcome))
        self._chain.execute(transaction)
        return str(transaction.signatures[0])

    def _account_after(self, outcome: Outcome, address: Pubkey) -> Account | None:
        if outcome.accounts is None:
            return None
        return outcome.accounts.get(address) or self._chain.account(address)

    def _latest_blockhash(self) -> Json:
        last = self._chain.slot + BLOCKHASH_SLOTS
        return {"blockhash": str(self._chain.blockhash), "lastValidBlockHeight": last}

    def _dated(self, value: object) -> Json:
        return {"context": {"slot": self._chain.slot}, "value": value}


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


_BY_NAME: dict[str, Callable[..., object]] = {
    _camel(name): method for name, method in vars(_Methods).items() if not name.startswith("_")
}


@cache
def _parameter_types(method: Callable[..., object]) -> tuple[object, ...]:
    hints = get_type_hints(method, include_extras=True)
    return tuple(kind for name, kind in hints.items() if name != "return")


def _reply(id: int | str | None, **content: object) -> Json:
    return {"jsonrpc": "2.0", **content, "id": id}


def _simulation_json(outcome: Outcome) -> Json:
    return {
        "err": outcome.err, "logs": outcome.logs, "unitsConsumed": outcome.units,
        "accounts": None, "returnData": None,
    }  # fmt: skip
