"""Several server processes that share one PostgreSQL and one cluster."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.support.command import PATIENCE, posix_only, refusal, triptych
from tests.support.online import connected, heaping, in_a_loop, play_battle, seated, serving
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
    move,
    overview,
    take_turns,
)
from triptych.online import wire
from triptych.online.client.messages import Lost
from triptych.online.terms import Terms
from triptych.runs import replay as replays


@pytest.fixture(scope="module")
def shared(new_database):
    return new_database("postgres")


@pytest.fixture(scope="module")
def first(shared, tmp_path_factory):
    """Its embedded chain is the others' cluster."""
    with serving(tmp_path_factory.mktemp("first"), database=shared) as running:
        yield running
        assert [line for line in running.log() if line["level"] == "error"] == []


def beside(first, shared, home):
    return serving(home, "--solana-rpc", first.address.url("/rpc"), database=shared)


@pytest.fixture(scope="module")
def second(first, shared, tmp_path_factory):
    with beside(first, shared, tmp_path_factory.mktemp("second")) as running:
        yield running
        assert [line for line in running.log() if line["level"] == "error"] == []


@asynccontextmanager
async def one_through_each(servers, home, names):
    async with (
        connected(servers[0].address, home, names[0]) as (one,),
        connected(servers[1].address, home, names[1]) as (other,),
    ):
        yield one, other


@in_a_loop
async def test_a_battle_s_code_works_at_either_process(first, second, tmp_path, names):
    async with one_through_each((first, second), tmp_path, names) as (fox, owl):
        await seated(fox, owl, Terms("battle", {"first_to": 1}))
        states = await asyncio.gather(play_battle(fox, heaping), play_battle(owl))
        assert [(state.winner, state.why) for state in states] == [(1, "")] * 2
        assert owl.online.link.address == first.address
        recorded = await owl.next(wire.Recorded)
    async with connected(second.address, tmp_path, names[1]) as (owl,):
        (finished,) = (await overview(owl)).finished
        assert (finished.replay, finished.change) == (recorded.id, 16)


@pytest.mark.parametrize("mode", ["battle", "blitz"])
@in_a_loop
async def test_quick_match_finds_a_rival_at_another_process(first, second, tmp_path, names, mode):
    async with one_through_each((second, first), tmp_path, names) as (fox, owl):
        waiting = await fox.ask(wire.Quick(mode), wire.InRoom)
        await overview(fox)  # by which time its room is in the directory
        assert waiting.room.code in [room.code for room in (await overview(owl)).rooms]
        found = await owl.ask(wire.Quick(mode), wire.InRoom)
        assert (found.room.code, found.seat) == (waiting.room.code, 1)
        for client in (owl, fox):
            await client.ask(wire.Leave(for_good=True), wire.Left)


@in_a_loop
async def test_quick_matches_asked_at_two_processes_at_once_meet(first, second, tmp_path, names):
    for mode in ("battle", "classic", "blitz", "shifting"):
        async with one_through_each((first, second), tmp_path, names) as both:
            places = await asyncio.gather(*(c.ask(wire.Quick(mode), wire.InRoom) for c in both))
            assert places[0].room.code == places[1].room.code
            for _, client in sorted(zip((-p.seat for p in places), both, strict=True)):
                await client.ask(wire.Leave(for_good=True), wire.Left)


@in_a_loop
async def test_quick_match_finds_a_rival_whom_a_room_s_creator_has_left(
    first, second, tmp_path, names
):
    async with (
        connected(first.address, tmp_path, names[2]) as (creator,),
        one_through_each((first, second), tmp_path, names) as (fox, owl),
    ):
        code = (await creator.ask(wire.Quick("battle"), wire.InRoom)).room.code
        await fox.ask(wire.Quick("battle"), wire.InRoom)
        await creator.ask(wire.Leave(), wire.Left)
        assert (await owl.ask(wire.Quick("battle"), wire.InRoom)).room.code == code


@in_a_loop
async def test_a_staked_duel_has_one_house_at_every_process(first, second, tmp_path, names):
    cluster = cluster_of(first)
    async with one_through_each((second, first), tmp_path, names) as (x, o):
        assert x.welcome.chain == o.welcome.chain
        fund(cluster, x, o)
        await begin(x, o, STAKED)
        await take_turns(x, o, (0, 0), (1, 0), (0, 1), (1, 1), (0, 2))
        await ending(x, o)
        assert gains(cluster, x, o) == [19_500_000 - STAKE - fees(turns=3), -STAKE - fees(turns=2)]


@posix_only
@in_a_loop
async def test_duels_are_taken_over_when_their_process_shuts_down(first, shared, tmp_path):
    cluster, names = cluster_of(first), ("Ash", "Elm", "Fir", "Oak")
    with beside(first, shared, tmp_path / "leaving") as leaving:
        async with (
            connected(leaving.address, tmp_path, *names[:2]) as xs,
            connected(first.address, tmp_path, *names[2:]) as os,
        ):
            fund(cluster, xs[1], os[1])
            for x, o, terms in zip(xs, os, (FREE, STAKED), strict=True):
                await begin(x, o, terms)
                await move(x, "pick:1.1", o)
            leaving.process.terminate()
            assert await asyncio.to_thread(leaving.process.wait, PATIENCE) == 0

            async def go_on(name, o):
                before = o.view
                await o.next(Lost)
                async with connected(first.address, tmp_path, name) as (x,):
                    (room,) = (await overview(x)).mine
                    await x.ask(wire.Join(room.code), wire.DuelState)
                    assert (x.view.moves, x.view.run) == (before.moves, before.run)
                    await answer(x, o)  # O goes back to where it first dialled by itself
                    await move(o, "resign:O")
                    assert replays.verify(await ending(x, o)).match.rows == ("...", ".X.", "...")

            await asyncio.gather(*map(go_on, names[:2], os))
    won = 19_500_000 - STAKE - fees(turns=1)
    assert gains(cluster, xs[1], os[1]) == [won, -STAKE - fees(others=1)]


@in_a_loop
async def test_a_process_on_another_chain_is_refused_and_changes_nothing(first, shared, tmp_path):
    flags = "--port", 0, "--database", shared, "--no-stakes"
    done = triptych("serve", *flags, env={"TRIPTYCH_HOME": str(tmp_path)})
    assert "another chain" in refusal(done, 1)
    async with connected(first.address, tmp_path, "Yew") as (client,):
        assert (await overview(client)).stakes
