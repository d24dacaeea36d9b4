"""The server as the arcade hosts it, in a worker. Only that process loads the server's code."""

import logging
import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.online.invitation import Address
from triptych.online.wire import Moved, Refusal
from triptych.runs.workers import Worker

_LOG_BYTES = 1024 * 1024


class HostedServer(Worker[tuple[Path, str], None, Moved | Refusal]):
    """A server that says where it listens, and stops cleanly when it is dismissed.

    Its set-up is the data folder and its reach, `network` or `computer`. It takes no requests.
    """

    niceness, parting_seconds = 0, 60
    reply_on_death = Refusal("closing", "the server's process has stopped", fatal=True)

    @staticmethod
    def serve(
        setup: tuple[Path, str], requests: Iterator[None], reply: Callable[[Moved | Refusal], None]
    ) -> None:
        from triptych.online.server.config import Config
        from triptych.online.server.listening import EVERY_NETWORK, PortTaken
        from triptych.online.server.logs import log_to, note
        from triptych.online.server.running import Stop, serve

        def began(address: Address, stop: Stop) -> None:
            def stop_with_the_window() -> None:
                next(requests, None)  # none is ever sent, so this waits for their end
                stop()

            threading.Thread(target=stop_with_the_window, daemon=True).start()
            reply(Moved(str(address)))

        home, reach = setup
        try:
            config = Config(home, EVERY_NETWORK) if reach == "network" else Config(home)
            config.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            log_to(RotatingFileHandler(config.folder / "server.log", "a", _LOG_BYTES, 1, "utf-8"))
            try:
                serve(config, began)
            except PortTaken:
                serve(replace(config, port=0), began)
        except (TriptychError, OSError) as error:
            note("cannot_run", logging.ERROR, why=str(error))
            reply(Refusal("closing", f"the server cannot run: {error}", fatal=True))
