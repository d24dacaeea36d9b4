"""The receipts of staked duels online. A server sends each once, so the player keeps their own."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from triptych.chain.messages import Receipt, View
from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.core.record import Run
from triptych.duel.setup import Setup


class OnlineReceipt(msgspec.Struct, frozen=True):
    """A kind of its own in the vault, so that no server can speak for a match at this screen."""

    run: Run  # for its set-up
    receipt: Receipt
    ended: datetime


def keep_receipt(home: Path, view: View) -> None:
    """Raises TriptychError."""
    if view.receipt and view.replay:
        Setup.from_run(view.run)  # one that could not be shown is not kept
        with closing(Vault(home / FOLDER / VAULT)) as vault:
            vault.keep(OnlineReceipt(view.run, view.receipt, datetime.now(UTC)), view.game)


def online_receipts(home: Path) -> list[OnlineReceipt]:
    """Newest first. Raises ChainError."""
    path = home / FOLDER / VAULT
    if not path.exists():
        return []
    with closing(Vault(path)) as vault:
        return vault.every(OnlineReceipt)
