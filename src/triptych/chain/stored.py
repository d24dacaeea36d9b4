"""Where staked matches are kept in the data folder, and a list of them that needs no teller."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from triptych.chain.messages import Receipt, Ticket
from triptych.chain.vault import Vault

FOLDER, VAULT = "chain", "vault.db"


def stored_matches(home: Path) -> Iterator[tuple[Ticket, Receipt | None]]:
    """Newest first; one with no receipt is open. Raises ChainError."""
    path = home / FOLDER / VAULT
    if not path.exists():
        return
    with closing(Vault(path)) as vault:
        for ticket in vault.every(Ticket):
            yield ticket, vault.find(Receipt, ticket.game)
