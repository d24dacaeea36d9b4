"""A kind of room that is handed to the server as data, with thirty seats or five hundred."""

import asyncio
import json
import sys
from contextlib import AsyncExitStack, ExitStack, closing

import pytest
import sqlalchemy as sa
from solders.keypair import Keypair

from tests.online import tally
from tests.online.tally import LARGE_TALLY, TALLY, Add, Advance, Score, Tally
from tests.support.browser import browsing, errors, until
from tests.support.online import Listener, in_a_loop, running_server
from triptych.online import wire
from triptych.online.client.link import ServerLink
from triptych.online.client.messages import Lost
from triptych.online.kinds import KINDS
from triptych.online.server.config import Config
from triptych.online.server.startup import open_hub
from triptych.online.server.storage.database import Database
from triptych.online.server.storage.results import elo_changes
from triptych.online.server.storage.schema import match_players
from triptych.online.terms import Terms

TERMS = Terms("tally", listed=True)


class Guest(Listener):
    """The arcade's own link, told of one more kind of room."""

    def __init__(self, address, name, key=None):
        super().__init__(name)
        self.key = key or Keypair()
        link = ServerLink(address, name, self.key, self.hear, (*KINDS, TALLY))
        self.send, self.task = link.send, asyncio.create_task(link.run())

    async def drop(self):
        self.task.cancel()
        await asyncio.wait([self.task])


def serving_tally(home, database, port=0):
    return running_server(home, sys.executable, tally.__file__, port, database)


async def signed_in(stack, server, name, key=None):
    guest = Guest(server.address, name, key)
    stack.push_async_callback(guest.drop)
    await guest.next(wire.Welcome)
    return guest


@in_a_loop
async def test_thirty_play_through_a_dropped_line_and_a_kill(tmp_path, database):
    async with AsyncExitStack() as stack:
        first = stack.enter_context(serving_tally(tmp_path, database))
        host, extra, *players = [await signed_in(stack, first, f"Guest {n}") for n in range(-2, 30)]
        code = (await host.ask(wire.Create(TERMS), wire.InRoom)).room.code
        assert (host.place.seat, host.place.room.seats) == (None, (None,) * 3)
        for seat, player in enumerate(players):
            if seat == 25:  # so the last five are late
                await host.ask(Advance(), Score)
            await player.ask(wire.Join(code), Score)
            assert player.place.seat == seat
        assert (await extra.ask(wire.Join(code), wire.Refusal)).cause == "full"
        await extra.drop()
        await asyncio.gather(*(each.ask(Add(seat), Score) for seat, each in enumerate(players)))

        await players[7].drop()
        await until(lambda: players[0].place.present == tuple(seat != 7 for seat in range(30)))
        players[7] = await signed_in(stack, first, "Guest 7", players[7].key)
        assert await players[7].ask(wire.Join(code), Score) == Score(7, 435)
        assert await players[7].ask(Add(22), Score) == Score(29, 457)

        first.kill()
        again = serving_tally(tmp_path, database, first.address.port)
        second = await asyncio.to_thread(stack.enter_context, again)
        for guest, own in zip((host, *players), (None, *range(7), 29, *range(8, 30)), strict=True):
            await guest.next(Lost)
            assert await guest.next(Score) == Score(own, 457)
        await players[0].ask(Add(100), Score)
        await host.ask(Advance(), Score)
        await until(lambda: all(player.place.room.phase == "over" for player in players))

        names = tuple(player.name for player in players)
        for seat, player in enumerate(players):
            place = player.place
            assert (place.seat, place.present, place.watching) == (seat, (True,) * 30, 1)
            assert tuple(person.name for person in place.room.seats) == names
        seen = await players[0].ask(wire.Look(), wire.Overview)
        assert seen.finished == [wire.Finished(code, "Tally", names, 0, 16)]
        assert (len(seen.ratings["tally"]), seen.ratings["duel"]) == (30, [])
        assert errors(first) == errors(second) == []
    with closing(Database(database, tmp_path / "server/server.db")) as db:
        places = [row.place for row in db.rows(sa.select(match_players).order_by("seat"))]
    assert places == [1, *range(30, 24, -1), 2, *range(24, 3, -1), 2]


@in_a_loop
async def test_a_client_that_does_not_know_a_kind_never_meets_it(tmp_path):
    async with AsyncExitStack() as stack:
        server = stack.enter_context(serving_tally(tmp_path, ""))
        host, fox = [await signed_in(stack, server, name) for name in ("Host", "Fox")]
        code = (await host.ask(wire.Create(TERMS), wire.InRoom)).room.code
        await fox.ask(wire.Join(code), Score)
        await host.ask(Advance(), Score)
        assert (await fox.ask(wire.Here(), wire.Refusal)).text.endswith("this is a tally")
        seen = await fox.ask(wire.Look(), wire.Overview)
        assert [room.code for room in (*seen.rooms, *seen.mine)] == [code, code]
        await fox.drop()

        async with browsing(server, "Fox", key=fox.key) as old:  # which names no kinds
            refusal = await old.ask({"type": "join", "code": code})
            assert (refusal["text"], refusal["fatal"]) == ("update Triptych to join Tally", False)
            for request in ({"type": "quick"}, {"type": "create", "terms": {"mode": "tally"}}):
                assert (await old.ask(request | {"mode": "tally"}))["type"] == "refusal"
            for _ in range(2):  # in play, and over
                seen = await old.ask({"type": "look"})
                assert (seen["rooms"], seen["mine"], seen["finished"]) == ([], [], [])
                assert list(seen["ratings"]) == ["battle", "duel"]
                await host.ask(Advance(), Score | wire.Refusal)


class Recorder:
    """All that a room needs of a connection."""

    def __init__(self, number):
        self.person, self.sent = wire.Person(f"key{number}", f"Guest {number}"), []
        self.rules, self.kinds, self.room, self.is_browser = {}, ["tally"], None, False

    def send(self, message):
        self.sent.append(message if isinstance(message, str) else wire.encode(message))


@in_a_loop
async def test_the_500th_arrival_costs_the_others_a_short_message_and_one_row(tmp_path):
    with ExitStack() as stack:
        hub = open_hub(Config(tmp_path, stakes=False), "here", stack, {LARGE_TALLY: Tally})
        host, *others, last = map(Recorder, range(501))
        room = await hub.rooms.open(TERMS, host)
        await asyncio.gather(*map(room.enter, others))
        written = []

        @sa.event.listens_for(hub.services.database.engine, "after_cursor_execute")
        def count(connection, cursor, statement, *_):
            written.append(cursor.rowcount if "room_members" in statement else 0)

        for other in others:
            other.sent.clear()
        await room.enter(last)
        room.lose(last)
        await hub.rooms.shut_down()

        assert sum(written) == 1
        assert len(json.loads(last.sent[0])["room"]["seats"]) == 500
        assert all(len(other.sent) == 2 and len("".join(other.sent)) < 400 for other in others)


@pytest.mark.parametrize(
    ("held", "places", "changes"),
    [
        ([1500, 1500], [1, 2], [16, -16]),
        ([1900, 1500], [1, 2], [3, -3]),  # 400 points up, one expects to score 10 in 11
        ([1900, 1500], [1, 1], [-13, 13]),
        ([1500, 1500, 1500], [1, 2, 3], [16, 0, -16]),
        ([1500, 1500, 1900], [1, 1, 3], [15, 15, -29]),
    ],
)
def test_a_rating_moves_by_the_mean_of_its_pairwise_changes(held, places, changes):
    assert elo_changes(held, places) == changes
