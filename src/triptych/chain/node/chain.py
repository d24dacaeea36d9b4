"""Running transactions in Solana's VM, with a clock, blockhashes and a memory of our own.

LiteSVM remembers only 32 transactions, takes only its latest blockhash and repeats its blockhashes
after a restart, so a transaction could run twice. Those checks are off, and are made here instead.
"""

import json
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from solders.account import Account
from solders.clock import Clock
from solders.compute_budget import set_compute_unit_limit
from solders.hash import Hash
from solders.keypair import Keypair
from solders.litesvm import LiteSVM
from solders.message import VersionedMessage
from solders.pubkey import Pubkey
from solders.signature import Signature
from solders.system_program import ID as SYSTEM_PROGRAM
from solders.system_program import transfer
from solders.transaction import Transaction, VersionedTransaction
from solders.transaction_metadata import (
    FailedTransactionMetadata,
    InnerInstruction,
    SimulatedTransactionInfo,
    SimulateResult,
    TransactionMetadata,
    TransactionResult,
)
from solders.transaction_status import TransactionStatus

from triptych.chain.node.ledger import InnerCall, LandedTransaction, Ledger, LedgerFailure
from triptych.chain.program import PROGRAM_ID, program_bytes
from triptych.duel.money import SOL

SLOT_MS = 400
BLOCKHASH_SLOTS = 150
EPOCH_SLOTS = 432_000
_FAUCET_HOLDS = 500_000_000 * SOL
_LONGEST_BEAT_MS = 2_000  # a longer gap means that the machine slept, which costs nobody a turn
_LONGEST_LOG = 10_000  # bytes, as on a cluster
_GONE = Account(0, b"", SYSTEM_PROGRAM)


class Outcome(NamedTuple):
    """How a transaction went, or would go."""

    err: Any  # in the JSON of Solana's RPC, or None
    logs: list[str]
    units: int
    inner: list[list[InnerCall]] | None = None
    accounts: Mapping[Pubkey, Account] | None = None  # as a simulation would leave them


