"""A hundred battles at once on one server process, whose clients replay a recorded battle."""

import asyncio
import gc
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from solders.keypair import Keypair

from benchmarks.report import Figure, percentile
from triptych import stack
from triptych.core.ticks import SECOND
from triptych.online import wire
from triptych.online.client.link import ServerLink
from triptych.online.invitation import Address, read_address
from triptych.online.kinds import BATTLE
from triptych.online.server.config import Config
from triptych.online.server.running import run_loop, serve
from triptych.online.terms import Terms
from triptych.stack import events as ev
from triptych.stack.battle import SEATS
from triptych.stack.bot import BOT_HANDLING, Bot

BATTLES, SEED, PIECES_A_SECOND = 100, 7, 2
BATTLE_SECONDS, ROUNDS = 45, 4  # each room has this many battles, one after another
_TRANSIT = SECOND // 2  # steps, for which the recording leaves garbage on its way
_TERMS = BATTLE.resolve(Terms("battle", {"first_to": 1, "pro": True}))
_MB = 1024 * 1024


def _record() -> tuple[list[list[wire.Batch]], float]:
    """Each seat's batches, cut as the arcade cuts them, and the pieces a second."""
    battle = stack.new_battle(
        "battle", SEED, handling=BOT_HANDLING, rival=BOT_HANDLING, countdown=90, **_TERMS.options
    )
    games, bots = battle.games, (Bot(4, width=1, depth=1), Bot(3, width=2, depth=1))
    batches: list[list[wire.Batch]] = [[], []]
    due: list[deque[tuple[int, int]]] = [deque(), deque()]
    open_ = [wire.Batch(0, 1, 0, 0), wire.Batch(0, 1, 0, 0)]
    while not any(game.over for game in games):
        for seat, game in enumerate(games):
            step, inputs = game.steps, []
            while due[seat] and due[seat][0][0] <= step:
                inputs.append(f"garbage/{due[seat].popleft()[1]}")
            if game.pieces * SECOND < game.ticks * PIECES_A_SECOND:
                giving_up = seat and game.ticks > BATTLE_SECONDS * SECOND
                inputs += ["+hard_drop", "-hard_drop"] if giving_up else bots[seat].inputs(game)
            for event in game.tick(inputs):
                if isinstance(event, ev.Sent):
                    due[1 - seat].append((step + _TRANSIT, event.rows))
            batch = open_[seat]
            batch.end = step + 1
            batch.entries += [(step, tuple(inputs))] if inputs else []
            if batch.end - batch.start >= (3 if batch.entries else 6):
                batches[seat].append(batch)
                open_[seat] = wire.Batch(0, 1, batch.end, batch.end)
    for seat in SEATS:
        batches[seat].append(open_[seat])
    return batches, sum(game.pieces for game in games) / 2 * SECOND / games[0].ticks


class _Client:
    def __init__(self, address: Address, name: str, relays: list[float]) -> None:
        self.link = ServerLink(address, name, Keypair(), self._hear)
        self.rival, self.sent_at, self._relays = self, deque[float](), relays
        self.news: asyncio.Queue[wire.Message] = asyncio.Queue()
        self.told, self.over = 0, False  # packets of garbage, in this battle

    async def next(self, kind: type[wire.Message]) -> wire.Message:
        while not isinstance(message := await self.news.get(), kind):
            if isinstance(message, wire.Refusal):
                raise RuntimeError(message.text)
        return message

    async def play(self, batches: list[wire.Batch]) -> bool:
        """Whether the battle was played to its recorded end."""
        self.sent_at.clear()
        self.link.send(wire.Ready(_TERMS, BOT_HANDLING.values()))
        state = await self.next(wire.BattleState)
        assert isinstance(state, wire.BattleState)
        began, taken = time.monotonic(), 0
        for batch in batches:
            await asyncio.sleep(began + batch.end / SECOND - time.monotonic())
            taken += sum(t.startswith("garbage") for _, inputs in batch.entries for t in inputs)
            while self.told < taken and not self.over:
                await asyncio.sleep(0.01)
            self.sent_at.append(time.monotonic())
            self.link.send(wire.Batch(state.battle, 1, batch.start, batch.end, batch.entries))
        recorded = await self.next(wire.Recorded)
        self.told = 0
        return isinstance(recorded, wire.Recorded) and recorded.replay.result["outcome"] == "won"

    def _hear(self, message: wire.Message) -> None:
        if isinstance(message, wire.Relayed):
            self._relays.append(time.monotonic() - self.rival.sent_at.popleft())
            self.told += len(message.garbage)
        else:
            self.over = message.over if isinstance(message, wire.BattleState) else self.over
            self.news.put_nowait(message)


