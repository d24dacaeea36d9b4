"""Whether the server can store what its players do."""

import logging
import shutil
import threading
import time
from contextlib import suppress

from triptych.online.server.config import Config
from triptych.online.server.database_errors import DISK_FULL, DatabaseTrouble
from triptych.online.server.logs import note
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.directory import BEAT_SECONDS, Directory

_LEAST_FREE_BYTES = 1024 * 1024
_FAILURE_SECONDS = 2 * BEAT_SECONDS  # a small write may work while a player's larger one fails


class Health:
    """Checks the database and the disk, for `/healthz` and the log."""

    def __init__(self, config: Config, database: Database, directory: Directory) -> None:
        self._db, self._directory = database, directory
        files = database.file, None if config.solana_rpc else config.chain_file
        self._folders = {file.parent for file in files if file}
        self._lock = threading.Lock()
        self._logged = ""

    def check(self) -> str:
        """Write the heartbeat, and return what is wrong, if anything. Each change is logged."""
        with self._lock:
            trouble = self._trouble()
            detail = trouble.detail if trouble else ""
            if detail != self._logged and not self._db.damage:  # which the server ends by naming
                self._logged = detail
                if trouble:
                    note("unhealthy", logging.ERROR, why=detail)
                else:
                    note("healthy")
            return str(trouble or "")

    def _trouble(self) -> DatabaseTrouble | None:
        try:
            self._directory.beat()
        except DatabaseTrouble as trouble:
            return trouble
        for folder in self._folders:
            with suppress(OSError):
                if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
                    return DatabaseTrouble(DISK_FULL, f"the disk of {folder} has under 1 MB free")
        if (last := self._db.last_failure) and time.monotonic() - last[0] < _FAILURE_SECONDS:
            return last[1]
        return None
