"""Expectimax to a limited depth, for a board that grows. It deepens until its nodes run out."""

from functools import cache

from triptych.duel.bot.position import Odds
from triptych.duel.grid import Grid, bit, cells_of, lines_of
from triptych.duel.marks import Cell
from triptych.duel.variants import Grow

_DEEPEST = 8  # rounds
_WEIGHTS = (0, 1, 6)  # of a line that one side can still make, by the marks in it
_TEMPO, _DOUBT = 3, 14


class _OutOfNodes(Exception):
    pass


@cache
def _masks(size: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    return tuple(lines_of(size)), tuple(map(bit, cells_of(size)))


class Lookahead:
    """One search of a Scale Up position, within a budget of nodes.

    A worth is the expected points of the side to move: 1 for a win and a half for a draw.
    """

    def __init__(self, grow: Grow, odds: Odds, nodes: int) -> None:
        self._grow, self._odds, self._nodes = grow, odds, nodes
        self._known: dict[tuple[int, ...], float] = {}

    def worths(self, grid: Grid, rounds: int) -> dict[Cell, float]:
        """Return each open square's worth once it is marked, from the deepest finished search.

        A search of one round always finishes.
        """
        mine, theirs = (grid.o, grid.x) if rounds % 2 else (grid.x, grid.o)
        worths: dict[Cell, float] = {}
        for depth in range(_DEEPEST):
            try:
                worths = {
                    cell: self._marked(mine | bit(cell), theirs, grid.size, rounds, depth)
                    for cell in grid.open_cells()
                }
            except _OutOfNodes:
                break
        return worths

    def _marked(self, mine: int, theirs: int, size: int, rounds: int, depth: int) -> float:
        if any(mine & line == line for line in _masks(size)[0]):
            return 1.0
        size = max(size, self._grow.size_due(rounds + 1))
        if (mine | theirs).bit_count() == size * size:
            return 0.5
        return 1 - self._worth(theirs, mine, size, rounds + 1, depth)

    def _worth(self, mine: int, theirs: int, size: int, rounds: int, depth: int) -> float:
        key = mine, theirs, size, rounds, depth
        if (known := self._known.get(key)) is not None:
            return known
        self._nodes -= 1
        if not depth:
            worth = self._guess(mine, theirs, size, rounds)
        elif self._nodes < 0:
            raise _OutOfNodes
        else:
            best = 1.0 if _can_win(mine, theirs, size) else max(
                self._marked(mine | cell, theirs, size, rounds, depth - 1)
                for cell in _masks(size)[1]
                if not cell & (mine | theirs)
            )  # fmt: skip
            hit = self._odds[rounds % 2]
            missed = 1 - self._worth(theirs, mine, size, rounds + 1, depth - 1)
            worth = hit * best + (1 - hit) * missed
        self._known[key] = worth
        return worth

    def _guess(self, mine: int, theirs: int, size: int, rounds: int) -> float:
        """Estimate a worth from the lines open on the coming board, and wins one move away."""
        hit, their_hit = self._odds[rounds % 2], self._odds[1 - rounds % 2]
        ours = others = 0
        for line in _masks(max(size, self._grow.size_due(rounds + 2)))[0]:
            if not line & theirs:
                ours += _WEIGHTS[(line & mine).bit_count()]
            elif not line & mine:
                others += _WEIGHTS[(line & theirs).bit_count()]
        lead = (ours + _TEMPO) * hit - others * their_hit
        calm = 0.5 + 0.5 * lead / (abs(lead) + _DOUBT)
        threats = _can_win(theirs, mine, size).bit_count()
        exposed = (1 - their_hit) * calm if threats else calm  # should this turn stop nothing
        answered = 1.0 if _can_win(mine, theirs, size) else exposed if threats > 1 else calm
        return hit * answered + (1 - hit) * exposed


def _can_win(mine: int, theirs: int, size: int) -> int:
    """Return the squares that would make a line, as bits."""
    squares = 0
    for line in _masks(size)[0]:
        if not line & theirs and (line & mine).bit_count() == 2:
            squares |= line & ~mine
    return squares
