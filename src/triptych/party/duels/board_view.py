"""Any of Duel's five boards, ready to draw."""

from triptych.duel import events, wording
from triptych.duel.grid import STEPS
from triptych.duel.marks import Cell, Mark
from triptych.duel.match import Match
from triptych.duel.nested import PLACES, Nested
from triptych.party.views import View


class SmallBoard(View, frozen=True):
    """One of Ultimate's nine boards."""

    owner: Mark | None
    closed: bool  # it is won or full
    playable: bool  # the next mark may go in it


class LastRound(View, frozen=True):
    """What the latest round did to the board."""

    mark: Mark
    cell: Cell | None  # where the square that was tried is now; None if the turn lapsed
    placed: bool
    shift: events.Direction | None  # every mark then moved one square this way
    grew: bool  # the board then grew to its present size


class BoardView(View, frozen=True):
    """A match's board. A cell is (row, column) from the top left, over all of Ultimate's 9x9."""

    rows: tuple[str, ...]  # in X, O and .
    turn: Mark | None  # None once the match is over
    rounds: int  # finished; `last` is to be animated when this goes up
    open: tuple[Cell, ...]  # the squares that the side in turn may play
    chosen: Cell | None  # the square whose question is being asked
    small_boards: tuple[SmallBoard, ...]  # row by row; only Ultimate has any
    last: LastRound | None
    line: tuple[Cell, ...]  # the three that won, which in Ultimate are places of small boards
    coming: str  # such as "Shifts in 2 rounds", or empty


def board_view(match: Match, chosen: Cell | None = None, *, stopped: bool = False) -> BoardView:
    """Return a match's board, with the square that is being played for, if there is one.

    A match that was `stopped` before its end has no more turns either.
    """
    over = match.over or stopped
    return BoardView(
        rows=match.rows,
        turn=None if over else match.turn,
        rounds=match.rounds,
        open=() if over else tuple(match.legal_cells()),
        chosen=chosen,
        small_boards=_small_boards(match, over),
        last=_last_round(match),
        line=(match.end and match.end.line) or (),
        coming="" if over else wording.coming(match),
    )


def _small_boards(match: Match, over: bool) -> tuple[SmallBoard, ...]:
    board = match.board
    if not isinstance(board, Nested):
        return ()
    playable = () if over else board.playable
    return tuple(
        SmallBoard(board.outer.at(place), place not in board.open_boards, place in playable)
        for place in PLACES
    )


def _last_round(match: Match) -> LastRound | None:
    first = match.events[0] if match.events else None
    if not isinstance(first, events.Marked | events.Missed | events.TimedOut):
        return None
    shift = next((e.direction for e in match.events if isinstance(e, events.Shifted)), None)
    grew = any(isinstance(event, events.Grew) for event in match.events)
    cell = None if isinstance(first, events.TimedOut) else first.cell
    if cell and shift:
        (down, across), size = STEPS[shift], match.board.size
        cell = (cell[0] + down) % size, (cell[1] + across) % size
    return LastRound(first.mark, cell, isinstance(first, events.Marked), shift, grew)
