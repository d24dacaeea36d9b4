"""A server with stakes off opens no chain until one is needed."""

import select
import socket

import httpx

from tests.support.browser import errors
from tests.support.online import connected, in_a_loop, serving
from tests.support.online_duels import STAKED, begin, configured, ending, move, turn, until
from triptych.online import wire


@in_a_loop
async def test_the_chain_is_opened_by_turning_stakes_on_and_then_by_a_stored_match(tmp_path):
    with serving(tmp_path, "--no-stakes") as server:
        async with connected(server.address, tmp_path, "Fox", "Owl") as (x, o):
            await begin(x, o)
            await move(x, "resign:X")
            await ending(x, o)
            for client in (x, o):
                await client.ask(wire.Leave(), wire.Left)
            call = {"jsonrpc": "2.0", "id": 1, "method": "getHealth"}
            reply = httpx.post(server.address.url("/rpc"), json=call, trust_env=False)
            assert reply.json()["text"] == "the host has turned stakes off"
            assert not list(tmp_path.glob("server/chain.db*"))

            async with configured(server, stakes=True):
                code = await begin(x, o, STAKED)  # neither has signed in again
                await turn(x, (1, 1), o)
        assert errors(server) == []

    with serving(tmp_path, "--no-stakes") as server:
        async with connected(server.address, tmp_path, "Owl") as (o,):
            o.send(wire.Join(code))
            await until(lambda: o.view)
            await move(o, "resign:O")
            await ending(o)
            assert o.view.receipt.payouts == (19_500_000, 0)
        assert errors(server) == []


def test_a_cluster_is_not_asked_anything(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as cluster:
        url = f"http://127.0.0.1:{cluster.getsockname()[1]}"
        with serving(tmp_path, "--no-stakes", "--solana-rpc", url) as server:
            assert httpx.get(server.address.url("/healthz"), trust_env=False).status_code == 200
        assert select.select([cluster], [], [], 0)[0] == []
