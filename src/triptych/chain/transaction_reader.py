"""Reading a match's transactions from the chain, in order, as fast as the cluster allows."""

import time
from collections import deque
from itertools import count

import msgspec
from solders.pubkey import Pubkey

from triptych.chain.cluster import Cluster
from triptych.chain.logs import LoggedEvent
from triptych.chain.match_transaction import MatchTransaction, fetch_transaction
from triptych.chain.rerun import rerun
from triptych.chain.rpc import CONFIRMED
from triptych.chain.vault import WriteOnceStore

_PAGE, _NEWEST = 1000, 8
_FEWEST_FETCHES = 6  # of a read, however slow the cluster: a turn and a hint
_CLOSINGS = ("Settled", "Aborted", "Cancelled")


class _Mention(msgspec.Struct):
    signature: str
    err: object = None


class TransactionReader:
    """Collects the transactions that have acted on one match.

    A read that fails loses nothing of its work. A closed match's address can be used again, so only
    what follows a creation with this house counts, and nothing after the pot has been paid.
    """

    def __init__(
        self, cluster: Cluster, store: WriteOnceStore, address: Pubkey, house: Pubkey
    ) -> None:
        self._cluster, self._store, self._address, self._house = cluster, store, address, house
        self.transactions: list[MatchTransaction] = []
        self.closing: LoggedEvent | None = None  # how the pot left
        self.behind = True  # until a read has reached the end
        self._listed: list[_Mention] = []  # newest first, of a listing that is under way
        self._newest: str | None = None  # of the last whole listing
        self._unread: deque[str] = deque()
        self._stored = 0

    @property
    def backlog(self) -> int:
        """The number of transactions that have been listed and not yet fetched."""
        return len(self._listed) + len(self._unread)

    @property
    def paid_out(self) -> bool:
        """Whether it has ended for good. A cancelled match can still be made again."""
        return self.closing is not None and self.closing.name != "Cancelled"

    def read(self, seconds: float) -> None:
        """Fetch what is new, for about that long. Raises ChainError."""
        self.behind, deadline = True, time.monotonic() + seconds
        rpc, program = self._cluster.rpc, self._cluster.program
        stale = bool(self._unread)  # more may have come since they were listed
        if not stale:
            self._list()
        for fetches in count():
            if self.paid_out or not (self._unread or stale):
                break
            if fetches >= _FEWEST_FETCHES and time.monotonic() > deadline:
                return
            if not self._unread:
                stale = False
                self._list()
                continue
            if found := fetch_transaction(rpc, self._unread[0], program, self._address):
                self._keep(found)
            self._unread.popleft()
        self.behind = False

    def recent_answer(self, question: int) -> int | None:
        """Look for a question's reveal among the very newest transactions. Raises ChainError."""
        rpc, program = self._cluster.rpc, self._cluster.program
        for mention in self._page(limit=_NEWEST):
            found = fetch_transaction(rpc, mention.signature, program, self._address)
            for call in found.calls if found else ():
                if call.name == "reveal_answer" and call.fields[1] == question:
                    return int(call.fields[2])
        return None

    def _page(self, **bounds: object) -> list[_Mention]:
        method, address = "getSignaturesForAddress", str(self._address)
        return self._cluster.rpc.call(list[_Mention], method, address, CONFIRMED | bounds)

    def _list(self) -> None:
        """Put the signatures that are new into `_unread`. A failed transaction changed nothing."""
        while True:
            before = self._listed[-1].signature if self._listed else None
            page = self._page(limit=_PAGE, before=before, until=self._newest)
            self._listed += page
            if len(page) < _PAGE:
                break
        signatures = [each.signature for each in reversed(self._listed) if each.err is None]
        known = 0 if self._newest else self._restore(signatures)
        self._unread.extend(signatures[known:])
        self._newest = self._listed[0].signature if self._listed else self._newest
        self._listed = []

    def _restore(self, signatures: list[str]) -> int:
        """Take up what an earlier process stored, and return how many signatures that covers.

        Only what the chain still lists is believed, as it may have been restored from a backup.
        """
        places = {signature: place for place, signature in enumerate(signatures, 1)}
        stored: list[MatchTransaction] = []
        while found := self._store.find(MatchTransaction, self._address, len(stored)):
            if found.signature not in places:
                break
            stored.append(found)
        for transaction in stored:
            self._add(transaction)
        return places[stored[-1].signature] if stored else 0

    def _keep(self, transaction: MatchTransaction) -> None:
        if not transaction.events:
            events = rerun([*self.transactions, transaction], self._cluster.program, self._address)
            transaction = msgspec.structs.replace(transaction, events=events)
        self._store.keep(transaction, self._address, self._stored)
        self._add(transaction)

    def _add(self, transaction: MatchTransaction) -> None:
        self._stored += 1
        houses = [c.accounts[2:3] for c in transaction.calls if c.name == "initialize_game"]
        if houses == [[str(self._house)]]:
            self.transactions, self.closing = [], None
        elif self.closing or not self.transactions:
            return
        self.transactions.append(transaction := _up_to_closing(transaction))
        self.closing = next((e for e in transaction.events if e.name in _CLOSINGS), None)


def _up_to_closing(transaction: MatchTransaction) -> MatchTransaction:
    """Leave out whatever a transaction did at the address after it had closed the match."""
    calls, events = transaction.calls, transaction.events
    closers = ("settle_game", "abort_game", "cancel_match")
    last_call = next((at for at, call in enumerate(calls, 1) if call.name in closers), None)
    last_event = next((at for at, event in enumerate(events, 1) if event.name in _CLOSINGS), None)
    return msgspec.structs.replace(transaction, calls=calls[:last_call], events=events[:last_event])
