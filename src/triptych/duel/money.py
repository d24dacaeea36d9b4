"""Stakes, in lamports, as the on-chain program counts them."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.duel.events import Ended

SOL = 10**9
SMALLEST_STAKE, LARGEST_STAKE = SOL // 100, 10**6 * SOL
FEE_BASIS_POINTS = 250
POT_PERCENT = 20  # of a hint's price; the rest is the house's
HINT_PRICES: Mapping[str, int] = {  # in the program's order
    "eliminate": 2_000_000,
    "category": 1_000_000,
    "time": 3_000_000,
    "letter": 1_000_000,
    "skip": 5_000_000,
}


class Settlement(NamedTuple):
    """How a pot is paid out, in lamports: to X, to O and as the house's fee."""

    x: int
    o: int
    fee: int


def pot_of(stake: int, hints: Iterable[str]) -> int:
    """Return the pot: both stakes, and its share of the price of each hint that was bought."""
    return 2 * stake + sum(HINT_PRICES[hint] * POT_PERCENT // 100 for hint in hints)


def settlement(pot: int, end: Ended) -> Settlement:
    """Divide a pot by how the match ended. One that was called off pays no fee."""
    if end.ending == "abort":
        return Settlement(pot // 2, pot // 2, 0)
    prize = pot - pot * FEE_BASIS_POINTS // 10_000
    x, o = {"X": (prize, 0), "O": (0, prize), None: (prize // 2, prize // 2)}[end.winner]
    return Settlement(x, o, pot - x - o)


def stake_in(given: object) -> int:
    """Convert an amount of SOL, such as `0.01`, to lamports. Zero is no stake.

    Raises BadValue if it is not a stake that the program allows.
    """
    text = format(Decimal(str(given)), "f") if type(given) is float else str(given).strip()
    if re.fullmatch(r"[0-9]{1,7}(\.[0-9]{0,9})?|\.[0-9]{1,9}", text):
        lamports = int(Decimal(text) * SOL)
        if not lamports or SMALLEST_STAKE <= lamports <= LARGEST_STAKE:
            return lamports
    raise BadValue(f"stake cannot be {quoted(given)}; it is 0, or 0.01 to 1000000 SOL, to 9 places")


def sol_text(lamports: int, places: int = 9) -> str:
    """Format lamports as SOL, such as `0.0195`: cut at `places`, with no trailing zeros."""
    whole, part = divmod(abs(lamports), SOL)
    return f"{'−' * (lamports < 0)}{whole}.{f'{part:09}'[:places]}".rstrip("0").rstrip(".")
