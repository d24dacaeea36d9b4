"""The order of the pieces."""

from triptych.core.rng import Rng
from triptych.stack.grid import KINDS

PREVIEWS = 5


class Bag:
    """Deals `opening` first, then shuffled bags of all seven pieces."""

    __slots__ = ("_dealt", "_kinds", "_rng")

    def __init__(self, state: int, opening: str = "") -> None:
        self._rng = Rng(state)
        self._kinds = opening
        self._dealt = 0
        self._refill()

    @property
    def previews(self) -> str:
        return self._kinds[self._dealt : self._dealt + PREVIEWS]

    def deal(self) -> str:
        kind = self._kinds[self._dealt]
        self._dealt += 1
        if len(self._kinds) - self._dealt < PREVIEWS:
            self._refill()
        return kind

    def copy(self) -> "Bag":
        twin = Bag.__new__(Bag)
        twin._rng, twin._kinds, twin._dealt = Rng(self._rng.state), self._kinds, self._dealt
        return twin

    def _refill(self) -> None:
        self._kinds = self._kinds[self._dealt :] + "".join(self._rng.shuffled(KINDS))
        self._dealt = 0
