"""Blocks that the player did not put there: Dig, Survival, the combo well and a junk start."""

from dataclasses import dataclass

from triptych.core.options import Value
from triptych.core.rng import Rng
from triptych.stack.board import Board
from triptych.stack.engine import Engine
from triptych.stack.grid import ROW, STRIDE, WIDTH, bit, full_rows
from triptych.stack.parts.base import Lock, Part


def row_with_hole(column: int) -> int:
    return ROW ^ 1 << column


def other_column(rng: Rng, column: int | None) -> int:
    """Pick a random column that is not `column`."""
    return rng.below(WIDTH) if column is None else (column + 1 + rng.below(WIDTH - 1)) % WIDTH


class _Cheese(Part):
    """Adds rows with one hole each, never in the last row's column, and counts those cleared."""

    on_board = dug = 0
    _hole: int | None = None

    def on_lock(self, game: Engine, lock: Lock) -> None:
        dug = sum(y < self.on_board for y in lock.rows)  # garbage is always the lowest rows
        self.on_board -= dug
        self.dug += dug

    def figures(self, game: Engine) -> dict[str, Value]:
        return {"dug": self.dug}

    def _add(self, game: Engine, count: int) -> None:
        rows = []
        for _ in range(count):
            self._hole = other_column(game.garbage_rng, self._hole)
            rows.append(row_with_hole(self._hole))
        if rows:
            self.on_board += count
            game.raise_garbage(rows)


@dataclass
class Dig(_Cheese):
    """Keeps garbage on the board, adding rows after each lock that clears none, up to `total`."""

    total: int
    most: int  # on the board at once

    def on_start(self, game: Engine) -> None:
        self._refill(game)

    def after_lock(self, game: Engine, lock: Lock) -> None:
        if not lock.rows:
            self._refill(game)

    def _refill(self, game: Engine) -> None:
        self._add(game, min(self.most, self.total - self.dug) - self.on_board)


@dataclass
class Tide(_Cheese):
    """Survival's rising floor: one row of garbage every `period` ticks."""

    period: int

    def after_gravity(self, game: Engine) -> None:
        if game.ticks % self.period == 0:
            self._add(game, 1)


class ComboWell(Part):
    """A well four columns wide, between walls that never run out.

    The run ends when its one combo does.
    """

    WALLS = sum(0b1110000111 << y * STRIDE for y in range(24))
    _SEED_BLOCKS = bit(3, 0) | bit(3, 1) | bit(4, 1)

    clears = 0

    def on_start(self, game: Engine) -> None:
        board = game.board
        while rows := full_rows(board.bits | self.WALLS):  # the walls also fill rows that sink
            board = board.without_rows(rows)
        game.board = Board((board.bits or self._SEED_BLOCKS) | self.WALLS, board.paint)

    def on_lock(self, game: Engine, lock: Lock) -> None:
        if lock.rows:
            self.clears += 1
            game.board = Board(game.board.bits | self.WALLS, game.board.paint)
        elif self.clears:
            game.finish("ended")

    def figures(self, game: Engine) -> dict[str, Value]:
        return {"combo": max(self.clears - 1, 0)}


@dataclass
class Junk(Part):
    """Starts the game on `rows` rows in which each cell is filled at random."""

    rows: int

    def on_start(self, game: Engine) -> None:
        rows: list[int] = []
        while len(rows) < self.rows:
            if (row := game.garbage_rng.below(ROW + 1)) != ROW:
                rows.append(row)
        if rows:
            game.raise_garbage(rows)
