"""The two hashes of a turn: the house's seal on the key, and the player's on their answer."""

import secrets
from collections.abc import Sequence
from hashlib import sha256

import msgspec
from solders.pubkey import Pubkey

NO_ANSWER = 255  # an index that is never right


def fresh_secret() -> bytes:
    """Return 32 random bytes, for a nonce or a salt."""
    return secrets.token_bytes(32)


def digest_of(text: str, options: Sequence[str], picture: bytes = b"") -> bytes:
    """Hash a question as it is shown: the JSON list of its text and options, then its picture."""
    return sha256(msgspec.json.encode([text, *options]) + picture).digest()


def seal_of(game: Pubkey, question: int, digest: bytes, right: int, salt: bytes) -> bytes:
    """Hash a question's digest and key, bound to one game and one question's number."""
    check_lengths(digest, salt)
    number = question.to_bytes(4, "little")
    return sha256(bytes(game) + number + digest + bytes([right]) + salt).digest()


def commitment_of(index: int, nonce: bytes) -> bytes:
    """Hash a player's answer with its nonce."""
    check_lengths(nonce)
    return sha256(bytes([index]) + nonce).digest()


def check_lengths(*values: bytes) -> None:
    """Raise ValueError unless each value is 32 bytes, the only length the program reads."""
    if any(len(value) != 32 for value in values):
        raise ValueError("a hash, a salt or a nonce is 32 bytes")
