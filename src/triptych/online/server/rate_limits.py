"""Rate limits."""

import time
from collections import OrderedDict

_REMEMBERED = 10_000  # addresses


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
