"""All that a server's rooms and routes share, opened together."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

from triptych.online.server import pairing
from triptych.online.server.config import Config
from triptych.online.server.database import Database
from triptych.online.server.directory import Directory
from triptych.online.server.health import Health
from triptych.online.server.leaderboards import Leaderboards
from triptych.online.server.players import Players
from triptych.online.server.questions import PackLibrary
from triptych.online.server.receipts import Receipts
from triptych.online.server.results import Results
from triptych.online.server.server_chain import ServerChain, open_chain
from triptych.online.server.verifier import Verifier
from triptych.store.files import write_in_folder

T = TypeVar("T")

_CHAIN_THREADS = 8


class Services:
    def __init__(self, config: Config, url: str, closing: ExitStack) -> None:
        """Raises TriptychError."""
        self.config = config
        config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        partner = pairing.chain_awaiting_database(config)
        self.database = database = Database(config.database, config.database_file, partner)
        closing.callback(database.close)
        pairing.check_chain_is_there(config, database)
        transport, chain = open_chain(config)
        if chain:
            closing.callback(chain.close)
            pairing.check_chain_is_ours(config, database, str(chain.genesis))
        self.id = database.setting("id", secrets.token_hex(16))
        self.bank, self.library = (
            ServerChain(config, database, transport),
            PackLibrary(config.home, database),
        )
        self.players, self.results = Players(database), Results(database)
        self.leaderboards, self.receipts = Leaderboards(database), Receipts(database)
        self.directory = Directory(database, url, self.bank.info.genesis)  # which may refuse it
        pairing.remember_chain(config, database, self.bank.info.genesis)
        _say_where_database_is(config, database)
        self.health = Health(config, database, self.directory)
        if config.packs:
            self.library.choose(config.packs)
        if config.stakes is not None:
            database.set("stakes", config.stakes)
        self.directory.beat()
        # Two, so that a battle's replay does not wait behind a long run.
        self.checker, self.composer = Verifier(), Verifier()
        self._chain_threads = ThreadPoolExecutor(_CHAIN_THREADS)
        closing.callback(self._chain_threads.shutdown, cancel_futures=True)

    @property
    def stakes(self) -> bool:
        return self.database.setting("stakes", True)

    def on_chain(self, work: Callable[..., T], *arguments: object) -> asyncio.Future[T]:
        """On threads of their own, so that a slow cluster holds up nothing else."""
        return asyncio.get_running_loop().run_in_executor(self._chain_threads, work, *arguments)


def _say_where_database_is(config: Config, database: Database) -> None:
    """Leave a note if the database is outside the data folder, so that a backup can say so."""
    path, url = config.folder / "database.txt", database.engine.url
    if database.file and database.file.is_relative_to(config.home.resolve()):
        path.unlink(missing_ok=True)
        return
    where = f"PostgreSQL at {url.host or 'this computer'}/{url.database}"
    line = f"SQLite at {database.file}" if database.file else where
    write_in_folder(path, f"{line}\n".encode(errors="replace"))
