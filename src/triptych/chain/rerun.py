"""Recovering the events of a transaction whose log was cut short.

The program's course depends only on its instructions and the clock. So the match's instructions
are run again, at their own times, in an empty VM.
"""

from collections.abc import Sequence

from solders.account import Account
from solders.clock import Clock
from solders.instruction import AccountMeta, Instruction
from solders.litesvm import LiteSVM
from solders.message import Message
from solders.pubkey import Pubkey
from solders.system_program import ID as SYSTEM_PROGRAM
from solders.transaction import Transaction
from solders.transaction_metadata import TransactionMetadata

from triptych.chain.logs import LoggedEvent, events_in
from triptych.chain.match_transaction import MatchTransaction
from triptych.chain.program import program_bytes

_WEALTH = Account(10**17, b"", SYSTEM_PROGRAM)  # a hundred of the largest stake


def rerun(
    transactions: Sequence[MatchTransaction], program: Pubkey, game: Pubkey
) -> list[LoggedEvent]:
    """Return the events of the last of a match's transactions, which start with its creation."""
    svm = LiteSVM.default().with_mainnet_features().with_builtins().with_sysvars()
    svm = svm.with_sigverify(False).with_blockhash_check(False).with_transaction_history(0)
    svm.add_program(program, program_bytes())
    payer = Pubkey.new_unique()
    events: list[LoggedEvent] = []
    for transaction in transactions:
        svm.set_clock(Clock(transaction.slot, 0, 0, 0, transaction.time))
        events = []
        for call in transaction.calls:  # one at a time, so that no log is long
            keys = [Pubkey.from_string(key) for key in call.accounts]
            wallets = {payer, *keys} - {game, SYSTEM_PROGRAM}
            for wallet in wallets:
                svm.set_account(wallet, _WEALTH)
            metas = [AccountMeta(key, key in wallets, key != SYSTEM_PROGRAM) for key in keys]
            message = Message([Instruction(program, call.data, metas)], payer)
            result = svm.send_transaction(Transaction.new_unsigned(message))
            if isinstance(result, TransactionMetadata):
                events += events_in(result.logs(), program, game)
    return events
