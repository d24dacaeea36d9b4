"""Writing a transaction in each of the encodings of Solana's JSON-RPC."""

import base64
import struct
from collections.abc import Callable
from functools import partial

from solders.instruction import CompiledInstruction
from solders.message import MessageV0, MessageV1, VersionedMessage
from solders.pubkey import Pubkey
from solders.system_program import ID as SYSTEM_PROGRAM
from solders.transaction import VersionedTransaction

from triptych.chain.node.ledger import InnerCall, LandedTransaction
from triptych.chain.node.shapes import Config, Json, RpcError, in_base58

UNSUPPORTED_VERSION = -32015
# The system program's instructions that `jsonParsed` spells out, by tag: the name, the layout
# after the tag, and the names of the accounts and then of the fields.
_SYSTEM_CALLS = {
    0: ("createAccount", "QQ32s", ("source", "newAccount"), ("lamports", "space", "owner")),
    1: ("assign", "32s", ("account",), ("owner",)),
    2: ("transfer", "Q", ("source", "destination"), ("lamports",)),
    8: ("allocate", "Q", ("account",), ("space",)),
}

_Call = CompiledInstruction | InnerCall


def outcome_json(landed: LandedTransaction) -> Json:
    """Write the `err` and `status` fields of a transaction."""
    return {"err": landed.err, "status": {"Err": landed.err} if landed.err else {"Ok": None}}


def transaction_json(landed: LandedTransaction, config: Config) -> Json:
    """Write the result of `getTransaction`. Raises RpcError for a version not asked for."""
    transaction = VersionedTransaction.from_bytes(landed.wire)
    message, parsed = transaction.message, config.encoding == "jsonParsed"
    version = _version_json(transaction, config.max_supported_transaction_version)
    shown: list[str] | Json
    if config.encoding == "base64":
        shown = [base64.b64encode(landed.wire).decode(), "base64"]
    elif config.encoding == "base58":
        shown = [in_base58(landed.wire), "base58"]
    else:
        signatures = [*map(str, transaction.signatures)]
        shown = {"signatures": signatures, "message": _message_json(message, parsed)}
    meta = {
        **outcome_json(landed), "fee": landed.fee, "logMessages": landed.logs,
        "preBalances": landed.before, "postBalances": landed.after,
        "computeUnitsConsumed": landed.units,
        "innerInstructions": inner_json(landed.inner, message, parsed),
        "preTokenBalances": [], "postTokenBalances": [], "rewards": [],
    }  # fmt: skip
    if not parsed:
        meta["loadedAddresses"] = {"writable": [], "readonly": []}
    found = {"slot": landed.slot, "blockTime": landed.time, "transaction": shown, "meta": meta}
    return found | version


def inner_json(
    inner: list[list[InnerCall]] | None, message: VersionedMessage, parsed: bool
) -> list[Json] | None:
    """Write the instructions that programs made, as `innerInstructions`."""
    if inner is None:
        return None
    write = _call_writer(message, parsed)
    return [
        {
            "index": index,
            "instructions": [write(c) | {"stackHeight": c.stack_height} for c in calls],
        }
        for index, calls in enumerate(inner)
        if calls
    ]


def _version_json(transaction: VersionedTransaction, highest: int | None) -> Json:
    version = transaction.version()
    if not isinstance(version, int):
        return {} if highest is None else {"version": "legacy"}
    if highest is None or version > highest:
        raise RpcError(
            UNSUPPORTED_VERSION,
            f"Transaction version ({version}) is not supported by the requesting client; "
            f'ask with "maxSupportedTransactionVersion": {version}',
        )
    return {"version": version}


def _message_json(message: VersionedMessage, parsed: bool) -> Json:
    header, keys = message.header, message.account_keys
    shown: Json = {
        "instructions": [*map(_call_writer(message, parsed), message.instructions)],
        "recentBlockhash": str(message.recent_blockhash),
    }
    if parsed:
        shown["accountKeys"] = [_parsed_key(message, index) for index in range(len(keys))]
    else:
        shown["accountKeys"] = [*map(str, keys)]
        shown["header"] = {
            "numRequiredSignatures": header.num_required_signatures,
            "numReadonlySignedAccounts": header.num_readonly_signed_accounts,
            "numReadonlyUnsignedAccounts": header.num_readonly_unsigned_accounts,
        }
    if isinstance(message, MessageV0):
        shown["addressTableLookups"] = []
    elif isinstance(message, MessageV1):
        limits = message.config
        shown["transactionConfig"] = {
            "computeUnitLimit": limits.compute_unit_limit, "heapSize": limits.heap_size,
            "loadedAccountsDataSizeLimit": limits.loaded_accounts_data_size_limit,
            "priorityFee": limits.priority_fee,
        }  # fmt: skip
    return shown


def _parsed_key(message: VersionedMessage, index: int) -> Json:
    header, keys = message.header, message.account_keys
    if signer := index < header.num_required_signatures:
        writable = index < header.num_required_signatures - header.num_readonly_signed_accounts
    else:
        writable = index < len(keys) - header.num_readonly_unsigned_accounts
    key = str(keys[index])
    return {"pubkey": key, "writable": writable, "signer": signer, "source": "transaction"}


def _call_writer(message: VersionedMessage, parsed: bool) -> Callable[[_Call], Json]:
    return partial(_parsed_call, message.account_keys) if parsed else _compiled_call


def _compiled_call(call: _Call) -> Json:
    accounts, data = [*call.accounts], in_base58(call.data)
    return {"programIdIndex": call.program_id_index, "accounts": accounts, "data": data}


def _parsed_call(keys: list[Pubkey], call: _Call) -> Json:
    program, accounts = keys[call.program_id_index], [str(keys[index]) for index in call.accounts]
    if program == SYSTEM_PROGRAM and (parsed := _system_call(accounts, call.data)):
        return {"program": "system", "programId": str(program), "parsed": parsed}
    return {"programId": str(program), "accounts": accounts, "data": in_base58(call.data)}


def _system_call(accounts: list[str], data: bytes) -> Json | None:
    try:
        name, layout, roles, fields = _SYSTEM_CALLS[struct.unpack_from("<I", data)[0]]
        values = struct.unpack_from(f"<{layout}", data, 4)
        info: Json = dict(zip(roles, accounts[: len(roles)], strict=True))
    except (KeyError, ValueError, struct.error):
        return None
    for field, value in zip(fields, values, strict=True):
        info[field] = str(Pubkey(value)) if isinstance(value, bytes) else value
    return {"type": name, "info": info}
