"""Rate limits."""

import time
from collections import OrderedDict

from cachetools import LRUCache

_REMEMBERED = 10_000  # addresses, or codes


class TokenBucket:
    """A rate limit of so much a period, which may all be spent at once."""

    def __init__(self, amount: int, seconds: float = 1.0) -> None:
        self._amount, self._rate = amount, amount / seconds
        self._left, self._at = float(amount), time.monotonic()

    def spend(self, cost: int = 1) -> bool:
        """Spend that much and return True, or return False if too little is left."""
        now = time.monotonic()
        self._left, self._at = min(self._left + (now - self._at) * self._rate, self._amount), now
        if self._left < cost:
            return False
        self._left -= cost
        return True


class TokenBuckets:
    """A separate rate limit for each address on the network."""

    def __init__(self, amount: int, seconds: float = 1.0) -> None:
        self._size = amount, seconds
        self._by_address: OrderedDict[str, TokenBucket] = OrderedDict()

    def spend(self, address: str, cost: int = 1) -> bool:
        bucket = self._by_address.pop(address, None) or TokenBucket(*self._size)
        self._by_address[address] = bucket
        if len(self._by_address) > _REMEMBERED:
            self._by_address.popitem(last=False)
        return bucket.spend(cost)


class CodeGuesses:
    """A limit on how many different codes each address tries.

    A code that an address has tried before is free. So a class behind one address gets in with its
    own code, however hard one of them is guessing at others.
    """

    def __init__(self, codes_a_minute: int) -> None:
        self._new_codes = TokenBuckets(codes_a_minute, 60)
        self._tried = LRUCache[tuple[str, str], bool](_REMEMBERED)

    def allow(self, address: str, code: str, *, trusted: bool = False) -> bool:
        """Count a try, and say whether it is within the limit, as a `trusted` one always is."""
        if allowed := trusted or self._tried.get((address, code)) or self._new_codes.spend(address):
            self._tried[address, code] = True
        return allowed
