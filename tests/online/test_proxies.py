"""The socket, HTTP and the chain's RPC all take the same proxy, and trust the same certificates.

The mock proxy leads every name to one server on loopback, so no name is looked up.
"""

import asyncio
import os
import socket
import ssl
from contextlib import asynccontextmanager, suppress

import pytest
import trustme
from solders.keypair import Keypair

from tests.support.command import PATIENCE
from tests.support.online import in_a_loop, serving
from triptych.chain.errors import ChainError
from triptych.chain.rpc import Rpc, over_http
from triptych.online import wire
from triptych.online.client.link import ServerLink
from triptych.online.client.messages import Fetch
from triptych.online.client.online_client import OnlineClient
from triptych.online.invitation import Address

HERE, NAME = "127.0.0.1", "club.example"
CLUB = Address(NAME, 443, secure=True)
SCHOOL = trustme.CA()


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """Where the server behind the name really listens."""
    with socket.create_server((HERE, 0)) as spare:
        port = spare.getsockname()[1]
    with serving(tmp_path_factory.mktemp("club"), "--public-url", CLUB.url(), port=port):
        yield Address(HERE, port)


@pytest.fixture(autouse=True)
def school_computer(monkeypatch, tmp_path):
    """It has no proxy yet, and its system trusts the school's own authority."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    SCHOOL.cert_pem.write_to_path(tmp_path / "school.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "school.pem"))


def certified(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(NAME, HERE).configure_cert(context)
    return context


async def socks5(reader, writer):
    """RFC 1928, with no password. It gives the name that was asked for."""
    _, methods = await reader.readexactly(2)
    await reader.readexactly(methods)
    writer.write(b"\x05\x00")
    *_, length = await reader.readexactly(5)
    name = await reader.readexactly(length + 2)
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return name[:-2].decode()


async def http_connect(reader, writer):
    request = await reader.readuntil(b"\r\n\r\n")
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return request.split()[1].decode().removesuffix(":443")


@asynccontextmanager
async def forwarding(port, greet=None, tls=None):
    """A listener that passes all on to `port`. It gives its own, and what `greet` returned."""
    asked = []

    async def pour(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        if greet:
            asked.append(await greet(reader, writer))
        far_reader, far_writer = await asyncio.open_connection(HERE, port)
        with suppress(asyncio.CancelledError):  # the test has ended
            await asyncio.gather(pour(reader, far_writer), pour(far_reader, writer))

    listener = await asyncio.start_server(forward, HERE, 0, ssl=tls)
    try:
        yield listener.sockets[0].getsockname()[1], asked
    finally:
        listener.close()


@asynccontextmanager
async def proxy_to(club, greet, authority=SCHOOL, tls=None):
    async with (
        forwarding(club.port, tls=certified(authority)) as (front, _),
        forwarding(front, greet, tls) as proxy,
    ):
        yield proxy


async def first_failure(address):
    told = []
    await asyncio.wait_for(ServerLink(address, "Fox", Keypair(), told.append).run(), PATIENCE)
    return told[0].text


def genesis(url):
    return asyncio.to_thread(lambda: Rpc(over_http(url)).genesis())


@pytest.mark.parametrize(
    ("variable", "scheme", "greet"),
    [
        ("ALL_PROXY", "socks5://", socks5),
        ("all_proxy", "socks://", socks5),
        ("https_proxy", "socks5h://", socks5),
        ("socks_proxy", "", socks5),
        ("HTTPS_PROXY", "http://", http_connect),
        ("https_proxy", "", http_connect),
        ("https_proxy", "https://", http_connect),
    ],
)
@in_a_loop
async def test_all_three_go_through_the_proxy(club, tmp_path, monkeypatch, variable, scheme, greet):
    tls = certified(SCHOOL) if scheme == "https://" else None
    async with proxy_to(club, greet, tls=tls) as (port, asked):
        monkeypatch.setenv(variable, f"{scheme}{HERE}:{port}")
        news = asyncio.Queue()
        client = OnlineClient(tmp_path, CLUB, f"Fox {port}", news.put_nowait)
        running = asyncio.create_task(client.run())
        async with asyncio.timeout(PATIENCE):
            welcome = await news.get()
            assert isinstance(welcome, wire.Welcome), welcome
            by_socket = len(asked)
            client.order(Fetch("nothing"))
            while not isinstance(reply := await news.get(), wire.Refusal):
                pass
            assert await genesis(CLUB.url("/rpc")) == welcome.chain.genesis
        running.cancel()

    assert "replay" in reply.text  # the server's own word on it
    assert (by_socket, set(asked), len(asked) >= 3) == (1, {NAME}, True)


@in_a_loop
async def test_a_certificate_that_the_system_does_not_trust_is_refused(club, monkeypatch):
    async with proxy_to(club, socks5, authority=trustme.CA()) as (port, _):
        monkeypatch.setenv("all_proxy", f"socks5://{HERE}:{port}")

        assert "no certificate that can be trusted" in await first_failure(CLUB)
        with pytest.raises(ChainError, match="cannot be reached"):
            await genesis(CLUB.url("/rpc"))


@in_a_loop
async def test_a_cluster_on_this_computer_is_not_asked_through_the_proxy(club, monkeypatch):
    async with proxy_to(club, socks5) as (port, asked):
        monkeypatch.setenv("all_proxy", f"socks5://{HERE}:{port}")

        assert await genesis(club.url("/rpc"))
    assert asked == []


@pytest.mark.parametrize("setting", [f"socks4://fox:secret@{HERE}:1", f"socks5://{HERE}:secret"])
@in_a_loop
async def test_a_proxy_that_cannot_be_used_is_named_without_its_password(monkeypatch, setting):
    monkeypatch.setenv("all_proxy", setting)
    with pytest.raises(ChainError) as refusal:
        await genesis(CLUB.url("/rpc"))

    for text in (str(refusal.value), await first_failure(CLUB)):
        assert "proxy setting cannot be used" in text
        assert "secret" not in text


@in_a_loop
async def test_a_proxy_that_talks_nonsense_is_blamed(club, monkeypatch):
    async def nonsense(reader, writer):
        writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    async with proxy_to(club, nonsense) as (port, _):
        monkeypatch.setenv("all_proxy", f"socks5://{HERE}:{port}")

        assert "proxy did not reach" in await first_failure(CLUB)
        with pytest.raises(ChainError, match="cannot be reached"):
            await genesis(CLUB.url("/rpc"))
