"""What locking one piece on one board leads to, whatever came before."""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from triptych.stack.board import Board
from triptych.stack.bot.evaluation import board_value, clear_value
from triptych.stack.bot.styles import Style
from triptych.stack.grid import (
    COLUMN,
    FIELD,
    KINDS,
    STRIDE,
    WIDTH,
    full_rows,
    rows_touched,
    without_rows,
)
from triptych.stack.placements import reachable
from triptych.stack.rotation import SRS, RotationSystem, Turn
from triptych.stack.spins import SPINNER, Spin

TOP_OUT = -100_000
_BRANCHES = 6  # the best places of a preview; the rest are not searched
_CARRIES = COLUMN << WIDTH

# The older systems are slow to search, so their previews are placed as if nothing kicked.
_KICKLESS = RotationSystem(
    "_KICKLESS",
    {kind: (SRS.spawn(Board(), kind),) * 2 for kind in KINDS},
    {key: Turn(turn.target, turn.kicks[:1]) for key, turn in SRS.turns.items()},
)


class Outcome(NamedTuple):
    """The board that one lock leaves, and how the bot scores it."""

    value: int  # the board's and the lock's
    reward: int  # the lock's alone
    bits: int
    rows: tuple[int, ...]  # those cleared
    spin: Spin


class SearchSetting(NamedTuple):
    """What an outcome depends on besides the board and the piece."""

    style: Style
    rotation: RotationSystem
    floor: int  # Zone's stored rows, which are left out of every board here


class Outcomes:
    """Works out and scores the outcomes of locks, for one search.

    A search covers much of the last one's ground, so it reuses what `earlier` found.
    """

    def __init__(self, setting: SearchSetting, earlier: "Outcomes | None" = None) -> None:
        self.setting = setting
        self._known: dict[tuple[int, str], list[Outcome]] = {}
        self._earlier = earlier._known if earlier and earlier.setting == setting else {}

    def of(self, before: int, kind: str, locks: Iterable[tuple[int, Spin]]) -> Iterator[Outcome]:
        """Yield the outcome of each lock, given as its mask and spin, on the board `before`."""
        style, rotation, floor = self.setting
        spawn_area = _spawn_area(rotation) >> floor * STRIDE
        wasted = style.wasted_t if kind == SPINNER else 0
        laid_out_full = before + COLUMN & _CARRIES  # such rows go at the next lock, and pay nothing
        for mask, spin in locks:
            bits, reward = before | mask, wasted
            rows = full_rows(bits) if bits + COLUMN & _CARRIES else ()
            if rows:
                bits = without_rows(bits, rows)
                rows = rows_touched(mask, rows) if laid_out_full else rows
            if rows:
                reward = clear_value(style, spin, len(rows), bits) + wasted * (spin != "full")
            value = reward + board_value(style, bits, floor)
            yield Outcome(value + TOP_OUT if bits & spawn_area else value, reward, bits, rows, spin)

    def best(self, bits: int, kind: str) -> list[Outcome]:
        """Return the few most promising outcomes for a piece that is yet to appear."""
        key = bits, kind
        found = self._known.get(key) or self._earlier.get(key)
        if found is None:
            ranked = sorted(self.of(bits, kind, self._locks(bits, kind)), key=itemgetter(0))
            found = ranked[: -_BRANCHES - 1 : -1]
        self._known[key] = found
        return found

    def _locks(self, bits: int, kind: str) -> list[tuple[int, Spin]]:
        board = Board(bits)
        if not board.fits(piece := SRS.spawn(board, kind)):
            return []
        if self.setting.rotation is SRS:
            return [(place.piece.mask, place.spin) for place in reachable(board, piece, SRS)]
        return [(place.piece.mask, "none") for place in reachable(board, piece, _KICKLESS)]


@cache
def _spawn_area(rotation: RotationSystem) -> int:
    """Return the cells that some piece needs in order to appear on a crowded board."""
    area = 0
    for kind in KINDS:
        area |= rotation.spawn(Board(FIELD), kind).mask
    return area
