"""The command `triptych party`, and pages of it that have a socket but no browser."""

import asyncio
import json
import os
import random
import re
import secrets
import sys
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, closing, suppress
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

PATIENCE = 60  # seconds
_SOCKETS = 6
# The command, with the 3 s to read each question cut to 0.1 s, so that a hundred can be asked.
_HURRIED = """
import runpy
from triptych.party.rules import RULES, RULES_VERSION
object.__setattr__(RULES[RULES_VERSION], "reading_ms", 100)
runpy.run_module("triptych", run_name="__main__")
"""

View = dict[str, Any]


class Server(NamedTuple):
    """A running `triptych party`, and what it printed."""

    process: asyncio.subprocess.Process
    host_url: str
    join_url: str
    code: str

    @property
    def port(self) -> int:
        return urlsplit(self.join_url).port or 0


@asynccontextmanager
async def party_command(home: str, port: int = 0, *, hurried: bool = True) -> AsyncIterator[Server]:
    """Run the command on loopback, and kill it at the end of the block."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *(("-c", _HURRIED) if hurried else ("-m", "triptych")),
        "party", "--host", "127.0.0.1", "--port", str(port), "--no-open", "--json",
        stdout=asyncio.subprocess.PIPE, env=os.environ | {"TRIPTYCH_HOME": home},
    )  # fmt: skip
    try:
        assert process.stdout is not None
        yield Server(process, **json.loads(await process.stdout.readline()))
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


class Page:
    """A guest's or the host's socket, which connects again by itself as a real page's does."""

    def __init__(self, server: Server, *, is_host: bool = False) -> None:
        self.view: View = {}
        self.heard_at = 0.0  # when that came
        self.is_back = False  # it has had a view on its present socket
        self._port, self._url = server.port, f"ws://127.0.0.1:{server.port}/socket"
        secret = parse_qs(urlsplit(server.host_url).fragment)["secret"][0] if is_host else ""
        self._hello = {"token": secrets.token_hex(32), "code": server.code, "secret": secret}
        self._socket: ClientConnection
        self._news = asyncio.Event()

    @property
    def screen(self) -> View:
        return self.view.get("screen", {})

    async def send(self, type: str, **fields: object) -> None:
        await self._socket.send(json.dumps({"type": type, **fields}))

    async def until(self, holds: Callable[["Page"], object]) -> float:
        """Wait until something holds of the page, and return when its latest view came."""
        while not (self.is_back and holds(self)):
            self._news.clear()
            await self._news.wait()
        return self.heard_at

    async def join(self, nickname: str) -> None:
        await self.until(lambda page: page.view)
        await self.send("party_join", nickname=nickname)
        await self.until(lambda page: page.screen)

    async def run(self, files: Sequence[str]) -> None:
        """Load the files, over as many sockets as a browser uses, and then stay connected."""
        shares = filter(None, (files[start::_SOCKETS] for start in range(_SOCKETS)))
        await asyncio.gather(*(_fetch(self._port, share) for share in shares))
        while True:
            with suppress(OSError, WebSocketException):
                async with self._connected():
                    async for text in self._socket:
                        self._hear(msgspec.json.decode(text))
            self.is_back = False
            await asyncio.sleep(random.uniform(0.25, 0.75))

    async def pester(self) -> None:
        """Send inputs that must be stored, nearly as fast as is allowed, and read nothing."""
        while True:
            with suppress(WebSocketException):
                async with self._connected():
                    while True:
                        await self.send("party_claim", nickname="Guest 0")
                        await asyncio.sleep(0.04)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[None]:
        async with connect(self._url, proxy=None, close_timeout=0) as self._socket:
            await self.send("browser_hello", protocol=1, **self._hello)
            yield

    def _hear(self, message: View) -> None:
        if "view" in message:
            self.view, self.heard_at, self.is_back = message["view"], time.monotonic(), True
            self._news.set()
        elif message["type"] == "refusal":
            raise RuntimeError(message["text"])


async def _fetch(port: int, paths: Sequence[str]) -> None:
    """Fetch files by hand, since an HTTP library would cost more than the server does."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        for path in paths:
            writer.write(
                f"GET {path} HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n".encode()
            )
            head = await reader.readuntil(b"\r\n\r\n")
            if not (found := re.match(rb"HTTP/1.1 200.*content-length: (\d+)", head, re.DOTALL)):
                raise RuntimeError(f"{path} gave {head!r}")
            await reader.readexactly(int(found[1]))


@asynccontextmanager
async def full_party(
    server: Server, size: int, files: Sequence[str] = ()
) -> AsyncIterator[tuple[Page, list[Page]]]:
    """Connect a host and that many guests, who all load the `files` at once, and seat them."""
    host, guests = Page(server, is_host=True), [Page(server) for _ in range(size)]
    async with asyncio.TaskGroup() as group:
        sockets = [group.create_task(page.run(files)) for page in (host, *guests)]
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*(page.join(f"Guest {n}") for n, page in enumerate(guests)))
            await host.until(lambda page: len(page.view["guests"]) >= size)
        yield host, guests
        for socket in sockets:
            socket.cancel()


async def all_until(pages: list[Page], holds: Callable[[Page], object]) -> float:
    """Wait until something holds of every page, and return when it came to the last."""
    async with asyncio.timeout(PATIENCE):
        return max([await page.until(holds) for page in pages])
