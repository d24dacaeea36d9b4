"""The servers that the arcade hosts, in workers. Only those processes load the server's code."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from logging.handlers import RotatingFileHandler
from pathlib import Path

from triptych.core.errors import TriptychError
from triptych.online.invitation import Address
from triptych.online.server.config import FOLDER, Config
from triptych.online.wire import Moved, Refusal
from triptych.runs.workers import Worker
from triptych.web.opening import OpenParty

_LOG_BYTES = 1024 * 1024
_DIED = Refusal("closing", "the server's process has stopped", fatal=True)


class HostedServer(Worker[tuple[Path, str], None, Moved | Refusal]):
    """A server that says where it listens, and stops cleanly when it is dismissed.

    Its set-up is the data folder and its reach, `network` or `computer`. It takes no requests.
    """

    niceness, parting_seconds, reply_on_death = 0, 60, _DIED

    @staticmethod
    def serve(
        setup: tuple[Path, str], requests: Iterator[None], reply: Callable[[Moved | Refusal], None]
    ) -> None:
        from triptych.online.server.listening import EVERY_NETWORK, PortTaken
        from triptych.online.server.running import Stop, serve
        from triptych.web.site import add_pages

        def began(address: Address, stop: Stop) -> None:
            _stop_when_dismissed(requests, stop)
            reply(Moved(str(address)))

        home, reach = setup
        config = Config(home, EVERY_NETWORK) if reach == "network" else Config(home)
        with _reporting_failure(home, reply):
            try:
                serve(config, began, pages=add_pages)
            except PortTaken:
                serve(replace(config, port=0), began, pages=add_pages)


class HostedParty(Worker[tuple[Path, str], None, OpenParty | Refusal]):
    """What `triptych party` runs. Its set-up is the data folder, and where to listen.

    It replies again whenever the host opens a new party, or the computer's networks change.
    """

    niceness, parting_seconds, reply_on_death = 0, 60, _DIED

    @staticmethod
    def serve(
        setup: tuple[Path, str],
        requests: Iterator[None],
        reply: Callable[[OpenParty | Refusal], None],
    ) -> None:
        from triptych.web.party_server import changes_to, run_party

        def began(party: OpenParty, stop: Callable[[], None]) -> None:
            reply(party)
            if party.is_own:
                _stop_when_dismissed(requests, stop)
                threading.Thread(target=follow, args=(party,), daemon=True).start()

        def follow(party: OpenParty) -> None:
            for latest in changes_to(party, host):
                reply(latest)

        home, host = setup
        with _reporting_failure(home, reply):
            run_party(home, host, None, began)


def log_to_folder(home: Path) -> None:
    """Send the server's log to `server.log`, in its folder."""
    from triptych.online.server.logs import log_to

    (home / FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
    log_to(RotatingFileHandler(home / FOLDER / "server.log", "a", _LOG_BYTES, 1, "utf-8"))


def _stop_when_dismissed(requests: Iterator[None], stop: Callable[[], None]) -> None:
    def wait() -> None:
        next(requests, None)  # none is ever sent, so this waits for their end
        stop()

    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _reporting_failure(home: Path, reply: Callable[[Refusal], None]) -> Iterator[None]:
    from triptych.online.server.logs import note

    try:
        log_to_folder(home)
        yield
    except (TriptychError, OSError) as error:
        note("cannot_run", logging.ERROR, why=str(error))
        reply(Refusal("closing", f"the server cannot run: {error}", fatal=True))
