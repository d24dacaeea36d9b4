"""Starting a server, and ending it cleanly."""

import asyncio
import gc
import math
import signal
import socket
import sys
import threading
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

import uvicorn
from fastapi import FastAPI

from triptych.core.errors import TriptychError
from triptych.online.invitation import Address
from triptych.online.server.already_serving import check_not_serving
from triptych.online.server.clients.hub import Hub
from triptych.online.server.config import Config
from triptych.online.server.database_errors import DatabaseTrouble
from triptych.online.server.listening import dialled_as, listen
from triptych.online.server.logs import note, note_failure
from triptych.online.server.party_routes import resume_or_open
from triptych.online.server.rooms.room import NO_ACTIVITIES, Activities
from triptych.online.server.routes import app_for
from triptych.online.server.services import Services
from triptych.online.server.sockets import WatchedSocket, guarded
from triptych.online.server.startup import open_hub
from triptych.online.wire import LARGEST_MESSAGE

_PING_SECONDS = 10
_PARTING_SECONDS = 3
_SHARING_SECONDS = 1
_OTHER_FILES = 500  # beside sockets
_SWITCH_SECONDS = 0.0002

T = TypeVar("T")
Stop = Callable[[], None]
AddRoutes = Callable[[FastAPI], None]


def serve(
    config: Config,
    began: Callable[[Address, Stop], None] = lambda *_: None,
    more: Activities = NO_ACTIVITIES,
    pages: AddRoutes = lambda _: None,
) -> None:
    """Run a server until a signal, or a call of the `Stop` that `began` is given.

    It offers `more` kinds of room beside battles and duels, and whatever routes `pages` adds.
    Raises TriptychError.
    """

    async def announce(hub: Hub, address: Address, stop: Stop) -> None:
        began(address, stop)

    _serve(config, announce, more, pages)


def serve_party(
    home: Path,
    host: str,
    port: int,
    began: Callable[[Address, str, str, Stop], None],
    pages: AddRoutes = lambda _: None,
) -> None:
    """Run a server that has parties and nothing else, as `serve` does. Raises TriptychError.

    It goes on with the party that was under way, or else opens one. `began` is given the address,
    that party's code, the host's secret and the `Stop`. If a server that has the data folder
    already can hold the party, AlreadyServing says where.
    """

    async def announce(hub: Hub, address: Address, stop: Stop) -> None:
        began(address, (await resume_or_open(hub)).code, hub.services.host_secret, stop)

    config = Config(home, host, port, parties_only=True)
    check_not_serving(config)
    _serve(config, announce, NO_ACTIVITIES, pages)


def _serve(
    config: Config,
    began: Callable[[Hub, Address, Stop], Awaitable[None]],
    more: Activities,
    pages: AddRoutes,
) -> None:
    allow_open_files(config.caps.sockets + _OTHER_FILES)
    with ExitStack() as closing:
        listener = closing.enter_context(listen(config.host, config.port))
        own = Address(dialled_as(config.host, listener), listener.getsockname()[1])
        address = config.public[0] if config.public else own
        try:
            hub = open_hub(config, address.url(), closing, more)
        except DatabaseTrouble as trouble:
            raise TriptychError(trouble.detail) from None

        async def announce(stop: Stop) -> None:
            note("listening", address=str(address), host=config.host, port=own.port)
            await began(hub, address, stop)

        pages(app := app_for(hub))
        run_loop(_run(hub, app, listener, announce))
        if damage := hub.services.database.damage:
            raise TriptychError(damage.detail)


def _web_server(hub: Hub, app: FastAPI) -> uvicorn.Server:
    caps = hub.services.config.caps
    settings = uvicorn.Config(
        app, log_config=None, access_log=False, lifespan="off", server_header=False,
        http=WatchedSocket, timeout_keep_alive=math.ceil(caps.sign_in_seconds),
        proxy_headers=False,  # `guarded` reads them
        ws="websockets-sansio", ws_per_message_deflate=False,
        ws_max_size=4 * LARGEST_MESSAGE,  # below that, it is refused in our own words
        ws_ping_interval=_PING_SECONDS, ws_ping_timeout=_PING_SECONDS,
        limit_concurrency=caps.sockets, timeout_graceful_shutdown=_PARTING_SECONDS,
    )  # fmt: skip
    settings.app = guarded(app, settings.forwarded_allow_ips)
    return uvicorn.Server(settings)


async def _run(
    hub: Hub, app: FastAPI, listener: socket.socket, began: Callable[[Stop], Awaitable[None]]
) -> None:
    services, server, stopping = hub.services, _web_server(hub, app), threading.Event()
    _stop_on_signals(stopping)
    serving = asyncio.create_task(server.serve([listener]))
    await asyncio.sleep(0)
    _stop_on_signals(stopping)  # uvicorn has just taken them, and would close sockets with no word
    watch = asyncio.create_task(hub.keep_watch())
    sharing = asyncio.create_task(_share_packs(services))
    _keep_rooms_prompt()
    await began(stopping.set)
    while not (stopping.is_set() or services.database.damage or serving.done()):
        await asyncio.sleep(0.1)
    watch.cancel()
    sharing.cancel()
    await hub.shut_down()
    server.should_exit = True
    await serving
    services.checker.close()
    services.composer.close()
    try:
        services.directory.retire()
    except Exception:
        note_failure("not_retired")
    note("stopped")


async def _share_packs(services: Services) -> None:
    """Pass on the packs that a command imports here, though nobody asks this process for them."""
    while services.database.is_shared:
        with suppress(DatabaseTrouble):  # which the heartbeat reports
            await asyncio.to_thread(services.library.share)
        await asyncio.sleep(_SHARING_SECONDS)


def _stop_on_signals(stopping: threading.Event) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stopping.set())


def run_loop(work: Coroutine[None, None, T]) -> T:
    """Run a coroutine, on uvloop where there is one, which makes each message much cheaper."""
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


def _keep_rooms_prompt() -> None:
    gc.freeze()  # or each full collection would walk every module
    # Each write to a socket lets a database thread in, which would then run for 5 ms.
    sys.setswitchinterval(_SWITCH_SECONDS)


def allow_open_files(count: int) -> None:
    """Raise the limit on open files, which is usually 256 or 1,024. Each connection is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < soft < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard)
                )
