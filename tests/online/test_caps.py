"""Past each of a server's caps comes a refusal that names it, and a place that is freed is had."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest
from solders.keypair import Keypair

from tests.support.browser import browsing, errors, until
from tests.support.online import in_a_loop, serving
from tests.support.runs import topped_out
from triptych.runs import replay as replays

CAPS = {
    "connections": 5, "connections_an_address": 4, "rooms": 3, "rooms_a_player": 2,
    "spectators": 1, "verifications": 1, "gifts_an_hour": 2, "calls_a_second": 100,
}  # fmt: skip
SOL = 10**9
BATTLE, DUEL = ({"type": "create", "terms": {"mode": mode}} for mode in ("battle", "classic"))
LEAVE = {"type": "leave", "for_good": True}
BY_PROXY = "192.0.2.7"  # only ever named in a header, as a proxy in front of the server would


@pytest.fixture(scope="module")
def capped(new_database, database_kind, tmp_path_factory):
    home, database = tmp_path_factory.mktemp("capped"), new_database(database_kind)
    with (
        serving(home, database=database, caps=CAPS) as running,
        httpx.Client(base_url=running.address.url(), trust_env=False) as running.http,
    ):
        yield running
        assert errors(running) == []


async def settled(server, **counts):
    await until(lambda: counts.items() <= server.http.get("/healthz").json().items())


def call(method, *params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


@in_a_loop
async def test_connections_are_capped_in_all_and_from_one_address(capped, names):
    async def turned_away(**how):
        async with browsing(capped, **how) as browser:
            assert (browser.challenge["cause"], await browser.next()) == ("full", None)
            return browser.challenge["text"]

    await settled(capped, connections=0)
    async with AsyncExitStack() as stack:
        held = [await stack.enter_async_context(browsing(capped)) for _ in range(4)]
        assert "from your address" in await turned_away()
        await stack.enter_async_context(browsing(capped, names[0], forwarded_for=BY_PROXY))
        assert "all the players" in await turned_away(forwarded_for=BY_PROXY)
        await held[0].line.close()
        await settled(capped, connections=4)
        await stack.enter_async_context(browsing(capped, names[1]))
    await settled(capped, connections=0)


@in_a_loop
async def test_rooms_are_capped_in_all_and_for_one_player(capped, names):
    await settled(capped, rooms=0)
    async with browsing(capped, names[0]) as fox, browsing(capped, names[1]) as owl:
        codes = [(await fox.ask(DUEL, "in_room"))["room"]["code"]]
        await fox.ask({"type": "leave"}, "left")
        codes += [(await fox.ask(DUEL, "in_room"))["room"]["code"]]
        refusal = await fox.ask(DUEL, "refusal")
        assert (refusal["cause"], refusal["fatal"]) == ("full", False)
        assert "2 matches" in refusal["text"]
        await owl.ask(BATTLE, "in_room")
        async with browsing(capped, names[2]) as hare:
            for request in (BATTLE, {"type": "quick", "mode": "battle"}):
                assert "all the rooms" in (await hare.ask(request))["text"]
            await owl.ask(LEAVE, "left")
            await settled(capped, rooms=2)
            assert (await hare.ask(BATTLE))["type"] == "in_room"
            await hare.ask(LEAVE, "left")
        for code in codes:
            await fox.send({"type": "join", "code": code})
            await fox.ask(LEAVE, "left")
    await settled(capped, rooms=0)


@in_a_loop
async def test_spectators_are_capped_and_do_not_keep_a_player_out(capped, names):
    await settled(capped, connections=0)
    async with AsyncExitStack() as stack:
        fox, owl, hare, wren = [await stack.enter_async_context(browsing(capped, n)) for n in names]
        join = {"type": "join", "code": (await fox.ask(BATTLE))["room"]["code"]}
        assert (await hare.ask(join | {"watch": True}))["seat"] is None
        assert (await owl.ask(join))["seat"] == 1
        refusal = await wren.ask(join)
        assert (refusal["cause"], "spectators" in refusal["text"]) == ("full", True)
        await hare.ask(LEAVE, "left")
        assert (await wren.ask(join))["watching"] == 1
        for player in (fox, owl):
            await player.ask(LEAVE, "left")


def test_the_faucet_is_capped_in_size_and_in_gifts_to_an_address(capped):
    key = str(Keypair().pubkey())

    def rpc(body, **how):
        return capped.http.post("/rpc", json=body, **how).json()

    assert "SOL at most" in rpc(call("requestAirdrop", key, 1000 * SOL))["error"]["message"]
    for lamports in (SOL, 2 * SOL):
        assert "result" in rpc(call("requestAirdrop", key, lamports))
    third = call("requestAirdrop", key, 4 * SOL)
    for body in (third, [call("getHealth"), third]):
        assert "faucet" in rpc(body)["error"]["message"]
    assert rpc(call("getBalance", key))["result"]["value"] == 3 * SOL
    assert "result" in rpc(third, headers={"X-Forwarded-For": BY_PROXY})


def test_calls_to_the_chain_and_for_replays_are_capped_for_an_address(capped):
    other = {"X-Forwarded-For": "192.0.2.8"}
    batch = capped.http.post("/rpc", json=[call("getHealth")] * 101, headers=other).json()
    assert batch["error"]["code"] == 429
    statuses = (capped.http.get("/replays/none", headers=other).status_code for _ in range(200))
    assert next(status for status in statuses if status != 404) == 429
    assert capped.http.get("/replays/none").status_code == 404


@in_a_loop
async def test_verifications_are_capped_and_one_that_is_turned_away_keeps_its_ticket(capped, names):
    async with browsing(capped, names[0]) as fox:
        slow, seeded = [await fox.ask({"type": "ask_seed", "mode": "blitz"}) for _ in range(2)]
    file = replays.encode(topped_out("blitz", seeded["seed"]))

    async def post_until_not(status, body):
        for _ in range(100):
            reply = capped.http.post(f"/runs/{seeded['ticket']}", content=body)
            if reply.status_code != status:
                break
            await asyncio.sleep(0.1)
        return reply

    _, upload = await asyncio.open_connection(capped.address.host, capped.address.port)
    head = f"POST /runs/{slow['ticket']} HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n"
    upload.write(head.encode())
    await asyncio.sleep(0.2)
    busy = await post_until_not(422, b"rubbish")
    assert (busy.status_code, busy.json()["cause"]) == (503, "busy")
    upload.close()
    assert (await post_until_not(503, file)).json()["rank"] == 1
