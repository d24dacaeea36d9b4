"""What the computer's search is told about a match."""

import msgspec

from triptych.duel.grid import Grid
from triptych.duel.match import Match
from triptych.duel.nested import Nested

Odds = tuple[float, float]  # X's and O's chance of a right answer


class Position(msgspec.Struct, frozen=True):
    """A match as a search sees it, with its budget. It can be sent to another process.

    It lacks the match's seed, so the search cannot know the next shift.
    """

    mode: str
    grid: Grid | None
    nested: Nested | None  # in place of the grid
    rounds: int  # X plays after an even number
    odds: Odds
    nodes: int  # the budget
    luck: int  # seeds the search

    @classmethod
    def of(cls, match: Match, odds: Odds, nodes: int, luck: int) -> "Position":
        board = match.board
        grid, nested = (board, None) if isinstance(board, Grid) else (None, board)
        return cls(match.mode, grid, nested, match.rounds, odds, nodes, luck)
