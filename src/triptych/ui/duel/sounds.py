"""What each event of a match sounds like."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from triptych.core.ticks import SECOND
from triptych.duel import Game
from triptych.duel import events as ev
from triptych.duel.marks import RIVAL
from triptych.ui.duel.card import HURRY, ticks_to_answer
from triptych.ui.duel.panels import has_turn_clock

_LONGEST_STREAK = 5


def at_once(game: Game, events: Iterable[ev.Event]) -> Iterator[str]:
    """Yield the sounds of the card and the clocks, which play as soon as their events come."""
    for event in events:
        match event:
            case ev.Posed():
                yield "duel_pick"
            case ev.Hinted():
                yield "duel_hint"
            case ev.Judged(correct=True):
                own = (v.correct for v in reversed(game.verdicts) if v.asking.mark == event.mark)
                streak = min(sum(takewhile(bool, own)), _LONGEST_STREAK)
                yield f"duel_streak_{streak}" if streak > 1 else "duel_right"
            case ev.Judged(late=False):
                yield "duel_wrong"
            case ev.Judged() | ev.TimedOut():
                yield "duel_late"
    left = game.turn_ticks_left if has_turn_clock(game) and not game.asking else None
    left = left or ticks_to_answer(game)
    if left and left <= HURRY and left % SECOND == 0:
        yield "duel_tick"


def as_shown(game: Game, begun: Iterable[ev.Event]) -> Iterator[str]:
    """Yield the sounds of the board, for the events whose movement has just `begun`."""
    for event in begun:
        match event:
            case ev.Marked():
                yield f"duel_mark_{event.mark.lower()}"
            case ev.Shifted():
                yield "duel_shift"
            case ev.Grew():
                yield "duel_grow"
            case ev.Closed(owner=owner) if owner:
                yield "duel_claim"
            case ev.Ended(winner=None):
                yield "duel_draw"
            case ev.Ended(winner=winner) if winner:
                lost = game.plays_here(RIVAL[winner]) and not game.plays_here(winner)
                yield "duel_lose" if lost else "duel_win"
