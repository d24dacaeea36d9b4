"""A malformed, oversized, flooding or stalled client is told why and closed, and harms no room."""

import asyncio
import json
import random

import pytest

from tests.support.browser import browsing, errors, host_key
from tests.support.online import connected, heaping, in_a_loop, play_battle, seated, serving
from triptych.online import wire
from triptych.online.terms import Terms

KB = 1024
LOOK = {"type": "look"}
BATCH = {"type": "batch", "battle": 0, "round": 0, "start": 0, "end": 0}
BATTLE = {"mode": "battle", "options": {"first_to": 1, "pro": False}, "rated": True}
REQUESTS = [
    LOOK,
    BATCH | {"entries": [[0, ["+left"]]]},
    {"type": "create", "terms": BATTLE},
    {"type": "create", "terms": {"mode": "classic", "options": {"stake": "0"}, "listed": False}},
    {"type": "quick", "mode": "none"},
    {"type": "join", "code": "BCDFG", "watch": False},
    {"type": "leave", "for_good": True},
    {"type": "ready", "terms": BATTLE, "handling": {"das": 10}},
    {"type": "here"},
    {"type": "move", "text": "resign:X", "seen": 0},
    {"type": "nudge"},
    {"type": "cosign", "blockhash": "1" * 32},
    {"type": "ask_seed", "mode": "sprint", "options": {"goal": 40}},
    {"type": "ask_board", "mode": "sprint", "options": {"goal": 40}},
    {"type": "configure", "packs": ["builtin"], "stakes": True},
    {"type": "remove", "key": "nobody", "removed": False},
]
# As JSON's own text, since Python would not write them all.
ODD_TEXTS = ['"\\u0000"', '"a\\u0000b"', '"\\ud800"', '""', f'"{"é" * 256}"', '"\\n%s\'"']
ODD_VALUES = [
    "null", "1.5", "-1", "1e999", "NaN", str(2**31), str(2**64), "9" * 4000, "9" * 5000, "[]",
    "[[]]", "{}", '{"\\u0000": 1}', '{"\\udfff": 1}', "[" * 3000 + "]" * 3000, f'"{"x" * 9000}"',
]  # fmt: skip


def spoilt(message, rng):
    """For each value in it but its type, the message with an odd string and an odd value there."""

    def marked(value):
        yield "<odd>"
        if isinstance(value, dict):
            for key in (key for key in value if key != "type"):
                yield from (value | {key: inner} for inner in marked(value[key]))
        elif isinstance(value, list):
            for at, item in enumerate(value):
                yield from ([*value[:at], inner, *value[at + 1 :]] for inner in marked(item))

    for template in marked(message):
        for odd in (ODD_TEXTS[1], rng.choice(ODD_TEXTS), rng.choice(ODD_VALUES)):
            yield json.dumps(template).replace('"<odd>"', odd)


def padded(size):
    return json.dumps(LOOK).ljust(size)


@in_a_loop
async def test_no_odd_value_in_any_request_is_an_error_of_the_servers(server, names):
    key = host_key(server, names[0])  # so that the host's requests are read too
    rng, closed = random.Random(7), 0
    texts = [text for request in REQUESTS for text in spoilt(request, rng)]
    async with browsing(server, names[0], key=key) as browser:
        room = (await browser.ask({"type": "create", "terms": BATTLE}))["room"]
    while texts:
        async with browsing(server, names[0], key=key) as browser:
            for _ in range(min(8, len(texts))):  # well short of a flood
                if '"ready"' in (text := texts.pop()):
                    await browser.ask({"type": "join", "code": room["code"]}, "in_room")
                await browser.send(text)
                await browser.send({"type": "ask_board", "mode": "blitz"})
                while (reply := await browser.next()).get("mode") != "blitz":
                    assert reply.get("text", "").isprintable(), text[:200]
                    if reply.get("fatal"):
                        break
                if reply.get("fatal"):
                    assert reply["cause"] == "malformed", (text[:200], reply)
                    assert await browser.next() is None
                    closed += 1
                    break
    assert closed > 50
    assert errors(server) == []


@in_a_loop
async def test_no_odd_value_in_a_hello_is_an_error_of_the_servers(server, names):
    async with browsing(server) as first:
        hello = first.hello(names[0])
    strange = [hello | {field: "é" * size} for field in ("key", "signature") for size in (20, 44)]
    for text in (*spoilt(hello, random.Random(7)), *strange):
        async with browsing(server) as browser:
            refusal = await browser.ask(text)
            assert refusal["cause"] in ("malformed", "sign_in", "version"), refusal
            assert await browser.next() is None
    assert errors(server) == []


@in_a_loop
async def test_what_is_no_request_is_refused_as_malformed(server, names):
    key = None
    for text in ("", "look", "[]", '{"type": "look"', '{"type": "welcome"}', '{"type": "join"}'):
        async with browsing(server, names[0], key=key) as browser:
            key = browser.key
            await browser.send(text)
            await browser.dismissal("malformed")
    assert errors(server) == []


@in_a_loop
async def test_text_that_is_not_utf_8_is_closed_as_rfc_6455_says(server):
    for text in (b"\xff\xfe", b'{"type": "quick", "mode": "\xed\xa0\x80"}'):
        async with browsing(server) as browser:
            await browser.send(text)
            assert (await browser.next(), browser.line.close_code) == (None, 1007)
        async with browsing(server) as browser:
            await browser.line.send(text)  # in a binary frame
            await browser.dismissal("malformed")
    assert errors(server) == []


