"""Battles through a proxy that adds 150 ms each way, with jitter, and cuts the connection."""

import asyncio
import random
from contextlib import AsyncExitStack

import pytest

from tests.support.online import connected, heaping, in_a_loop, play_battle, seated, serving
from tests.support.proxy import proxied
from triptych.online import wire
from triptych.online.battle.round import run_of
from triptych.online.client.messages import Lost
from triptych.online.terms import Terms
from triptych.runs import replay as replays
from triptych.stack.bot import Bot

BATTLES, AT_ONCE = 50, 25


def player(pieces):
    """It plays well for so many pieces, and then heaps them up."""
    bot = Bot(ticks_a_tap=3, width=1, depth=1)
    return lambda game: bot.inputs(game) if game.pieces < pieces else heaping(game)


def own_verdict(battle):
    for side in battle.round.sides:
        while side.backlog:
            side.step()
    return battle.round.verdict()


async def battle(server, home, number, turns):
    rng, clients, proxies = random.Random(number), [], []
    async with turns, AsyncExitStack() as stack:
        for seat in (0, 1):
            proxies.append(await stack.enter_async_context(proxied(server.address, seed=number)))
            signing_in = connected(proxies[-1].address, home, f"Seat {seat} of {number}")
            clients += await stack.enter_async_context(signing_in)
        await seated(*clients, Terms("battle", {"first_to": 1, "pro": True}))

        async def cut():
            await clients[0].next(wire.BattleState)
            await asyncio.sleep(rng.uniform(0.2, 4))
            for proxy in rng.choice([proxies[:1], proxies[1:], proxies]):
                proxy.cut()

        async def play(client, pieces):
            while client.battle is None:
                await asyncio.sleep(0.01)
            return await play_battle(client, player(pieces))

        skills = rng.sample(range(16, 28), 2)  # two alike would draw for ever
        *states, _ = await asyncio.gather(*map(play, clients, skills), cut())
        recorded = [await client.next(wire.Recorded) for client in clients]
        return clients, states, recorded


@pytest.mark.long
@in_a_loop
async def test_both_clients_and_the_server_agree_on_fifty_battles(tmp_path):
    with serving(tmp_path / "server") as server:
        turns = asyncio.Semaphore(AT_ONCE)
        ends = await asyncio.gather(*(battle(server, tmp_path, n, turns) for n in range(BATTLES)))

    with_garbage = 0
    for clients, states, recorded in ends:
        assert any(isinstance(news, Lost) for client in clients for news in client.heard)
        assert recorded[0] == recorded[1]
        replay = recorded[0].replay
        lockstep = replays.verify(replay)
        for client, state in zip(clients, states, strict=True):
            verdict = own_verdict(client.battle)
            assert (state.why, state.winner, verdict) == ("", lockstep.winner, state.verdicts[-1])
            assert verdict.winner == lockstep.winner
            if state.round == 1:  # else the first was drawn, and a client keeps only the last
                entries = [side.entries for side in client.battle.round.sides]
                assert run_of(client.battle.setup, [(entries, verdict.steps)]) == replay.run
        with_garbage += "garbage/" in replay.run.inputs
    assert with_garbage >= BATTLES // 5
