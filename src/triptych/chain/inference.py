"""Working out a match's latest moves from its account, when its transactions cannot be had in time.

The house looks at the account before it poses each question, so little can have happened since:
hints, the end of that round, rounds that lapsed, and a resignation. The account shows all of that
except which wrong answer was given, so here a wrong answer is told as no answer.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from triptych.chain.accounts import HINT_ORDER, GameAccount, Step
from triptych.duel.game import Game, pick
from triptych.duel.marks import MARKS, RIVAL, Cell, Mark
from triptych.duel.match import Match

_SLOTS = range(4)  # one for each direction of a shift
_ASKING = (Step.COMMITTING, Step.OPENING, Step.REVEALING)


class MatchState(NamedTuple):
    """The part of a match's state that its account also holds."""

    match: Match
    cell: Cell | None  # of the open question
    hints: frozenset[tuple[Mark, str]]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.match, game.asking.cell if game.asking else None, game.hints_used)

    @property
    def question(self) -> int:
        """The number of the open question, or else of the next."""
        return 1 + self.match.rounds + sum(hint == "skip" for _, hint in self.hints)

    def fits(self, account: GameAccount) -> bool:
        """Return whether the account shows this same state."""
        match, cell = self.match, account.cell if account.step in _ASKING else None
        return (
            (match.rounds + 1, match.rows, match.lapses)
            == (account.at.round, account.rows, account.lapses)
            and (match.end and match.end.ending, match.winner) == (account.ending, account.winner)
            and (self.cell, self.hints) == (cell, _hints_of(account))
        )


def moves_to(
    account: GameAccount, start: MatchState, is_sealed: Callable[[int], bool], right: int | None
) -> list[str] | None:
    """Return moves that lead from `start` to the account, or None if they cannot be known.

    `is_sealed` says whether the house has a question of that number, and `right` is the key to the
    one that is open at `start`.
    """
    if any(map(is_sealed, range(start.question + 1, account.at.question + 1))):
        return None
    if is_sealed(start.question) and not start.cell and start.match.rounds + 1 < account.at.round:
        return None  # the square that it was for has gone from the account

    def search(state: MatchState) -> list[str] | None:
        if state.fits(account):
            return []
        for move, after in _steps(state, account, right):
            if (rest := search(after)) is not None:
                return [move, *rest]
        return None

    return search(start)


def _steps(
    state: MatchState, account: GameAccount, right: int | None
) -> Iterator[tuple[str, MatchState]]:
    match, cell, hints = state
    rounds_behind = account.at.round - 1 - match.rounds
    bought = [hint for hint in HINT_ORDER if (match.turn, hint) in _hints_of(account) - hints]
    if match.over or rounds_behind < 0:
        return
    if cell and bought:  # Skip is last in their order, as it must be
        left_open = None if bought[0] == "skip" else cell
        yield f"hint:{bought[0]}", MatchState(match, left_open, hints | {(match.turn, bought[0])})
    elif rounds_behind:
        for after, move in _round_ends(match, cell, right).items():
            yield move, MatchState(after, None, hints)
    elif not cell and (bought or account.step in _ASKING):
        if account.cell in match.legal_cells():
            yield pick(account.cell), MatchState(match, account.cell, hints)
    elif account.ending == "resignation" and account.winner:
        loser = RIVAL[account.winner]
        yield f"resign:{loser}", MatchState(match.resign(loser), None, hints)


def _round_ends(match: Match, cell: Cell | None, right: int | None) -> dict[Match, str]:
    """Return each way that the round can end, with a move that ends it so."""
    ends = {match.time_out(slot): f"lapse@{slot}" for slot in _SLOTS}
    if cell:
        ends |= {match.play(cell, True, slot): f"answer:{right}@{slot}" for slot in _SLOTS}
        ends |= {match.play(cell, False, slot): f"late@{slot}" for slot in _SLOTS}
    return ends


def _hints_of(account: GameAccount) -> frozenset[tuple[Mark, str]]:
    seats = zip(MARKS, account.used_hints, strict=True)
    return frozenset((mark, hint) for mark, used in seats for hint in used)
