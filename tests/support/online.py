"""Servers in processes of their own, and clients of them, all on loopback."""

import asyncio
import functools
import json
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from tests.support.command import PATIENCE, SCRIPT, started
from triptych.online import wire
from triptych.online.battle.client import BattleClient
from triptych.online.client.online_client import OnlineClient
from triptych.online.invitation import read_address

_WITH_CAPS = """
import json, logging, pathlib, sys
from triptych.online.server import config, logs, running
home, database, caps = sys.argv[1:]
logs.log_to(logging.StreamHandler())
caps = config.Caps(**json.loads(caps))
running.serve(
    config.Config(pathlib.Path(home), port=0, database=database, caps=caps),
    lambda address, _: print("Serving at", address, flush=True),
)
"""


class Server:
    def __init__(self, process, home, log):
        self.process, self.home, self.log_file = process, home, log
        line = process.stdout.readline()
        assert line.startswith("Serving at "), log.read_text()
        self.address = read_address(line.split()[-1])

    def log(self):
        return [json.loads(line) for line in self.log_file.read_text().splitlines()]

    def kill(self):
        self.process.kill()
        self.process.wait()


def serving(home, *flags, port=0, database="", caps=None):
    """`triptych serve`; or, with `caps`, which no flag sets, the function behind it."""
    command = (
        SCRIPT,
        "serve",
        "--port",
        port,
        *(("--database", database) if database else ()),
        *flags,
    )
    if caps:
        command = sys.executable, "-c", _WITH_CAPS, home, database, json.dumps(caps)
    return running_server(home, *command)


@contextmanager
def running_server(home, *command):
    """Any command that serves from that data folder."""
    home = Path(home)
    home.mkdir(parents=True, exist_ok=True)
    log = home / f"server-{time.monotonic_ns()}.log"
    with (
        log.open("w") as file,
        started(*command, env={"TRIPTYCH_HOME": str(home)}, stderr=file) as child,
    ):
        yield Server(child, home, log)


def in_a_loop(test):
    """Lets a test be `async`."""

    @functools.wraps(test)
    def run(*arguments, **named):
        asyncio.run(test(*arguments, **named))

    return run


class Listener:
    """Keeps what a client has been told. A subclass gives it `send`."""

    def __init__(self, name):
        self.name, self.heard, self.place = name, [], None
        self._read, self._news = 0, asyncio.Event()

    def hear(self, message):
        if isinstance(message, wire.InRoom):
            self.place = message
        self.heard.append(message)
        self._news.set()

    async def next(self, kind, such_that=lambda message: True):
        """The first such message after the last that was waited for."""
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    for message in self.heard[self._read :]:
                        self._read += 1
                        if isinstance(message, kind) and such_that(message):
                            return message
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise AssertionError(f"{self.name} heard no {kind}: {self.heard[-5:]}") from None

    async def ask(self, request, kind, such_that=lambda message: True):
        self._read = len(self.heard)
        self.send(request)
        return await self.next(kind, such_that)


class Client(Listener):
    """The arcade's own client, with no window."""

    def __init__(self, address, name, home):
        super().__init__(name)
        self.battle = self.view = None
        self.online = OnlineClient(Path(home), address, name, self.hear)
        self.send = self.online.order

    def hear(self, message):
        now = time.monotonic()
        match message:
            case wire.Relayed():
                self.battle.hear(message, now)
                return
            case wire.DuelState(view):
                self.view = view
            case wire.BattleState() if self.battle and self.battle.state.battle == message.battle:
                self.battle.follow(message, now)
            case wire.BattleState():
                self.battle = BattleClient(message, self.place.seat, self.send, now)
        super().hear(message)


@asynccontextmanager
async def connected(address, home, *names):
    """Signed-in clients. Each name has its key under `home`."""
    clients = [Client(address, name, home) for name in names]
    async with AsyncExitStack() as stack:
        for client in clients:
            client.task = asyncio.create_task(client.online.run())
            stack.push_async_callback(asyncio.wait, [client.task])
            stack.callback(client.task.cancel)
        for client in clients:
            client.welcome = await client.next(wire.Welcome | wire.Refusal)
            assert isinstance(client.welcome, wire.Welcome), client.welcome
        yield clients


async def seated(first, second, terms):
    """Both in a new room, and ready. Returns its code."""
    room = (await first.ask(wire.Create(terms), wire.InRoom)).room
    await second.ask(wire.Join(room.code.lower()), wire.InRoom)
    for client in (first, second):
        client.send(wire.Ready(room.terms))
    return room.code


async def play_battle(client, keys=lambda game: []):
    """Play or watch a battle to its end, sixty frames a second."""
    if client.battle is None or client.battle.state.over:
        await client.next(wire.BattleState, lambda state: not state.over)
    async with asyncio.timeout(2 * PATIENCE):
        while not client.battle.state.over:
            client.battle.advance(time.monotonic(), keys)
            await asyncio.sleep(1 / 60)
    return client.battle.state


def heaping(game):
    """Keys that drop every piece where it appears, and top out in about two seconds."""
    return ["+hard_drop", "-hard_drop"] if game.steps % 9 == 0 else []
