"""The player's own copies of the receipts of their staked duels online."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import ClassVar

import msgspec

from triptych.chain.stored import FOLDER, VAULT
from triptych.chain.vault import Vault
from triptych.core.record import Run
from triptych.duel.receipt import Receipt
from triptych.duel.setup import Setup
from triptych.online.wire import DuelReceipt


class OnlineReceipt(msgspec.Struct, frozen=True):
    """The receipt of a staked duel that was played on a server.

    It is a kind of its own in the vault, so that no server can speak for a match at this screen.
    """

    STORED_AS: ClassVar[str] = "OnlineReceipt"

    run: Run  # for its set-up
    receipt: Receipt
    ended: datetime


def already_kept(home: Path, games: list[str]) -> set[str]:
    """Return those of `games` whose receipt is in the vault. Raises ChainError."""
    with closing(Vault(home / FOLDER / VAULT)) as vault:
        return {game for game in games if vault.find(OnlineReceipt, game)}


def keep_receipts(home: Path, receipts: list[DuelReceipt]) -> None:
    """Put receipts in the vault. Raises TriptychError."""
    with closing(Vault(home / FOLDER / VAULT)) as vault:
        for each in receipts:
            Setup.from_run(each.run)  # one that could not be shown is not kept
            vault.keep(OnlineReceipt(each.run, each.receipt, each.ended), each.receipt.game)


def online_receipts(home: Path) -> list[OnlineReceipt]:
    """Return the receipts in the vault, newest first. Raises ChainError."""
    path = home / FOLDER / VAULT
    if not path.exists():
        return []
    with closing(Vault(path)) as vault:
        return vault.every(OnlineReceipt)
