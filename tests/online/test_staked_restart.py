"""A server on an outside cluster, whose clock runs on while the server is down."""

import asyncio
import time
from contextlib import ExitStack, closing

import pytest
from solders.pubkey import Pubkey

from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import STAKED, answer, begin, move, until
from tests.support.public_cluster import PublicCluster, over_loopback
from triptych.chain.cluster import Cluster
from triptych.chain.node import Chain, Node
from triptych.chain.rpc import Rpc
from triptych.online import wire


@pytest.fixture
def public():
    with (
        closing(Chain(real_time=True)) as chain,
        over_loopback(public := PublicCluster(chain)) as url,
    ):
        public.flags = "--solana-rpc", url
        yield public


@in_a_loop
async def test_an_open_question_waits_for_its_player_after_a_restart(public, tmp_path):
    chain, cluster = public.chain, Cluster(Rpc(Node(public.chain)))
    with ExitStack() as stack:
        first = stack.enter_context(serving(tmp_path / "server", *public.flags))
        async with connected(first.address, tmp_path, "Fox", "Owl") as (x, o):
            code = await begin(x, o, STAKED)
            chain.pass_time(10)
            await move(x, "pick:0.0", o)
            game = Pubkey.from_string(x.view.game)
            first.kill()
        chain.pass_time(600)
        second = stack.enter_context(serving(first.home, *public.flags))
        await until(lambda: (now := cluster.look(game)[1]).question_is_held or now.turn == "O", 0.1)
        chain.pass_time(600)

        async with connected(second.address, tmp_path, "Fox") as (x,):
            view = (await x.ask(wire.Join(code), wire.DuelState)).view
            assert view.moves == ["pick:0.0"]
            assert view.answer_seconds > 20  # of an easy question's 30
            await answer(x)

    assert cluster.look(game)[1].rows == ("X..", "...", "...")


@in_a_loop
async def test_a_dry_faucet_behind_the_server_is_a_refusal(public, tmp_path):
    public.faucet = 429
    with serving(tmp_path / "server", *public.flags) as server:
        async with connected(server.address, tmp_path, "Fox") as (x,):
            refusal = await x.ask(wire.Create(STAKED), wire.Refusal)

    assert f"at {x.welcome.you.key}, and the faucet is dry" in refusal.text
    assert public.calls()["requestAirdrop"] == 1


@pytest.mark.long
@in_a_loop
async def test_an_idle_match_makes_one_call_in_five_seconds(public, tmp_path):
    with serving(tmp_path / "server", *public.flags) as server:
        async with connected(server.address, tmp_path, "Fox", "Owl") as (x, o):
            await begin(x, o, STAKED)
            await asyncio.sleep(6)
            began = time.monotonic()
            public.calls()
            await asyncio.sleep(10)

            assert 0 < public.calls().total() <= (time.monotonic() - began) / 5 + 1
