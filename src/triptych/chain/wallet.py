"""Key pairs, in files that Solana's own tools can read: a JSON list of 64 bytes."""

import json
import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from solders.keypair import Keypair

from triptych.chain.errors import ChainError
from triptych.store.drafts import draft_file
from triptych.store.files import cause, sync_folder, write_synced

HOUSE = "house.json"
_LONGEST_FILE = 4096


def file_for(name: str) -> str:
    """Return the file name of a player's wallet.

    It is the same in any letter case, and no name can make it another player's.
    """
    plain = name.casefold()
    readable = re.sub(r"[^a-z0-9]+", "-", plain).strip("-")
    return f"{readable or 'player'}-{sha256(plain.encode()).hexdigest()[:12]}.json"


def open_wallet(path: Path) -> Keypair:
    """Read a wallet, or make it if it is missing. Raises ChainError.

    One that is there is never written over, even if it is damaged.
    """
    try:
        if not path.exists():
            _create(path)
        if os.name == "posix" and path.stat().st_mode & 0o077:
            path.chmod(0o600)
        with path.open("rb") as file:
            numbers = json.loads(file.read(_LONGEST_FILE))
        if not isinstance(numbers, list):
            raise ValueError
        return Keypair.from_bytes(bytes(numbers))
    except OSError as error:
        raise ChainError(f"the wallet {path.name} cannot be opened: {cause(error)}") from None
    except (ValueError, TypeError, RecursionError):
        raise ChainError(f"the wallet {path.name} is damaged, and was left as it is") from None


def _create(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The draft is its owner's alone from the start, and a link cannot replace a wallet.
    with draft_file(path.parent, 0o600) as draft:
        write_synced(draft, json.dumps(list(bytes(Keypair())), separators=(",", ":")).encode())
        with suppress(FileExistsError):  # another running copy was first
            os.link(draft, path)
    sync_folder(path.parent)
