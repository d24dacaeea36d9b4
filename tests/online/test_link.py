"""What a player is told when a join fails. Each server is a mock, and no name is looked up."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager, contextmanager, suppress

import pytest
from solders.keypair import Keypair
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.command import PATIENCE
from tests.support.online import in_a_loop
from triptych.online.client import link
from triptych.online.invitation import Address

HERE = "127.0.0.1"


async def failure(address):
    """All that a link says before it gives up."""
    told = []
    await asyncio.wait_for(link.ServerLink(address, "Fox", Keypair(), told.append).run(), PATIENCE)
    (refusal,) = told
    assert refusal.fatal
    assert refusal.text.isprintable()
    return refusal.text


@contextmanager
def closed_port():
    with socket.socket() as reserved:
        reserved.bind((HERE, 0))
        yield reserved.getsockname()[1]


@asynccontextmanager
async def answering(reply):
    """A server that sends those bytes and hangs up."""

    async def answer(reader, writer):
        await reader.read(65536)
        writer.write(reply)
        writer.close()

    async with await asyncio.start_server(answer, HERE, 0) as mock:
        yield Address(HERE, mock.sockets[0].getsockname()[1])


@asynccontextmanager
async def greeting(*texts):
    """A WebSocket server that says those things. It gives its address, and what it is sent."""
    heard = []

    async def greet(line):
        for text in texts:
            await line.send(text)
        with suppress(ConnectionClosed):
            heard.append(await line.recv())

    async with serve(greet, HERE, 0) as mock:
        yield Address(HERE, mock.sockets[0].getsockname()[1]), heard


@pytest.mark.parametrize(("protocol", "who"), [(2, "you must update"), (0, "host must update")])
@in_a_loop
async def test_a_mismatch_of_versions_says_who_must_update_and_signs_nothing(protocol, who):
    async with greeting(json.dumps({"protocol": protocol, "type": "new"})) as (address, heard):
        assert who in await failure(address)
    assert heard == []


@in_a_loop
async def test_a_closed_port_says_that_nobody_is_hosting():
    with closed_port() as port:
        assert f"nobody is hosting at {HERE}:{port}" in await failure(Address(HERE, port))


@in_a_loop
async def test_so_does_a_name_with_two_addresses_as_localhost_has(monkeypatch):
    with closed_port() as one, closed_port() as other:
        found = [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (HERE, port)) for port in (one, other)]
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
        assert "nobody is hosting at club.example" in await failure(Address("club.example"))


@in_a_loop
async def test_an_unknown_name_says_to_check_its_spelling(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    assert "club.example: check the spelling" in await failure(Address("club.example"))


@pytest.mark.parametrize(
    "reply", [b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", b"SSH-2.0-Mock\r\n", b""]
)
@in_a_loop
async def test_another_kind_of_server_is_said_not_to_be_triptych(reply):
    async with answering(reply) as address:
        assert "not Triptych" in await failure(address)


@in_a_loop
async def test_a_party_which_forbids_the_arcade_is_to_be_opened_in_a_browser():
    async with answering(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n") as address:
        assert "open its link in a browser" in await failure(address)


@pytest.mark.parametrize("text", ["hello", '{"type": "chat"}', '{"type": "left"}'])
@in_a_loop
async def test_so_is_another_programs_websocket(text):
    async with greeting(text) as (address, heard):
        assert "not Triptych" in await failure(address)
    assert heard == []


@in_a_loop
async def test_a_refusal_in_place_of_the_challenge_is_passed_on():
    full = {"type": "refusal", "cause": "full", "text": "no room at all", "fatal": True}
    async with greeting(json.dumps(full)) as (address, _):
        assert await failure(address) == "no room at all"


@in_a_loop
async def test_https_to_a_plain_server_says_so(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    async with answering(b"HTTP/1.1 400 Bad Request\r\n\r\n") as address:
        assert "https" in await failure(address._replace(secure=True))


@in_a_loop
async def test_silence_names_the_network_and_the_firewall(monkeypatch):
    monkeypatch.setattr(link, "_OPENING_SECONDS", 0.1)
    with socket.create_server((HERE, 0)) as silent:
        text = await failure(Address(HERE, silent.getsockname()[1]))
    assert "same network" in text
    assert "firewall" in text
