"""The built program, and the addresses that belong to it."""

from collections.abc import Iterator
from hashlib import sha256
from importlib.resources import files
from itertools import count

from solders.pubkey import Pubkey

# Where the embedded chain has it. The program does not know its address, so it runs at any.
PROGRAM_ID = Pubkey(sha256(b"triptych duel").digest())
BUMP = 255


def program_bytes() -> bytes:
    return files("triptych.chain").joinpath("duel.sbpf").read_bytes()


def game_address(creator: Pubkey, number: int, program: Pubkey = PROGRAM_ID) -> Pubkey | None:
    """Return the address of a creator's match, or None if that number cannot be used.

    The program accepts only an address whose bump is 255.
    """
    seeds = [b"duel", bytes(creator), number.to_bytes(8, "little")]
    address, bump = Pubkey.find_program_address(seeds, program)
    return address if bump == BUMP else None


def game_addresses(
    creator: Pubkey, first: int = 0, program: Pubkey = PROGRAM_ID
) -> Iterator[tuple[int, Pubkey]]:
    """Yield each usable match number from `first` on, with its address. About half are."""
    for number in count(first):
        if address := game_address(creator, number, program):
            yield number, address
