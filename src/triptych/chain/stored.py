"""Where staked matches are kept in the data folder, and listing them without a chain."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from triptych.chain.messages import MatchTicket
from triptych.chain.vault import Vault
from triptych.duel.receipt import Receipt

FOLDER, VAULT = "chain", "vault.db"


def stored_matches(home: Path) -> Iterator[tuple[MatchTicket, Receipt | None]]:
    """Yield each match with its receipt, newest first. Raises ChainError.

    One with no receipt is still open.
    """
    path = home / FOLDER / VAULT
    if not path.exists():
        return
    with closing(Vault(path)) as vault:
        for ticket in vault.every(MatchTicket):
            yield ticket, vault.find(Receipt, ticket.game)
