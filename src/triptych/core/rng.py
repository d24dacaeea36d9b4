"""A small seeded generator that gives the same numbers on every platform."""

from collections.abc import Sequence
from typing import TypeVar

from triptych.core.errors import BadValue, quoted

T = TypeVar("T")

MAX_SEED = (1 << 64) - 1
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def check_seed(seed: int) -> int:
    """Return `seed` if it is a whole number that fits in 64 bits, or raise BadValue."""
    if type(seed) is not int or not 0 <= seed <= MAX_SEED:
        raise BadValue(f"the seed must be a whole number from 0 to {MAX_SEED}, not {quoted(seed)}")
    return seed


class Rng:
    """The SplitMix64 generator. Its state is one integer, so `Rng(rng.state)` is a copy."""

    __slots__ = ("state",)

    def __init__(self, state: int) -> None:
        self.state = state

    def next64(self) -> int:
        self.state = z = (self.state + _GOLDEN_GAMMA) & MAX_SEED
        z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & MAX_SEED
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & MAX_SEED
        return z ^ z >> 31

    def below(self, limit: int) -> int:
        """Return a number in range(limit). The bias is under limit / 2**64."""
        return self.next64() * limit >> 64

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Return `count` of the items, or all if there are fewer, in a random order."""
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in range(min(count, len(rest)))]

    def shuffled(self, items: tuple[T, ...]) -> list[T]:
        """Return the items in a random order, using a single draw.

        That draw's digits make every choice, so it is fair only for a dozen items at most.
        """
        rest, draw = list(items), self.next64()
        order = []
        for left in range(len(items), 0, -1):
            draw, index = divmod(draw, left)
            order.append(rest.pop(index))
        return order


def nth_draw(seed: int, index: int) -> int:
    """Return the number that `Rng(seed)` gives after `index` draws, without making them."""
    return Rng((seed + index * _GOLDEN_GAMMA) & MAX_SEED).next64()
