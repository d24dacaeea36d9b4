"""Sending a transaction so that it acts once, whatever is lost on the way.

The same signed bytes are sent until they are seen to land. They are signed afresh only when their
blockhash has expired and they still have not, since then they never can.
"""

import base64
import time
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import msgspec
from solders.hash import Hash, ParseHashError
from solders.instruction import Instruction
from solders.message import Message
from solders.pubkey import Pubkey
from solders.signature import Signature
from solders.transaction import Transaction

from triptych.chain.errors import Code, Refused, Unreachable
from triptych.chain.rpc import CONFIRMED, Declined, Rpc, WithContext
from triptych.core.errors import quoted

_PREFLIGHT_FAILED = -32002
_PAUSE_SECONDS = 0.4
_MOST_LOOKS = 450  # three minutes: two blockhashes' lives, and more
_LOOKS_A_SENDING = 5
_MOST_SILENCES = 3  # in a row
_SYSTEM_INSUFFICIENT_FUNDS = 1
_WORDS = {
    "AccountNotFound": "the wallet is empty",
    "InsufficientFundsForFee": "the wallet cannot pay the network fee",
    "InsufficientFundsForRent": "it would leave an account with less than Solana's rent minimum",
    "ProgramAccountNotFound": "the program is not deployed on this chain",
}


class Signer(Protocol):
    """A key pair, or someone who has one and can be asked."""

    def pubkey(self) -> Pubkey: ...

    def sign_message(self, message: bytes) -> Signature: ...


class _Recent(msgspec.Struct, rename="camel"):
    blockhash: str
    last_valid_block_height: int


class _Status(msgspec.Struct, rename="camel"):
    err: Any
    confirmation_status: str | None = None


class Sender:
    """Signs and sends transactions, and waits until they are confirmed."""

    def __init__(self, rpc: Rpc, sleep: Callable[[float], None] = time.sleep) -> None:
        self.rpc, self._sleep = rpc, sleep

    def send(self, instructions: Sequence[Instruction], *signers: Signer) -> str:
        """Send one transaction, which the first signer pays for, and return its signature.

        Raises Refused or Unreachable.
        """
        signed: tuple[Transaction, int] | None = None
        silences = 0
        for look in range(_MOST_LOOKS):
            try:
                if look:
                    self._sleep(_PAUSE_SECONDS)
                failure = None
                if signed is None or silences or look % _LOOKS_A_SENDING == 0:
                    if signed is None or self._is_dead(*signed):
                        signed = self._sign(instructions, signers)
                    failure = self._offer(signed[0])
                if self._is_confirmed(signed[0], failure):
                    return str(signed[0].signatures[0])
                silences = 0
            except Unreachable:
                if (silences := silences + 1) == _MOST_SILENCES:
                    raise
        raise Unreachable("the chain has not confirmed the transaction")

    def airdrop(self, address: Pubkey, lamports: int) -> None:
        """Ask the faucet. Raises Refused if it gives nothing, or Unreachable."""
        self.rpc.genesis()
        try:
            signature = self.rpc.call(str, "requestAirdrop", str(address), lamports)
        except Declined as error:
            raise Refused(f"the faucet gave nothing, as {error}") from None
        except Unreachable:
            # A dry faucet fails as an unwell node does, so see whether the node answers otherwise.
            self.rpc.call(int, "getBlockHeight", CONFIRMED)
            raise Refused("the faucet is dry") from None
        for _ in range(_MOST_LOOKS):
            if (status := self._status(signature)) and status.confirmation_status != "processed":
                if status.err is not None:
                    raise Refused("the faucet gave nothing, as its transaction failed")
                return
            self._sleep(_PAUSE_SECONDS)
        raise Refused("the faucet gave nothing, as its transaction never landed")

    def _sign(
        self, instructions: Sequence[Instruction], signers: Sequence[Signer]
    ) -> tuple[Transaction, int]:
        self.rpc.genesis()
        recent = self.rpc.call(WithContext[_Recent], "getLatestBlockhash", CONFIRMED).value
        try:
            blockhash, payer = Hash.from_string(recent.blockhash), signers[0].pubkey()
        except ParseHashError:
            raise Unreachable("the chain's reply has no blockhash") from None
        message = Message.new_with_blockhash(instructions, payer, blockhash)
        signed = {signer.pubkey(): signer.sign_message(bytes(message)) for signer in signers}
        signatures = [signed[key] for key in message.signer_keys()]
        return Transaction.populate(message, signatures), recent.last_valid_block_height

    def _is_dead(self, transaction: Transaction, last_height: int) -> bool:
        # The height is read first: if it is past, a status read later is the last word.
        expired = self.rpc.call(int, "getBlockHeight", CONFIRMED) > last_height
        return expired and self._status(transaction.signatures[0]) is None

    def _offer(self, transaction: Transaction) -> dict[str, Any] | None:
        """Send it. Returns the node's simulation of it, if that failed."""
        try:
            wire = base64.b64encode(bytes(transaction)).decode()
            config = {"encoding": "base64", "preflightCommitment": "confirmed"}
            self.rpc.call(str, "sendTransaction", wire, config)
        except Declined as error:
            if error.code != _PREFLIGHT_FAILED or not isinstance(error.data, dict):
                raise
            return error.data
        return None

    def _is_confirmed(self, transaction: Transaction, failure: dict[str, Any] | None) -> bool:
        """Return whether it has landed. Raises Refused if it has failed, or never can land."""
        status = self._status(transaction.signatures[0])
        if status and status.confirmation_status != "processed":
            if status.err is not None:
                raise refusal(status.err)
            return True
        waiting = ("AlreadyProcessed", "BlockhashNotFound")
        if failure and status is None and failure.get("err") not in waiting:
            raise refusal(failure.get("err"))
        return False

    def _status(self, signature: object) -> _Status | None:
        config = {"searchTransactionHistory": True}
        kind = WithContext[tuple[_Status | None]]
        return self.rpc.call(kind, "getSignatureStatuses", [str(signature)], config).value[0]


def refusal(err: object) -> Refused:
    """Put a transaction's error, from the JSON of Solana's RPC, into plain words."""
    match err:
        case {"InstructionError": [_, {"Custom": int(number)}]}:
            if number == _SYSTEM_INSUFFICIENT_FUNDS:
                return Refused("the wallet does not hold enough")
            if number in list(Code):
                return Refused(Code(number).words, Code(number))
        case {"InstructionError": [_, "UnsupportedProgramId"]} | "InvalidProgramForExecution":
            return Refused(_WORDS["ProgramAccountNotFound"])
    name = next(iter(err), None) if isinstance(err, dict) else err
    return Refused(_WORDS.get(str(name)) or f"the chain refused it: {quoted(err, 120)}")
