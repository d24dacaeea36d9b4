"""Choosing a square, by the search that suits the board. Budgets count nodes, never time."""

from functools import lru_cache

from triptych.core.rng import Rng
from triptych.duel.bot.exact import Solver
from triptych.duel.bot.lookahead import Lookahead
from triptych.duel.bot.position import Position
from triptych.duel.marks import MARKS, Cell
from triptych.duel.variants import VARIANTS, Grow

_EQUAL = 1e-9
_SUREST = 0.9999  # against a rival who cannot miss, a lost position would not be worth a block
_solver = lru_cache(maxsize=4)(Solver)


def best_cell(position: Position) -> Cell:
    """Choose a square for the side in turn. The position's `luck` decides among equals."""
    grid, rounds, odds, rng = position.grid, position.rounds, position.odds, Rng(position.luck)
    if position.nested:
        from triptych.duel.bot import tree  # its tables would add to every launch

        return tree.best_cell(position.nested, rounds % 2, odds, position.nodes, rng)
    assert grid is not None
    mark = MARKS[rounds % 2]
    if wins := [cell for cell in grid.open_cells() if grid.with_mark(cell, mark).line()]:
        return rng.choice(wins)
    change, odds = VARIANTS[position.mode].change, (min(odds[0], _SUREST), min(odds[1], _SUREST))
    if isinstance(change, Grow):
        worths = Lookahead(change, odds, position.nodes).worths(grid, rounds)
    else:
        for_x = _solver(change, odds).worths(grid, rounds)
        worths = {cell: 1 - worth if rounds % 2 else worth for cell, worth in for_x.items()}
    best = max(worths.values())
    return rng.choice([cell for cell, worth in worths.items() if worth > best - _EQUAL])
