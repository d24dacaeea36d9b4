"""Keeping each staked duel's receipt, whether or not the player was there at its end."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import UTC, datetime
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.duel.receipt import Receipt
from triptych.online import wire
from triptych.online.client.messages import ReceiptsKept
from triptych.online.client.receipts import already_kept, keep_receipts
from triptych.runs.duel_update import DuelUpdate


class ReceiptCollector:
    """Picks out the receipts to keep from what a server says, and asks for any that are missing."""

    def __init__(
        self, home: Path, send: Callable[[wire.Message], None], tell: Callable[[wire.Message], None]
    ) -> None:
        self._home, self._send, self._tell = home, send, tell
        self._seated = False
        self._settled: set[str] = set()  # matches whose receipt is in the vault, or cannot be
        self._missing: list[str] = []

    def hear(self, event: wire.Message) -> Coroutine[None, None, None] | None:
        """Return the work that a message calls for, if any. That work raises TriptychError."""
        match event:
            case wire.InRoom(seat=seat):
                self._seated = seat is not None
            case wire.DuelState(DuelUpdate(run=run, receipt=Receipt() as receipt)) if self._seated:
                return self._keep([wire.DuelReceipt(run, receipt, datetime.now(UTC))], away=False)
            case wire.Overview(receipts=games) if not self._settled.issuperset(games):
                return self._look_for(games)
            case wire.Receipts(receipts):
                return self._keep(receipts, away=True)
        return None

    async def _look_for(self, games: list[str]) -> None:
        try:
            self._settled |= await asyncio.to_thread(already_kept, self._home, games)
        except TriptychError:
            self._settled.update(games)  # so that a vault's trouble is told once
            raise
        self._missing = games[::-1]  # oldest first, which is the vault's order
        self._ask()

    async def _keep(self, receipts: list[wire.DuelReceipt], *, away: bool) -> None:
        if fresh := [each for each in receipts if each.receipt.game not in self._settled]:
            self._settled.update(each.receipt.game for each in fresh)
            await asyncio.to_thread(keep_receipts, self._home, fresh)
            self._tell(ReceiptsKept(len(fresh), away))
            self._ask()

    def _ask(self) -> None:
        if games := [game for game in self._missing if game not in self._settled]:
            self._send(wire.AskReceipts(games[: wire.RECEIPTS_AT_ONCE]))
