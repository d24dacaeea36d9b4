"""The account of a staked match that its players get at the end."""

from typing import ClassVar

import msgspec


class ReceiptTransaction(msgspec.Struct, frozen=True):
    """One of a match's transactions: what it did, who sent it, and its network fee."""

    signature: str
    what: str
    who: str
    fee: int
    failed: bool


class SealCheck(msgspec.Struct, frozen=True):
    """The result of checking one question and its key against what was sealed on the chain."""

    number: int
    question: str
    key: str
    outcome: str
    problem: str  # what does not agree with the chain; empty if all does


class Receipt(msgspec.Struct, frozen=True):
    """A finished staked match's payouts, its transactions, and the checks of its questions."""

    STORED_AS: ClassVar[str] = "Receipt"

    game: str
    pot: int
    fee: int
    payouts: tuple[int, int]
    problem: str  # with the payouts
    entries: list[ReceiptTransaction]
    checks: list[SealCheck]

    @property
    def problems(self) -> int:
        """The number of things that do not agree with the chain."""
        return bool(self.problem) + sum(bool(check.problem) for check in self.checks)
