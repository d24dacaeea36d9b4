"""A server that is killed, or told to stop, and started again on the same folder and port."""

import asyncio
from contextlib import ExitStack

from solders.pubkey import Pubkey

from tests.support.command import PATIENCE, posix_only
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import (
    FREE,
    STAKE,
    STAKED,
    answer,
    begin,
    cluster_of,
    ending,
    fees,
    fund,
    gains,
    key_to,
    move,
    overview,
    shown,
    take_turns,
    until,
)
from triptych.chain.accounts import Step
from triptych.chain.errors import Unreachable
from triptych.chain.player import Player
from triptych.online import wire
from triptych.online.client.messages import Lost
from triptych.runs import replay as replays


async def back(*clients):
    """By themselves, and with the match as it stood."""
    for client in clients:
        await client.next(Lost)
        await client.next(wire.Welcome)
        await client.next(wire.DuelState)


async def finish(x, o):
    """From X's second mark."""
    await take_turns(o, x, (1, 1), (0, 2))
    assert replays.verify(await ending(x, o)).match.rows == ("XXX", "OO.", "...")


async def with_a_question_open(x, o, crash, terms):
    await begin(x, o, terms)
    await take_turns(x, o, (0, 0), (1, 0))
    await move(x, "pick:0.1", o)
    before = x.view
    await crash()
    await back(x, o)
    assert (x.view.game, x.view.moves, x.view.run) == (before.game, before.moves, before.run)
    await answer(x, o)
    await finish(x, o)


async def between_commit_and_reveal(x, o, crash, cluster, held):
    await begin(x, o, STAKED)
    await take_turns(x, o, (0, 0), (1, 0))
    await move(x, "pick:0.1", o)
    held.add(game := Pubkey.from_string(x.view.game))
    x.send(wire.DuelMove(f"answer:{key_to(shown(x.view))}", 5))
    await until(lambda: cluster.look(game)[1].step in (Step.OPENING, Step.REVEALING), pause=0.1)
    await crash()
    account = cluster.look(game)[1]
    assert (account.pot, any(account.commitment)) == (2 * STAKE, True)
    held.clear()
    await until(lambda: len(x.view.moves) == len(o.view.moves) == 6)
    await finish(x, o)


async def before_anyone_has_joined(x, crash):
    place = await x.ask(wire.Create(STAKED), wire.InRoom, lambda place: place.ready[0])
    await x.ask(wire.Leave(), wire.Left)
    await crash()
    await x.next(wire.Welcome)
    assert [room.code for room in (await overview(x)).mine] == [place.room.code]
    await x.ask(wire.Join(place.room.code), wire.InRoom)
    await x.ask(wire.Leave(for_good=True), wire.Left, lambda left: not left.why)


@in_a_loop
async def test_a_killed_server_comes_back_with_each_match_and_its_pot(
    database, tmp_path, monkeypatch
):
    held, reveal = set(), Player.reveal

    def reveal_unless_held(player, game, account):
        if game in held:
            raise Unreachable("the line is down")
        reveal(player, game, account)

    monkeypatch.setattr(Player, "reveal", reveal_unless_held)
    with ExitStack() as stack:
        first = stack.enter_context(serving(tmp_path / "server", database=database))
        cluster, gate, servers = cluster_of(first), asyncio.Barrier(4), [first]

        async def crash():
            if await gate.wait() == 0:
                first.kill()
                again = serving(first.home, port=first.address.port, database=database)
                servers.append(await asyncio.to_thread(stack.enter_context, again))
            await gate.wait()

        async with connected(first.address, tmp_path, *"ABCDEFG") as (a, b, c, d, e, f, g):
            fund(cluster, c, d, e, f, g)
            await asyncio.gather(
                with_a_question_open(a, b, crash, FREE),
                with_a_question_open(c, d, crash, STAKED),
                between_commit_and_reveal(e, f, crash, cluster, held),
                before_anyone_has_joined(g, crash),
            )
            ratings = (await overview(a)).ratings["duel"]

        won, lost = 19_500_000 - STAKE - fees(turns=3), -STAKE - fees(turns=2)
        assert gains(cluster, c, d, e, f, g) == [won, lost, won, lost, -fees(others=1)]
        assert c.view.receipt.problems == e.view.receipt.problems == 0
        assert (
            sorted((row.rating, row.played) for row in ratings) == [(1484, 1)] * 3 + [(1516, 1)] * 3
        )
        assert [line for s in servers for line in s.log() if line["level"] == "error"] == []


@posix_only
@in_a_loop
async def test_a_server_told_to_stop_says_so_and_keeps_its_duels(tmp_path):
    with serving(tmp_path / "server") as first:
        async with connected(first.address, tmp_path, "Fox", "Owl") as (x, o):
            await begin(x, o)
            await take_turns(x, o, (0, 0), (1, 0), (0, 1))
            first.process.terminate()
            assert await asyncio.to_thread(first.process.wait, PATIENCE) == 0
            assert first.log()[-1]["event"] == "stopped"
            assert [line for line in first.log() if line["level"] == "error"] == []
            with serving(first.home, port=first.address.port):
                await back(x, o)
                await finish(x, o)
                for client in (x, o):
                    told = [news.why for news in client.heard if isinstance(news, Lost)]
                    assert told == ["the server has shut down"]
