"""The ways in which the server's database fails, in words for a player and for the host."""

import sqlite3
from pathlib import Path

from triptych.online.wire import Denied

DISK_FULL = "the server's disk is full"
_DISK_FULL_CODES = {"sqlite_errorcode": sqlite3.SQLITE_FULL, "sqlstate": "53100"}


class DatabaseTrouble(Denied):
    """The database cannot be used. The text is for players, and `detail` is for the host."""

    def __init__(self, text: str, detail: str) -> None:
        super().__init__("busy", text)
        self.detail = detail


class DatabaseDamaged(DatabaseTrouble):
    """A SQLite file that must not be used again as it is."""

    def __init__(self, path: Path, state: str = "is damaged, and was left as it is") -> None:
        advice = "restore a backup, or move the server's files away to begin a new server"
        super().__init__("the server's database is damaged", f"{path} {state}; {advice}")


def unusable(error: BaseException) -> DatabaseTrouble:
    """Describe a driver's or the system's error. Players are not told where the database is."""
    full = any(getattr(error, name, None) == code for name, code in _DISK_FULL_CODES.items())
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    text = "the server cannot read or write its database; its host can see why in its log"
    return DatabaseTrouble(DISK_FULL if full else text, f"the database cannot be used: {cause}")
