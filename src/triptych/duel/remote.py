"""The window's copy of a refereed match. It moves only when the chain or the server has."""

from collections.abc import Collection
from dataclasses import replace
from typing import Generic, TypeVar

from triptych.core.ticks import SECOND
from triptych.duel.events import Event
from triptych.duel.hints import HINTS, Hint
from triptych.duel.marks import MARKS, Mark
from triptych.duel.setup import Setup, questions_in
from triptych.duel.staked import StakedGame
from triptych.duel.view import DuelView

_DRIFT = 3 * SECOND // 2  # the chain tells time in whole seconds


View = TypeVar("View", bound=DuelView)


class RemoteDuel(StakedGame, Generic[View]):
    """A match that is played on a chain or a server, rebuilt from the views that it sends."""

    def __init__(self, view: View, sides: Collection[Mark] = MARKS) -> None:
        """Start from a first view. `sides` are the marks that are played at this screen."""
        super().__init__(Setup.from_run(view.run))
        self._sides = sides
        self.seen = 0  # moves
        self.follow(view)

    def follow(self, view: View) -> list[Event]:
        """Catch up with a newer view, its moves and its clocks, and return the new events."""
        self.view, events = view, []
        if len(view.moves) > self.seen:
            self._questions, self._offered = questions_in(view.run), frozenset(HINTS)
            if self.asking:  # which may now have its key, or its category
                self.asking = replace(self.asking, question=self.asked[-1])
            events = [event for move in view.moves[self.seen :] for event in self.tick([move])]
            self.seen = len(view.moves)
        self._offered = view.offered
        self.turn_began += _correction(view.turn_seconds, self.turn_ticks_left)
        if asking := self.asking:
            posed_at = asking.posed_at + _correction(view.answer_seconds, self.answer_ticks_left)
            self.asking = replace(asking, struck=view.struck, letter=view.letter, posed_at=posed_at)
        return events

    def plays_here(self, mark: Mark) -> bool:
        return mark in self._sides

    @property
    def claimable(self) -> bool:
        """Whether the side in turn has run past its limit, so that the turn can be claimed."""
        return self.view.turn_seconds < 0 and not self.over

    @property
    def awaits_receipt(self) -> bool:
        """Whether a staked match is over, and its transactions are still being read."""
        return self.over and bool(self.setup.stake) and self.view.receipt is None

    def _helps(self, hint: Hint) -> bool:
        return hint.id in self._offered


def _correction(seconds: int, ticks: int | None) -> int:
    """Return the ticks by which to move a clock, or 0 if it is close to the referee's."""
    error = 0 if ticks is None else seconds * SECOND - ticks
    return error if abs(error) > _DRIFT else 0
