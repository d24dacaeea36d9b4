"""Ultimate's rules again, in place and in tables, for playing thousands of games a second.

A small board is nine bits a side, and a move is `9 * board + place`.
"""

from triptych.duel.grid import Grid, bit, lines_of
from triptych.duel.nested import PLACES, Nested

ANY = -1
CERTAIN = 1 << 16  # a chance is counted out of this
_FULL = 511
_LINES = [sum(1 << PLACES.index(cell) for cell in line) for line in lines_of(3).values()]
_WON = [any(marks & line == line for line in _LINES) for marks in range(_FULL + 1)]
_FREE = [tuple(i for i in range(9) if not taken >> i & 1) for taken in range(_FULL + 1)]
_FINISHERS = [
    sum(1 << i for i in _FREE[marks] if _WON[marks | 1 << i]) for marks in range(_FULL + 1)
]
_LCG, _WORD = 6364136223846793005, (1 << 64) - 1  # Knuth's multiplier


def _nine_bits(grid: Grid) -> tuple[int, int]:
    x, o = (sum(1 << i for i, p in enumerate(PLACES) if marks & bit(p)) for marks in grid[1:])
    return x, o


class FastUltimate:
    """A game of Ultimate that changes in place, for the tree search to play out."""

    __slots__ = ("claimed", "closed", "marks", "points", "side", "target")

    def __init__(
        self, marks: list[list[int]], claimed: list[int], closed: int, target: int, side: int
    ) -> None:
        self.marks, self.claimed = marks, claimed  # X's, then O's
        self.closed, self.target, self.side = closed, target, side
        self.points: float | None = None  # X's, once the game is over

    @classmethod
    def of(cls, nested: Nested, side: int) -> "FastUltimate":
        marks = [list(each) for each in zip(*map(_nine_bits, nested.boards), strict=True)]
        closed = sum(1 << i for i, place in enumerate(PLACES) if place not in nested.open_boards)
        target = ANY if nested.target is None else PLACES.index(nested.target)
        return cls(marks, list(_nine_bits(nested.outer)), closed, target, side)

    def copy(self) -> "FastUltimate":
        x, o = self.marks
        return FastUltimate([x[:], o[:]], self.claimed[:], self.closed, self.target, self.side)

    def moves(self) -> list[int]:
        """List the legal moves, or only the one that wins the game if there is such a move."""
        x, o = self.marks
        boards = _FREE[self.closed] if self.target == ANY else (self.target,)
        for board in boards:
            if _FINISHERS[self.claimed[self.side]] >> board & 1:
                wins = _FINISHERS[self.marks[self.side][board]] & ~(x[board] | o[board])
                if wins:
                    return [9 * board + wins.bit_length() - 1]
        return [9 * board + place for board in boards for place in _FREE[x[board] | o[board]]]

    def play(self, move: int) -> None:
        board, place = divmod(move, 9)
        side, marks = self.side, self.marks
        mine = marks[side][board] = marks[side][board] | 1 << place
        if _WON[mine]:
            self.claimed[side] |= 1 << board
        if _WON[mine] or mine | marks[1 - side][board] == _FULL:
            self.closed |= 1 << board
            if _WON[self.claimed[side]]:
                self.points = 1.0 - side
            elif self.closed == _FULL:
                self.points = 0.5
        self.side, self.target = 1 - side, ANY if self.closed >> place & 1 else place

    def play_out(self, chances: tuple[int, int], dice: int) -> float:
        """Play on at random to the end, never overlooking a win, and return X's points.

        This is `moves` and `play` written out, as nearly all of the search's time is spent here.
        """
        marks, claimed, closed = self.marks, self.claimed, self.closed
        side, board = self.side, self.target
        while True:
            dice = dice * _LCG + 1 & _WORD
            if dice >> 16 & CERTAIN - 1 < chances[side]:
                mine, theirs = marks[side], marks[1 - side]
                if deciding := _FINISHERS[claimed[side]] & ~closed:
                    for each in _FREE[_FULL ^ deciding]:
                        if board in (ANY, each) and _FINISHERS[mine[each]] & ~theirs[each]:
                            return 1.0 - side
                if board == ANY:
                    boards = _FREE[closed]
                    board = boards[(dice >> 32 & 0xFFFF) % len(boards)]
                places = _FREE[mine[board] | theirs[board]]
                place = places[(dice >> 48) % len(places)]
                mine[board] |= 1 << place
                if (won := _WON[mine[board]]) or len(places) == 1:
                    claimed[side] |= won << board
                    if (closed := closed | 1 << board) == _FULL:
                        return 0.5
                board = ANY if closed >> place & 1 else place
            side = 1 - side
