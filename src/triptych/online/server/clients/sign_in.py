"""Signing a client in."""

import asyncio
import secrets
import socket
from contextlib import suppress

import msgspec

from triptych.chain.errors import ChainError
from triptych.chain.wallet import file_for, open_wallet
from triptych.core.errors import MALFORMED, BadValue, quoted
from triptych.core.names import check_name
from triptych.online import wire
from triptych.online.server.clients.connection import Connection
from triptych.online.server.services import Services
from triptych.online.signing import is_signed
from triptych.online.wire import Denied, Person


def malformed(error: Exception) -> Denied:
    """Return the refusal for something that is not a message."""
    return Denied("malformed", f"that is no message: {quoted(str(error), 120)}", fatal=True)


async def first_message(services: Services, connection: Connection) -> bytes | None:
    """Wait for a client's hello. Returns None if it went away, and raises Denied if it is slow."""
    seconds = services.config.caps.sign_in_seconds
    try:
        async with asyncio.timeout(seconds):
            return await connection.receive()
    except TimeoutError:
        raise Denied("stalled", f"signing in may take {seconds:g} seconds at most") from None


async def sign_in(services: Services, connection: Connection, reached_at: str) -> bool:
    """Challenge a client and check its answer. Returns False if it went away, and raises Denied.

    `reached_at` is our end of its socket.
    """
    challenge = wire.Challenge(wire.VERSION, services.id, secrets.token_hex(16))
    connection.send(challenge)
    if (data := await first_message(services, connection)) is None:
        return False
    try:
        version = msgspec.json.decode(data, type=wire.Versioned).protocol
        wire.check_version(client=version, server=wire.VERSION)
        hello = msgspec.json.decode(data, type=wire.Hello)
        name = " ".join(check_name(hello.name).split())
    except BadValue as error:
        raise Denied("sign_in", str(error)) from None
    except MALFORMED as error:
        raise malformed(error) from None
    if not is_signed(challenge, hello):
        raise Denied("sign_in", "the signature is not that key's, or not for this challenge")
    if hello.host not in _own_names(services, reached_at):
        raise Denied(
            "sign_in",
            f"the server does not know itself as {quoted(hello.host)}: use the address that its "
            "host sees, or have them start it with --public-url",
        )
    person = Person(hello.key, name)
    await asyncio.to_thread(services.players.admit, person)
    connection.is_host = await asyncio.to_thread(is_host, services, person)
    connection.person, connection.rules, connection.kinds = person, hello.rules, hello.kinds
    return True


def is_host(services: Services, person: Person) -> bool:
    """Say whether someone is an admin, or plays from the server's own data folder."""
    wallet = services.config.home / "wallets" / file_for(person.name)
    with suppress(ChainError):
        if wallet.exists() and str(open_wallet(wallet).pubkey()) == person.key:
            return True
    return person.key in services.config.admins


def _own_names(services: Services, reached_at: str) -> set[str]:
    machine, config = socket.gethostname().lower(), services.config
    short = machine.partition(".")[0]
    local = {reached_at.removeprefix("::ffff:"), machine, short, f"{short}.local", "localhost"}
    return local | {config.host.lower(), *(address.host for address in config.public)}
