"""Signing in: what is signed, and checking it."""

from collections.abc import Iterable
from contextlib import suppress

from solders.keypair import Keypair
from solders.pubkey import Pubkey
from solders.signature import Signature

from triptych.core.errors import BadValue, quoted
from triptych.online.rules_versions import NEWEST_RULES
from triptych.online.wire import VERSION, Challenge, Hello

# A Solana message that began with 0xFF would be of version 127, which is kept for off-chain text.
_PREFIX = b"\xfftriptych sign-in\n"


def text_to_sign(challenge: Challenge, host: str, name: str) -> bytes:
    """Return the bytes that a client signs.

    They name the host that was dialled, so a server cannot pass on another's challenge.
    """
    return _PREFIX + "\n".join((host, challenge.server, challenge.nonce, name)).encode()


def answer(challenge: Challenge, host: str, name: str, key: Keypair, kinds: Iterable[str]) -> Hello:
    """Sign a challenge, as a client that can show those kinds of room."""
    signature = key.sign_message(text_to_sign(challenge, host, name))
    return Hello(
        VERSION, str(key.pubkey()), name, host, str(signature), dict(NEWEST_RULES), tuple(kinds)
    )


def is_signed(challenge: Challenge, hello: Hello) -> bool:
    """Say whether a hello has its own key's signature on that challenge."""
    try:
        key, signature = Pubkey.from_string(hello.key), Signature.from_string(hello.signature)
    except ValueError:
        return False
    return signature.verify(key, text_to_sign(challenge, hello.host, hello.name))


def read_key(text: str) -> str:
    """Return a player's key as it is written on the wire. Raises BadValue."""
    with suppress(ValueError):
        if (key := Pubkey.from_string(text.strip())).is_on_curve():  # or nobody can sign for it
            return str(key)
    raise BadValue(f"{quoted(text, 50)} is not a player's key, which is at the top of their lobby")
