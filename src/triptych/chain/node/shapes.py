"""Solana's JSON-RPC shapes: reading parameters, and writing accounts."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any, Literal

import base58
import msgspec
from solders.account import Account
from solders.message import VersionedMessage, from_bytes_versioned
from solders.pubkey import Pubkey
from solders.signature import Signature
from solders.transaction import VersionedTransaction

from triptych.chain.node.chain import unsigned

INVALID_PARAMS, BAD_SIGNATURE = -32602, -32003
LARGEST_TRANSACTION, _LARGEST_OF_VERSION_1 = 1232, 4096
_LONGEST_ENCODED = 5594  # characters: 4,096 bytes in base58
_LARGEST_IN_BASE58 = 128  # bytes of an account

Json = dict[str, Any]
Amount = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]
Addresses = Annotated[list[str], msgspec.Meta(max_length=100)]


class RpcError(Exception):
    """A JSON-RPC error, whose `body` goes into the reply."""

    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        super().__init__(message)
        self.body: Json = {"code": code, "message": message} | ({"data": data} if data else {})


class Slice(msgspec.Struct):
    """The part of an account's data that a caller wants."""

    offset: Amount
    length: Amount


class WantedAccounts(msgspec.Struct):
    """The accounts that a caller wants to see as a simulation leaves them."""

    addresses: Addresses
    encoding: Literal["base64", "jsonParsed"] | None = None


class Config(msgspec.Struct, rename="camel"):
    """Every method's options. A commitment means nothing here, where all is final at once."""

    encoding: Literal["base58", "base64", "json", "jsonParsed"] | None = None
    data_slice: Slice | None = None
    skip_preflight: bool = False
    sig_verify: bool = False
    replace_recent_blockhash: bool = False
    inner_instructions: bool = False
    accounts: WantedAccounts | None = None
    limit: Annotated[int, msgspec.Meta(ge=1, le=1000)] | None = None
    before: str | None = None
    until: str | None = None
    max_supported_transaction_version: Annotated[int, msgspec.Meta(ge=0, le=255)] | None = None


def address_in(text: str) -> Pubkey:
    """Read an address from a parameter. Raises RpcError."""
    try:
        return Pubkey.from_string(text)
    except ValueError:
        raise RpcError(INVALID_PARAMS, "Invalid param: not a base58 public key") from None


def signature_in(text: str) -> str:
    """Read a signature from a parameter. Raises RpcError."""
    try:
        return str(Signature.from_string(text))
    except ValueError:
        raise RpcError(INVALID_PARAMS, "Invalid param: not a base58 signature") from None


def transaction_in(text: str, config: Config, *, signed: bool = True) -> VersionedTransaction:
    """Read a transaction. Its signatures are checked if it must be `signed`."""
    with _refusing("transaction"):
        wire = _bytes_in(text, in_base64=config.encoding == "base64")
        transaction = VersionedTransaction.from_bytes(wire)
    _check(transaction, len(wire))
    if signed and not all(transaction.verify_with_results()):
        raise RpcError(BAD_SIGNATURE, "Transaction signature verification failure")
    return transaction


def message_in(text: str) -> VersionedMessage:
    """Read a transaction's message from base64. Raises RpcError."""
    with _refusing("message"):
        wire = _bytes_in(text, in_base64=True)
        transaction = unsigned(from_bytes_versioned(wire))
    _check(transaction, len(wire))
    return transaction.message


def _bytes_in(text: str, *, in_base64: bool) -> bytes:
    if len(text) > _LONGEST_ENCODED:
        raise ValueError(f"too large (max: {_LARGEST_OF_VERSION_1} bytes)")
    return base64.b64decode(text, validate=True) if in_base64 else base58.b58decode(text)


def _check(transaction: VersionedTransaction, size: int) -> None:
    with _refusing("transaction"):
        transaction.sanitize()
        largest = _LARGEST_OF_VERSION_1 if transaction.version() == 1 else LARGEST_TRANSACTION
        if size > largest:
            raise ValueError(f"too large (max: {largest} bytes)")
        if getattr(transaction.message, "address_table_lookups", None):
            raise ValueError("this chain has no lookup tables")


@contextmanager
def _refusing(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # solders has a different one for each fault
        raise RpcError(INVALID_PARAMS, f"invalid {what}: {error}") from None


def account_json(account: Account | None, config: Config) -> Json | None:
    """Write an account in the encoding that the caller asked for."""
    if account is None:
        return None
    part = config.data_slice
    data = account.data[part.offset : part.offset + part.length] if part else account.data
    encoded: str | list[str]
    if config.encoding in ("base64", "jsonParsed"):
        encoded = [base64.b64encode(data).decode(), "base64"]
    elif len(data) > _LARGEST_IN_BASE58:
        raise RpcError(-32600, "Encoded binary (base 58) data should be less than 128 bytes")
    else:
        encoded = [in_base58(data), "base58"] if config.encoding else in_base58(data)
    return {
        "data": encoded, "executable": account.executable, "lamports": account.lamports,
        "owner": str(account.owner), "rentEpoch": account.rent_epoch, "space": len(account.data),
    }  # fmt: skip


def in_base58(data: bytes) -> str:
    return base58.b58encode(data).decode()
