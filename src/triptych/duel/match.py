"""The turn logic of every mode. A match never changes: a move returns a new one."""

from dataclasses import dataclass, replace

from triptych.core.errors import BadValue, IllegalMove, check_whole, look_up, quoted, unknown
from triptych.core.rng import check_seed, nth_draw
from triptych.duel.events import Ended, Event, Missed, TimedOut
from triptych.duel.grid import Grid
from triptych.duel.marks import MARKS, RIVAL, SEAT, Cell, Mark
from triptych.duel.nested import Nested, board_of
from triptych.duel.variants import VARIANTS, Board, Variant

LAPSES_TO_FORFEIT = 3


@dataclass(frozen=True, slots=True)
class Match:
    """The board, whose turn it is and how it ended, with no questions or clocks.

    Start one with `new_match`. It never changes: each move returns a new match.
    """

    mode: str
    seed: int
    board: Board
    turn: Mark = "X"
    rounds: int = 0  # finished turns
    lapses: tuple[int, int] = (0, 0)  # X's and O's turns in a row that ran past the limit
    end: Ended | None = None
    events: tuple[Event, ...] = ()  # of the move that made this match

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.mode]

    @property
    def rows(self) -> tuple[str, ...]:
        """The board as text, top row first, in `X`, `O` and `.`."""
        return self.board.rows

    @property
    def over(self) -> bool:
        """Whether the match has ended. `end` then says how."""
        return self.end is not None

    @property
    def winner(self) -> Mark | None:
        """The side that won, or None if the match goes on, was drawn or was called off."""
        return self.end.winner if self.end else None

    @property
    def rounds_to_change(self) -> int | None:
        """The rounds until the board can next shift or grow, or None if it never will.

        1 means after the round being played.
        """
        change, board = self.variant.change, self.board
        if change is None or self.over or not isinstance(board, Grid):
            return None
        return change.rounds_left(board, self.rounds)

    def legal_cells(self) -> list[Cell]:
        """List the cells that the side in turn may play, as (row, column)."""
        return [] if self.end else self.board.open_cells()

    def check(self, cell: Cell) -> Cell:
        """Return `cell` as a tuple if it may be played now.

        Raises BadValue if it is not a (row, column) pair, and IllegalMove if it is not open.
        """
        self._check_running()
        if not isinstance(cell, tuple | list) or [type(part) for part in cell] != [int, int]:
            raise BadValue(f"a cell is (row, column), not {quoted(cell)}")
        cell = cell[0], cell[1]
        if cell not in self.board.open_cells():
            raise IllegalMove(f"cell {quoted(cell)} {_why_closed(self.board, cell)}")
        return cell

    def play(self, cell: Cell, correct: bool = True, slot: int | None = None) -> "Match":
        """Return the match after a round, in which `cell` is marked if the answer was right.

        `slot` picks a shift's direction; left out, it comes from the seed. Raises as `check` does.
        """
        cell = self.check(cell)
        if correct:
            board, events = self.board.marked(cell, self.turn)
        else:
            board, events = self.board, [Missed(self.turn, cell)]
        return self._finish_round(board, events, bool(correct), slot, lapses=0)

    def time_out(self, slot: int | None = None) -> "Match":
        """Return the match after a turn that ran past its limit. Three in a row forfeit it.

        It counts as a round answered wrongly, so waiting cannot dodge a shift.
        """
        self._check_running()
        lapses = self.lapses[SEAT[self.turn]] + 1
        return self._finish_round(self.board, [TimedOut(self.turn)], False, slot, lapses)

    def resign(self, mark: Mark) -> "Match":
        """Return the match ended by that side's resignation, whoever's turn it is."""
        self._check_running()
        if mark not in MARKS:
            raise unknown("side", mark, MARKS)
        end = Ended("resignation", RIVAL[mark])
        return replace(self, end=end, events=(end,))

    def abort(self) -> "Match":
        """Return the match called off with no result, as a chain does when its house has gone."""
        self._check_running()
        end = Ended("abort", None)
        return replace(self, end=end, events=(end,))

    def _finish_round(
        self, board: Board, events: list[Event], correct: bool, slot: int | None, lapses: int
    ) -> "Match":
        if slot is not None:
            check_whole("a slot", slot, 0)
        rounds, change = self.rounds + 1, self.variant.change
        end = Ended("forfeit", RIVAL[self.turn]) if lapses == LAPSES_TO_FORFEIT else _won(board)
        if end is None and change and isinstance(board, Grid):
            slot = nth_draw(self.seed, rounds) if slot is None else slot
            if changed := change(board, rounds, correct, slot):
                board, event = changed
                events.append(event)
                end = _won(board)
        if end is None and not board.open_cells():
            end = Ended("draw", None)
        both = (lapses, self.lapses[1]) if self.turn == "X" else (self.lapses[0], lapses)
        told = (*events, end) if end else tuple(events)
        return Match(self.mode, self.seed, board, RIVAL[self.turn], rounds, both, end, told)

    def _check_running(self) -> None:
        if self.end:
            raise IllegalMove("the match is over")


def new_match(mode: str = "classic", seed: int = 0) -> Match:
    """Start a match on one of the five boards, with X to play. `seed` decides its shifts."""
    variant = look_up("board", mode, VARIANTS)
    return Match(mode, check_seed(seed), variant.start)


def _won(board: Board) -> Ended | None:
    found = board.line()
    return Ended("line", *found) if found else None


def _why_closed(board: Board, cell: Cell) -> str:
    if not all(0 <= part < board.size for part in cell):
        return f"is off the {board.size}x{board.size} board"
    if board.at(cell) or not isinstance(board, Nested):
        return "is taken"
    if board_of(cell) not in board.open_boards:
        return "is in a small board that is closed"
    return f"is outside the target board {board.target}"