async def _room(
    address: Address, number: int, batches: list[list[wire.Batch]], relays: list[float]
) -> int:
    await asyncio.sleep(number * 0.0537)  # so that the rooms do not all tick together
    first, second = (_Client(address, f"Load {number}.{seat}", relays) for seat in SEATS)
    first.rival, second.rival = second, first
    links = [asyncio.create_task(client.link.run()) for client in (first, second)]
    for client in (first, second):
        await client.next(wire.Welcome)
    first.link.send(wire.Create(_TERMS))
    place = await first.next(wire.InRoom)
    assert isinstance(place, wire.InRoom)
    second.link.send(wire.Join(place.room.code))
    await second.next(wire.InRoom)
    finished = 0
    for _ in range(ROUNDS):
        finished += all(await asyncio.gather(first.play(batches[0]), second.play(batches[1])))
    for link in links:
        link.cancel()
    return finished


async def _load(
    address: Address, server: psutil.Process, batches: list[list[wire.Batch]]
) -> tuple[int, list[float], list[int]]:
    relays: list[float] = []
    memory = []
    rooms = asyncio.gather(*(_room(address, n, batches, relays) for n in range(BATTLES)))
    async with asyncio.timeout(ROUNDS * (BATTLE_SECONDS + 60)):
        while not rooms.done():
            memory.append(server.memory_info().rss)
            await asyncio.sleep(1)
    return sum(rooms.result()), relays, memory


@contextmanager
def _server() -> Iterator[tuple[Address, psutil.Process]]:
    with TemporaryDirectory() as home:
        command = [sys.executable, "-m", __spec__.name, home]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            assert child.stdout is not None
            try:
                yield read_address(child.stdout.readline()), psutil.Process(child.pid)
            finally:
                child.terminate()


def measure() -> Iterator[Figure]:
    batches, pace = _record()
    with _server() as (address, server):
        gc.disable()  # a collection in the clients' process would be counted as the server's time
        began = time.monotonic()
        try:
            finished, relays, memory = run_loop(_load(address, server, batches))
        finally:
            gc.enable()
        seconds, cpu = time.monotonic() - began, sum(server.cpu_times()[:2])
    total, half = BATTLES * ROUNDS, len(memory) // 2
    p99, median = (1000 * percentile(relays, percent) for percent in (99, 50))
    early, late = max(memory[:half]) / _MB, max(memory[half:]) / _MB
    yield Figure(
        f"{BATTLES} battles at once, played to their end",
        f"{finished} of {total}, at {pace:.2f} pieces a second", "all", finished == total,
    )  # fmt: skip
    yield Figure(
        "Relay, from one client to the other", f"p99 {p99:.1f} ms, median {median:.1f}",
        "p99 under 50 ms", p99 < 50,
    )  # fmt: skip
    yield Figure(
        "Load", f"{len(relays) / seconds:,.0f} batches a second; {cpu / seconds:.0%} of a core"
    )
    yield Figure(
        "The server's highest memory, by half", f"{early:.0f} MB, then {late:.0f} MB",
        "within 5 MB", late - early < 5,
    )  # fmt: skip


if __name__ == "__main__":
    config = Config(Path(sys.argv[1]), port=0, battle_seed=SEED)
    serve(config, lambda address, _: print(address, flush=True))
