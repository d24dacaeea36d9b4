"""All that a server's rooms and routes share, opened together."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import TypeVar

from triptych.online.server.bank import Bank, open_chain
from triptych.online.server.config import Config
from triptych.online.server.database import Database
from triptych.online.server.directory import Directory
from triptych.online.server.leaderboards import Leaderboards
from triptych.online.server.players import Players
from triptych.online.server.questions import Library
from triptych.online.server.results import Results
from triptych.online.server.verifier import Verifier

T = TypeVar("T")

_CHAIN_THREADS = 8


class Services:
    def __init__(self, config: Config, url: str, closing: ExitStack) -> None:
        """Raises TriptychError."""
        self.config = config
        config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        transport, chain = open_chain(config)
        if chain:
            closing.callback(chain.close)
        self.database = database = Database(config.database, config.folder / "server.db")
        closing.callback(database.close)
        if not database.is_shared:
            closing.callback(database.lock_out_others().close)
        self.id = database.setting("id", secrets.token_hex(16))
        self.bank, self.library = Bank(config, database, transport), Library(config.home, database)
        self.players, self.results = Players(database), Results(database)
        self.leaderboards = Leaderboards(database)
        self.directory = Directory(database, url, self.bank.info.genesis)  # which may refuse it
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
