"""Solana's JSON-RPC shapes: reading parameters, and writing accounts and transactions."""

import base64
from typing import Annotated, Any, Literal

import base58
import msgspec
from solders.account import Account
from solders.pubkey import Pubkey
from solders.signature import Signature
from solders.transaction import VersionedTransaction

from triptych.chain.node.ledger import Landed

INVALID_PARAMS, BAD_SIGNATURE = -32602, -32003
LARGEST_TRANSACTION = 1232
_LONGEST_ENCODED = 1683  # characters: 1,232 bytes in base58
_LARGEST_IN_BASE58 = 128  # bytes of an account

Json = dict[str, Any]
Amount = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class RpcError(Exception):
    def __init__(self, code: int, message: str, data: Json | None = None) -> None:
        super().__init__(message)
        self.body: Json = {"code": code, "message": message} | ({"data": data} if data else {})


class Slice(msgspec.Struct):
    offset: Amount
    length: Amount


class Config(msgspec.Struct, rename="camel"):
    """Every method's options. A commitment means nothing here, where all is final at once."""

    encoding: Literal["base58", "base64", "json", "jsonParsed"] | None = None
    data_slice: Slice | None = None
    skip_preflight: bool = False
    limit: Annotated[int, msgspec.Meta(ge=1, le=1000)] | None = None
    before: str | None = None
    until: str | None = None
    max_supported_transaction_version: Amount | None = None


def address_in(text: str) -> Pubkey:
    try:
        return Pubkey.from_string(text)
    except ValueError:
        raise RpcError(INVALID_PARAMS, "Invalid param: not a base58 public key") from None


def signature_in(text: str) -> str:
    try:
        return str(Signature.from_string(text))
    except ValueError:
        raise RpcError(INVALID_PARAMS, "Invalid param: not a base58 signature") from None


def transaction_in(text: str, config: Config) -> VersionedTransaction:
    too_large = RpcError(
        INVALID_PARAMS, f"transaction too large (max: {LARGEST_TRANSACTION} bytes)"
    )
    if len(text) > _LONGEST_ENCODED:
        raise too_large
    try:
        in_base64 = config.encoding == "base64"
        wire = base64.b64decode(text, validate=True) if in_base64 else base58.b58decode(text)
        transaction = VersionedTransaction.from_bytes(wire)
        transaction.sanitize()
    except Exception as error:  # solders has a different one for each fault
        raise RpcError(INVALID_PARAMS, f"invalid transaction: {error}") from None
    if len(wire) > LARGEST_TRANSACTION:
        raise too_large
    if getattr(transaction.message, "address_table_lookups", None):
        raise RpcError(INVALID_PARAMS, "invalid transaction: this chain has no lookup tables")
    if not all(transaction.verify_with_results()):
        raise RpcError(BAD_SIGNATURE, "Transaction signature verification failure")
    return transaction


def account_json(account: Account | None, config: Config) -> Json | None:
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
        encoded = [_base58(data), "base58"] if config.encoding else _base58(data)
    return {
        "data": encoded, "executable": account.executable, "lamports": account.lamports,
        "owner": str(account.owner), "rentEpoch": account.rent_epoch, "space": len(account.data),
    }  # fmt: skip


def outcome_json(landed: Landed) -> Json:
    return {"err": landed.err, "status": {"Err": landed.err} if landed.err else {"Ok": None}}


def transaction_json(landed: Landed, config: Config) -> Json:
    transaction = VersionedTransaction.from_bytes(landed.wire)
    message, header = transaction.message, transaction.message.header
    shown: list[str] | Json
    if config.encoding == "base64":
        shown = [base64.b64encode(landed.wire).decode(), "base64"]
    elif config.encoding == "base58":
        shown = [_base58(landed.wire), "base58"]
    else:
        instructions = [
            {"programIdIndex": i.program_id_index, "accounts": [*i.accounts],
             "data": _base58(i.data)}
            for i in message.instructions
        ]  # fmt: skip
        shown = {
            "signatures": [*map(str, transaction.signatures)],
            "message": {
                "accountKeys": [*map(str, message.account_keys)],
                "header": {
                    "numRequiredSignatures": header.num_required_signatures,
                    "numReadonlySignedAccounts": header.num_readonly_signed_accounts,
                    "numReadonlyUnsignedAccounts": header.num_readonly_unsigned_accounts,
                },
                "instructions": instructions,
                "recentBlockhash": str(message.recent_blockhash),
            },
        }
    meta = {
        **outcome_json(landed), "fee": landed.fee, "logMessages": landed.logs,
        "preBalances": landed.before, "postBalances": landed.after,
        "computeUnitsConsumed": landed.units, "innerInstructions": None,
        "preTokenBalances": [], "postTokenBalances": [], "rewards": [],
    }  # fmt: skip
    found: Json = {"slot": landed.slot, "blockTime": landed.time, "transaction": shown}
    if config.max_supported_transaction_version is not None:
        version = transaction.version()
        found["version"] = version if isinstance(version, int) else "legacy"
    return found | {"meta": meta}


def _base58(data: bytes) -> str:
    return base58.b58encode(data).decode()
