"""The order of the pieces: three randomisers behind one queue."""

import copy
from abc import ABC, abstractmethod
from typing import Self

from triptych.core.rng import Rng
from triptych.stack.grid import KINDS

PREVIEWS = 5


class Dealer(ABC):
    """The queue of coming pieces: `opening` first, and then a subclass's random sequence.

    All of its state is immutable values, so a shallow copy is independent.
    """

    def __init__(self, state: int, opening: str = "") -> None:
        self._state = state
        self.deal_next(opening)

    @property
    def previews(self) -> str:
        return self._kinds[self._dealt : self._dealt + PREVIEWS]

    @property
    def drawn(self) -> str:
        """Every piece that is already settled: the previews, and perhaps more."""
        return self._kinds[self._dealt :]

    def deal(self) -> str:
        kind = self._kinds[self._dealt]
        self._dealt += 1
        if len(self._kinds) - self._dealt < PREVIEWS:
            self.deal_next(self.drawn)
        return kind

    def deal_next(self, kinds: str) -> None:
        """Deal `kinds` next, in place of what has been drawn already."""
        rng = Rng(self._state)
        while len(kinds) < PREVIEWS:
            kinds += self._draw(rng)
        self._kinds, self._dealt, self._state = kinds, 0, rng.state

    def copy(self) -> Self:
        return copy.copy(self)

    @abstractmethod
    def _draw(self, rng: Rng) -> str:
        """Return one or more further pieces."""


class Bag(Dealer):
    """The modern randomiser, which deals shuffled bags of all seven pieces."""

    def _draw(self, rng: Rng) -> str:
        return "".join(rng.shuffled(KINDS))


class Reroll(Dealer):
    """Classic's randomiser, which rolls among the seven pieces and a blank.

    After a blank or a repeat it rolls once more among the seven, and that roll stands.
    """

    _last = ""

    def _draw(self, rng: Rng) -> str:
        kind = (*KINDS, "")[rng.below(len(KINDS) + 1)]
        if kind in ("", self._last):
            kind = KINDS[rng.below(len(KINDS))]
        self._last = kind
        return kind


class Pool(Dealer):
    """The arcade randomiser, which draws from 35 slots and avoids the last four pieces.

    A slot that has been drawn is refilled with the piece that has been absent longest.
    """

    _DRAWS = 7
    _OPENERS = "IJLT"  # the others would force an overhang

    _slots = "".join(kind * 5 for kind in KINDS)
    _history = "SSZZ"  # oldest first
    _absent = "".join(KINDS)  # longest first
    _begun = False

    def _draw(self, rng: Rng) -> str:
        if not self._begun:
            self._begun = True
            return self._note(self._OPENERS[rng.below(len(self._OPENERS))])
        for draw in range(1, self._DRAWS + 1):
            slot = rng.below(len(self._slots))
            if self._slots[slot] not in self._history or draw == self._DRAWS:
                break
            self._overwrite(slot)
        kind = self._note(self._slots[slot])
        self._overwrite(slot)
        return kind

    def _note(self, kind: str) -> str:
        self._history = self._history[1:] + kind
        self._absent = self._absent.replace(kind, "") + kind
        return kind

    def _overwrite(self, slot: int) -> None:
        self._slots = self._slots[:slot] + self._absent[0] + self._slots[slot + 1 :]
