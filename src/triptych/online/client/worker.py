"""The worker that is online for a window. Only its process loads the network's libraries."""

from collections.abc import Callable, Iterator
from pathlib import Path

from triptych.online.client.messages import News, Order
from triptych.online.wire import Refusal
from triptych.runs.workers import Worker

OnlineSetup = tuple[Path, str, str, str]  # data folder, server's address, player's name, RPC URL


class OnlineWorker(Worker[OnlineSetup, Order, News]):
    """Runs an `OnlineClient`: the window sends it orders and receives its news."""

    niceness = 0
    reply_on_death = Refusal("closing", "the connection's process has stopped", fatal=True)

    @staticmethod
    def serve(setup: OnlineSetup, orders: Iterator[Order], tell: Callable[[News], None]) -> None:
        import asyncio

        from triptych.online.client.online_client import stay_online

        asyncio.run(stay_online(*setup, orders, tell))
