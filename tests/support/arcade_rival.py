"""The arcade's own client, for tests that cannot be `async` because they drive a page."""

from contextlib import contextmanager
from functools import partial

from anyio.from_thread import start_blocking_portal

from tests.support import online_duels
from tests.support.online import connected
from triptych.online import wire


class ArcadeRival:
    """A signed-in client, whose event loop is on another thread."""

    def __init__(self, portal, client):
        self.client, self._portal = client, portal

    def call(self, function, *arguments, **named):
        """Run one of `online_duels`' functions for this client."""
        return self._portal.call(partial(function, self.client, *arguments, **named))

    def ask(self, request, kind=wire.InRoom):
        return self._portal.call(self.client.ask, request, kind)

    def open_room(self, terms=online_duels.FREE):
        return self.ask(wire.Create(terms)).room.code

    def until(self, condition):
        self._portal.call(online_duels.until, lambda: condition(self.client))

    def take_turn(self, moves, cell, right=True):
        """Wait until the match has had that many moves, and then play for a square."""
        self.until(lambda client: client.view and len(client.view.moves) == moves)
        self.call(online_duels.turn, cell, right=right)

    def holding(self, context):
        """Enter an asynchronous context manager on the client's loop."""
        return self._portal.wrap_async_context_manager(context)


@contextmanager
def arcade_rival(address, home, name="Fox"):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(connected(address, home, name)) as (client,),
    ):
        yield ArcadeRival(portal, client)