@in_a_loop
async def test_a_message_is_64_kb_at_most(server, names):
    async with browsing(server, names[0]) as browser:
        assert (await browser.ask(padded(64 * KB)))["type"] == "overview"
        await browser.send(padded(64 * KB + 1))
        assert "64 KB" in await browser.dismissal("too_large")
    async with browsing(server) as stranger:
        await stranger.send("é" * (32 * KB + 1))  # it is bytes that count
        assert "64 KB" in await stranger.dismissal("too_large")


@in_a_loop
async def test_a_far_larger_one_is_refused_before_it_has_come(server):
    async with browsing(server) as browser:
        browser.line.transport.write(b"\x81\xff" + (2**30).to_bytes(8) + bytes(4))  # a header
        assert await browser.next() is None
        assert browser.line.close_code == 1009  # WebSocket's own "message too big"


@in_a_loop
async def test_the_limit_is_200_messages_a_second(server, names):
    async with browsing(server, names[0]) as browser:
        for _ in range(190):
            await browser.send(BATCH)
        assert (await browser.ask(LOOK))["type"] == "overview"
        for _ in range(1000):
            await browser.send(BATCH)
        assert "200 messages a second" in await browser.dismissal("flooding")


@in_a_loop
async def test_requests_past_forty_a_second_are_refused_and_the_client_can_stay(server, names):
    async with browsing(server, names[0]) as browser:
        for _ in range(150):
            await browser.send({"type": "nudge"})
        refusal = await browser.ask({"type": "nudge"})
        assert (refusal["cause"], refusal["fatal"]) == ("busy", False)
        await asyncio.sleep(0.2)
        assert await browser.ask(LOOK, "overview")


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    caps = {"sign_in_seconds": 1, "unsent_bytes": 16 * KB}
    with serving(tmp_path_factory.mktemp("impatient"), caps=caps) as running:
        yield running
        assert errors(running) == []


async def stall(server, browser):
    """Ask for long replies and read none, until the server has given up on it."""
    browser.line.transport.pause_reading()
    key = str(browser.key.pubkey())
    for _ in range(600):
        if any(line.get("key") == key and "cause" in line for line in server.log()):
            return
        await browser.send(LOOK)
        await asyncio.sleep(1 / 30)
    raise AssertionError("it was never dismissed")


async def malformed(server):
    async with browsing(server, "Malformed") as browser:
        await browser.send("{")
        await browser.dismissal("malformed")


async def oversized(server):
    async with browsing(server, "Oversized") as browser:
        await browser.send(padded(200 * KB))
        await browser.dismissal("too_large")


async def flooding(server):
    async with browsing(server, "Flooding") as browser:
        for _ in range(1000):
            await browser.send(LOOK)
        await browser.dismissal("flooding")


async def silent_at_sign_in(server):
    async with browsing(server) as browser:
        assert "signing in" in await browser.dismissal("stalled")


async def silent_before_asking(server):
    reader, writer = await asyncio.open_connection(server.address.host, server.address.port)
    writer.write(b"GET /pl")
    assert await asyncio.wait_for(reader.read(), 15) == b""
    writer.close()


async def silent_before_asking_again(server):
    reader, writer = await asyncio.open_connection(server.address.host, server.address.port)
    writer.write(b"GET /replays/none HTTP/1.1\r\nHost: x\r\n\r\n")
    await reader.readuntil(b"}")
    writer.write(b"GET /pl")
    assert await asyncio.wait_for(reader.read(), 15) == b""
    writer.close()


async def stalled_for_a_while(server):
    async with browsing(server, "Slow", narrow=True) as browser:
        await stall(server, browser)
        browser.line.transport.resume_reading()
        assert "stopped reading" in await browser.dismissal("stalled")


async def stalled_for_good(server):
    async with browsing(server, "Deaf", narrow=True) as browser:
        await stall(server, browser)
        async with asyncio.timeout(15):  # once the server has let go, a write finds that out
            while not browser.line.transport.is_closing():
                await browser.send(BATCH)
                await asyncio.sleep(0.05)


@in_a_loop
async def test_each_kind_is_closed_while_a_battle_goes_on_unharmed(impatient, tmp_path):
    async with connected(impatient.address, tmp_path, "Fox", "Owl", "Hare") as (fox, owl, hare):
        for _ in range(20):  # which make an overview long
            await hare.ask(wire.Create(Terms("classic", listed=True)), wire.InRoom)
        await seated(fox, owl, Terms("battle", {"first_to": 1}))
        kinds = (
            malformed, oversized, flooding, silent_at_sign_in, silent_before_asking,
            silent_before_asking_again, stalled_for_a_while, stalled_for_good,
        )  # fmt: skip
        await owl.next(wire.BattleState)
        lost, won, *_ = await asyncio.gather(
            play_battle(fox, heaping), play_battle(owl), *(kind(impatient) for kind in kinds)
        )
    assert (lost.winner, lost.why, lost.verdicts) == (1, "", won.verdicts)
    for client in (fox, owl):
        assert not any(isinstance(message, wire.Refusal) for message in client.heard)
        assert not any(getattr(message, "absent", None) for message in client.heard)
