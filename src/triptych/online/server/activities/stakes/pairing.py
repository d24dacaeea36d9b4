"""Making sure that the database and the embedded chain are the two that belong together.

The stakes are on the chain, and the keys that pay them out are in the database. A server that
began anew with half of a backup would look healthy, and have lost both.
"""

from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.online.kinds import DUEL
from triptych.online.server.activities.duel.snapshot import DuelSnapshot
from triptych.online.server.config import Config
from triptych.online.server.services import Services
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.sqlite_file import holds_data

_SETTING = "embedded_chain"  # its genesis hash, or empty while the database has had none


def chain_awaiting_database(config: Config) -> Path | None:
    """Return the folder's chain file, if it shows that the database must be there already."""
    own_database_is_here = config.database and holds_data(config.database_file)
    return config.chain_file if holds_data(config.chain_file) and not own_database_is_here else None


def check_chain_is_there(config: Config, database: Database) -> None:
    """Raise TriptychError if the database has had an embedded chain, and its file is lost."""
    if database.get("house", str) is None:
        database.setting(_SETTING, "")
    # With no such setting, the database is from before it was kept, and probably had a chain.
    had_one = database.get(_SETTING, str) != ""
    if had_one and _must_match(config) and not holds_data(config.chain_file):
        raise _refusal(config, "is empty" if config.chain_file.exists() else "is missing")


def check_chain_is_ours(config: Config, database: Database, genesis: str) -> None:
    """Raise TriptychError if the database has been used with another embedded chain."""
    if _must_match(config) and database.get(_SETTING, str) not in (None, "", genesis):
        raise _refusal(config, "is another server's")


def remember_chain(services: Services, genesis: str) -> None:
    """Record which embedded chain is in use, and close the matches on one that is given up."""
    database, directory = services.database, services.directory
    for duel in directory.stored(DUEL.id) if services.config.new_chain else ():
        if database.decode(duel.state or "", DuelSnapshot).match.genesis not in ("", genesis):
            directory.remove(duel.info.code, anywhere=True)
    database.set(_SETTING, genesis)


def _must_match(config: Config) -> bool:
    return not (config.solana_rpc or config.new_chain)


def _refusal(config: Config, state: str) -> TriptychError:
    return TriptychError(
        f"{config.chain_file} {state}, and the database's stakes are on another chain; restore "
        "the two together, or give up those stakes with `triptych serve --new-chain`"
    )
