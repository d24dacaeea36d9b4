"""All that a search is told. It never sees the seed, and so cannot know the next shift."""

import msgspec

from triptych.duel.grid import Grid
from triptych.duel.match import Match
from triptych.duel.nested import Nested

Odds = tuple[float, float]  # X's and O's chance of a right answer


class Position(msgspec.Struct, frozen=True):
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
