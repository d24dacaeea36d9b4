"""Finding a server that has the data folder already, so that a party can be held on that one."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from triptych.core.errors import MALFORMED, TriptychError
from triptych.online.invitation import Address, read_address
from triptych.online.server.config import Config
from triptych.online.server.storage import sqlite_file
from triptych.online.server.storage.directory import DEAD_AFTER_SECONDS
from triptych.online.wire import PartySummary

_PATIENCE_SECONDS = 5


class AlreadyServing(TriptychError):
    """Another server has the data folder, and has a party ready."""

    def __init__(self, address: Address, code: str, secret: str) -> None:
        super().__init__(f"Triptych is already serving this data folder, at {address}")
        self.address, self.code, self.secret = address, code, secret


def check_not_serving(config: Config) -> None:
    """Raise AlreadyServing if a running server can hold the party, or TriptychError if it cannot.

    One that does not answer may be stopping, so that is left for the database's lock to decide.
    """
    if not sqlite_file.is_locked(config.database_file):
        return
    if (found := _address_and_secret(config.database_file)) is None:
        return
    address, secret = found
    if address.is_loopback and not Address(config.host).is_loopback:
        raise TriptychError(
            "a server that only this computer can reach is running on this data folder; "
            "stop it, and start the party again"
        )
    if code := _ask_for_party(address, secret):
        raise AlreadyServing(address, code, secret)


def _address_and_secret(path: Path) -> tuple[Address, str] | None:
    query = "SELECT url, value FROM processes, settings WHERE name = 'host_secret' AND beat > ?"
    with (
        suppress(sqlite3.Error, *MALFORMED),
        closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection,
    ):
        if row := connection.execute(query, [time.time() - DEAD_AFTER_SECONDS]).fetchone():
            return read_address(row[0]), msgspec.json.decode(row[1], type=str)
    return None


def _ask_for_party(address: Address, secret: str) -> str | None:
    import httpx

    with suppress(httpx.HTTPError, *MALFORMED):
        reply = httpx.post(
            address.url("/api/parties?resume=true"), headers={"Authorization": f"Bearer {secret}"},
            timeout=_PATIENCE_SECONDS, trust_env=False,
        )  # fmt: skip
        return msgspec.json.decode(reply.content, type=PartySummary).code
    return None
