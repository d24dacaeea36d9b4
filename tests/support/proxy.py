"""A TCP proxy on loopback that delays what passes, and cuts its connections when told."""

import asyncio
import random
import time
from contextlib import asynccontextmanager, suppress

from triptych.online.invitation import Address


class Proxy:
    def __init__(self, target, delay, jitter, seed):
        self._target, self._delay, self._jitter = target, delay, jitter
        self._rng, self._writers, self._tasks = random.Random(seed), set(), set()

    def cut(self):
        """Whatever is on its way is lost."""
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, near_reader, near_writer):
        self._tasks.add(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port)
        self._writers |= {near_writer, far_writer}
        with suppress(asyncio.CancelledError):
            await asyncio.gather(
                self._carry(near_reader, far_writer), self._carry(far_reader, near_writer)
            )

    async def _carry(self, reader, writer):
        loop, due = asyncio.get_running_loop(), 0

        def deliver(data):
            if not writer.is_closing():
                writer.write(data) if data else writer.close()

        data = True
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            wait = self._delay + self._rng.uniform(-self._jitter, self._jitter)
            due = max(due + 1e-6, time.monotonic() + wait)  # a stream keeps its order
            loop.call_at(due, deliver, data)


@asynccontextmanager
async def proxied(target, delay=0.15, jitter=0.05, seed=0):
    """`delay` is added in each direction."""
    proxy = Proxy(target, delay, jitter, seed)
    server = await asyncio.start_server(proxy._serve, "127.0.0.1", 0)
    proxy.address = Address("127.0.0.1", server.sockets[0].getsockname()[1])
    try:
        yield proxy
    finally:
        server.close()
        proxy.cut()
        for task in proxy._tasks:
            task.cancel()
