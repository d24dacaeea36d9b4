"""The opponent of a tournament's odd player.

It is part of the rules, unlike the arcade's computer, since a party's log does not hold its moves.
It only counts lines, so the server, which plays it between guests' inputs, never waits on a search.
"""

from triptych.core.rng import Rng
from triptych.duel.grid import Grid, bit, lines_of
from triptych.duel.marks import Cell, Mark
from triptych.duel.match import Match
from triptych.duel.nested import Nested, board_of, place_in_board
from triptych.trivia.question import Question


def choose_square(match: Match, rng: Rng) -> Cell:
    """Choose a square that wins, or else blocks, or else lies on the most promising lines."""
    worths = {cell: _worth(match.board, cell, match.turn) for cell in match.legal_cells()}
    best = max(worths.values())
    return rng.choice([cell for cell, worth in worths.items() if worth == best])


def choose_option(question: Question, misses: int, rng: Rng) -> int:
    """Choose an option, which is wrong `misses` times in a hundred."""
    if rng.below(100) >= misses:
        return question.right
    return rng.choice([each for each in range(len(question.options)) if each != question.right])


def _worth(board: Grid | Nested, cell: Cell, mark: Mark) -> tuple[int, ...]:
    if isinstance(board, Grid):
        return _line_counts(board, cell, mark)
    wins, blocks, *rest = _line_counts(board.board(board_of(cell)), place_in_board(cell), mark)
    wins_all, blocks_all, *_ = _line_counts(board.outer, board_of(cell), mark)
    return bool(wins and wins_all), bool(blocks and blocks_all), wins, blocks, *rest


def _line_counts(grid: Grid, cell: Cell, mark: Mark) -> tuple[int, ...]:
    """Count the lines through a square that it would finish, block, add to, and begin."""
    mine, theirs = (grid.x, grid.o) if mark == "X" else (grid.o, grid.x)
    held = [
        ((line & mine).bit_count(), (line & theirs).bit_count())
        for line in lines_of(grid.size)
        if line & bit(cell)
    ]
    return tuple(map(held.count, ((2, 0), (0, 2), (1, 0), (0, 0))))
