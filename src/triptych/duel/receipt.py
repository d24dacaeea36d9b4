"""The account of a staked match that its players get at the end."""

from typing import ClassVar

import msgspec


class ReceiptTransaction(msgspec.Struct, frozen=True):
    signature: str
    what: str
    who: str
    fee: int
    failed: bool


class SealCheck(msgspec.Struct, frozen=True):
    number: int
    question: str
    key: str
    outcome: str
    problem: str  # what does not agree with the chain; empty if all does


class Receipt(msgspec.Struct, frozen=True):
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
        return bool(self.problem) + sum(bool(check.problem) for check in self.checks)