class Chain:
    """The embedded chain: a VM, its ledger and its clock. Threads that share it hold `lock`."""

    def __init__(self, path: Path | None = None, *, real_time: bool = False) -> None:
        """Open the chain at `path`, or make one in memory. Raises ChainError.

        Unless it runs in `real_time`, its clock moves only by `pass_time`.
        """
        self.ledger, self.lock = Ledger(path), threading.RLock()
        self.genesis = Hash(self.ledger.genesis)
        self._faucet = Keypair.from_seed(sha256(b"faucet" + self.ledger.genesis).digest())
        svm = LiteSVM().with_mainnet_features().with_sigverify(True)
        svm = svm.with_log_bytes_limit(_LONGEST_LOG)
        self.svm = svm.with_blockhash_check(False).with_transaction_history(0)
        self.svm.add_program(PROGRAM_ID, program_bytes())
        self.svm.set_account(self._faucet.pubkey(), Account(_FAUCET_HOLDS, b"", SYSTEM_PROGRAM))
        for address, account in self.ledger.restored:
            self.svm.set_account(address, account)
        self._show_time()
        self._closing = threading.Event()
        if real_time:
            threading.Thread(target=self._beat, daemon=True).start()

    @property
    def slot(self) -> int:
        return self.ledger.age_ms // SLOT_MS

    @property
    def now(self) -> int:
        return self.ledger.born + self.ledger.age_ms // 1000

    @property
    def blockhash(self) -> Hash:
        return _blockhash(self.ledger.genesis, self.slot)

    def pass_time(self, seconds: float) -> None:
        """Move the clock on. The time is stored before anyone sees it, so it never goes back."""
        with self.lock:
            self.ledger.set_age(self.ledger.age_ms + max(round(seconds * 1000), 0))
            self._show_time()

    def is_recent(self, blockhash: Hash) -> bool:
        slots = range(self.slot, max(self.slot - BLOCKHASH_SLOTS, 0) - 1, -1)
        return any(blockhash == _blockhash(self.ledger.genesis, slot) for slot in slots)

    def account(self, address: Pubkey) -> Account | None:
        found = self.svm.get_account(address)
        return found if found and found.lamports else None

    def simulate(
        self, transaction: VersionedTransaction, *, any_blockhash: bool = False
    ) -> Outcome:
        """Say how a transaction would go, without checking its signatures."""
        if not any_blockhash and (refusal := self._refusal(transaction)):
            return refusal
        return _outcome(self._dry_run(transaction))

    def fee_for(self, message: VersionedMessage) -> int:
        return self._dry_run(unsigned(message)).meta().fee()

    def execute(self, transaction: VersionedTransaction) -> Outcome:
        """Run a transaction and store it. One that fails still lands, if it can pay its fee."""
        if refusal := self._refusal(transaction):
            return refusal
        addresses = list(dict.fromkeys(transaction.message.account_keys))
        before = {address: self.account(address) for address in addresses}
        outcome = _outcome(self.svm.send_transaction(transaction))
        after = {address: self.account(address) for address in addresses}
        if changed := {key: after[key] for key in addresses if after[key] != before[key]}:
            had, has = ([(each[key] or _GONE).lamports for key in each] for each in (before, after))
            landed = LandedTransaction(
                str(transaction.signatures[0]), self.slot, self.now, bytes(transaction),
                outcome.err, sum(had) - sum(has), outcome.logs, outcome.units, had, has,
                outcome.inner,
            )  # fmt: skip
            try:
                self.ledger.commit(landed, addresses, changed)
            except BaseException:
                for address in changed:
                    self.svm.set_account(address, before[address] or _GONE)
                raise
        return outcome

    def airdrop(self, address: Pubkey, lamports: int) -> VersionedTransaction:
        """Return a signed gift from the faucet, for the caller to send."""
        faucet = self._faucet.pubkey()
        # The limit does nothing but make this one differ from an identical request before it.
        unique = set_compute_unit_limit(1_000 + self.ledger.count() % 1_000_000)
        gift = transfer({"from_pubkey": faucet, "to_pubkey": address, "lamports": lamports})
        signed = Transaction.new_signed_with_payer(
            [unique, gift], faucet, [self._faucet], self.blockhash
        )
        return VersionedTransaction.from_legacy(signed)

    def close(self) -> None:
        with self.lock:
            self._closing.set()
            self.ledger.close()

    def _dry_run(self, transaction: VersionedTransaction) -> SimulateResult:
        try:
            return self.svm.with_sigverify(False).simulate_transaction(transaction)
        finally:
            self.svm.with_sigverify(True)

    def _refusal(self, transaction: VersionedTransaction) -> Outcome | None:
        if self.ledger.find(str(transaction.signatures[0])):
            return Outcome("AlreadyProcessed", [], 0)
        if not self.is_recent(transaction.message.recent_blockhash):
            return Outcome("BlockhashNotFound", [], 0)
        return None

    def _show_time(self) -> None:
        epoch = self.slot // EPOCH_SLOTS
        began = self.ledger.born + epoch * EPOCH_SLOTS * SLOT_MS // 1000
        self.svm.set_clock(Clock(self.slot, began, epoch, epoch, self.now))

    def _beat(self) -> None:
        last = time.monotonic_ns() // 10**6
        while not self._closing.wait((SLOT_MS - self.ledger.age_ms % SLOT_MS) / 1000):
            gap = time.monotonic_ns() // 10**6 - last
            last += gap
            with self.lock, suppress(LedgerFailure):  # on a full disk, time stands still
                self.pass_time((gap if gap <= _LONGEST_BEAT_MS else SLOT_MS) / 1000)


def unsigned(message: VersionedMessage) -> VersionedTransaction:
    """Wrap a message in a transaction whose signatures are blank."""
    blanks = [Signature.default()] * message.header.num_required_signatures
    return VersionedTransaction.populate(message, blanks)


@lru_cache(maxsize=2 * BLOCKHASH_SLOTS)
def _blockhash(genesis: bytes, slot: int) -> Hash:
    """Return a slot's blockhash. A slot is never used twice, so neither is its hash."""
    return Hash(sha256(genesis + slot.to_bytes(8, "little")).digest())


def _outcome(result: TransactionResult | SimulateResult) -> Outcome:
    meta, err = result if isinstance(result, TransactionMetadata) else result.meta(), None
    if isinstance(result, FailedTransactionMetadata):
        err = json.loads(TransactionStatus(0, err=result.err()).to_json())["err"]
    inner = [[*map(_inner_call, calls)] for calls in meta.inner_instructions()]
    after = dict(result.post_accounts()) if isinstance(result, SimulatedTransactionInfo) else None
    return Outcome(err, meta.logs(), meta.compute_units_consumed(), inner, after)


def _inner_call(inner: InnerInstruction) -> InnerCall:
    call = inner.instruction()
    return InnerCall(call.program_id_index, call.accounts, call.data, inner.stack_height() or 2)
