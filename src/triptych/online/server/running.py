"""Starting a server, and ending it cleanly."""

import asyncio
import gc
import math
import signal
import socket
import sys
from collections.abc import Callable, Coroutine, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TypeVar

import uvicorn

from triptych.core.errors import TriptychError
from triptych.online.invitation import Address
from triptych.online.server.config import Config
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.hub import Hub
from triptych.online.server.listening import dialled_as, listen
from triptych.online.server.logs import note, note_failure
from triptych.online.server.routes import app_for
from triptych.online.server.services import Services
from triptych.online.server.sockets import Http, WebSocket
from triptych.online.wire import LARGEST_MESSAGE

_PING_SECONDS = 10
_PARTING_SECONDS = 3
_SWITCH_SECONDS = 0.0002

T = TypeVar("T")
Stop = Callable[[], None]


class _Server(uvicorn.Server):
    def __init__(self, hub: Hub, began: Callable[[], None]) -> None:
        caps = hub.services.config.caps
        settings = uvicorn.Config(
            app_for(hub), log_config=None, access_log=False, lifespan="off", server_header=False,
            http=Http, timeout_keep_alive=math.ceil(caps.sign_in_seconds),
            ws=WebSocket, ws_per_message_deflate=False,
            ws_max_size=4 * LARGEST_MESSAGE,  # below that, it is refused in our own words
            ws_ping_interval=_PING_SECONDS, ws_ping_timeout=_PING_SECONDS,
            limit_concurrency=3 * caps.connections + 100,
            timeout_graceful_shutdown=_PARTING_SECONDS,
        )  # fmt: skip
        super().__init__(settings)
        self._hub, self._began = hub, began

    def stop(self) -> None:
        self.should_exit = True

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Uvicorn's own would raise the signal again afterwards, and a clean end is no failure."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop())
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._watch = asyncio.create_task(self._hub.keep_watch())
        _keep_rooms_prompt()
        self._began()

    async def on_tick(self, counter: int) -> bool:
        """Return True when it is time to stop."""
        return await super().on_tick(counter) or self._hub.services.database.damage is not None

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        services = self._hub.services
        self._watch.cancel()
        await self._hub.shut_down()
        await super().shutdown(sockets)
        services.checker.close()
        services.composer.close()
        try:
            services.directory.retire()
        except Exception:
            note_failure("not_retired")
        note("stopped")


def serve(config: Config, began: Callable[[Address, Stop], None] = lambda *_: None) -> None:
    """Until a signal, or a call of the `Stop` that `began` is given. Raises TriptychError."""
    _allow_open_files(4 * config.caps.connections)
    with ExitStack() as closing:
        listener = closing.enter_context(listen(config.host, config.port))
        own = Address(dialled_as(config.host, listener), listener.getsockname()[1])
        address = config.public[0] if config.public else own
        try:
            services = Services(config, address.url(), closing)
        except DatabaseTrouble as trouble:
            raise TriptychError(trouble.detail) from None

        def announce() -> None:
            note("listening", address=str(address), host=config.host, port=own.port)
            began(address, server.stop)

        server = _Server(Hub(services), announce)
        run_loop(server.serve([listener]))
        if damage := services.database.damage:
            raise TriptychError(damage.detail)


def run_loop(work: Coroutine[None, None, T]) -> T:
    """uvloop, where there is one, makes each message much cheaper."""
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


def _keep_rooms_prompt() -> None:
    gc.freeze()  # or each full collection would walk every module
    # Each write to a socket lets a database thread in, which would then run for 5 ms.
    sys.setswitchinterval(_SWITCH_SECONDS)


def _allow_open_files(count: int) -> None:
    """The usual limit is 256 or 1,024, and each connection is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard)
                )
