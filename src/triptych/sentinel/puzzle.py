"""The board in motion: moves, waves of clearing and falling, and the combination."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Self

from triptych.core.rng import Rng
from triptych.sentinel import events as ev
from triptych.sentinel.board import (
    BOMB,
    BONUSES,
    CELLS,
    COLOUR_OF,
    DYNAMITE,
    EMPTY,
    STONE_OF,
    STONES,
    Board,
    Match,
    Swap,
    adjacent,
    cells_in,
    mask_of,
    square,
)
from triptych.sentinel.colours import Colour
from triptych.sentinel.combination import Combination
from triptych.sentinel.moves import Move

if TYPE_CHECKING:
    from triptych.sentinel.tuning import BoardTable

BIG_MATCH = 4


def _remains(matches: list[Match], swap: tuple[int, ...]) -> dict[int, str]:
    """Say what matches leave in their cells: nothing, but for a big one's bonus."""
    pieces = {}
    for _, cells in matches:
        pieces.update(dict.fromkeys(cells, EMPTY))
        if len(cells) >= BIG_MATCH:
            bonus_at = next((cell for cell in swap if cell in cells), cells[0])
            pieces[bonus_at] = DYNAMITE if len(cells) == BIG_MATCH else BOMB
    return pieces


class Puzzle:
    """The match-3 half of a fight: it takes moves, and runs their cascades over several ticks.

    A move given while the board is busy waits, and is made when the board comes to rest.
    """

    def __init__(
        self, table: BoardTable, board: Board, combination: Combination, rng: Rng, removes: bool
    ) -> None:
        self.table, self.board, self.combination, self._rng = table, board, combination, rng
        self.locked = 0  # the cells that the player cannot move
        self.removes = removes  # whether removing is unlocked
        self.removals = table.removals if removes else 0
        self.removal_in = 0  # ticks until another comes back
        self.busy = 0  # ticks until the board next acts; 0 at rest
        self.waiting: Move | None = None  # given while it was busy
        self._swap: tuple[int, ...] = ()  # the cells of one that is under way
        self._mistaken = False
        self._chain = 0
        self._conversions: dict[Colour, int] = {}  # waiting; replaced, never changed
        self._converted: tuple[Colour, ...] = ()  # since the last move
        self._unchecked = True  # it must be looked over before it counts as at rest

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.combination, twin._rng = copy.copy(self.combination), Rng(self._rng.state)
        return twin

    @property
    def at_rest(self) -> bool:
        """Whether the board has stopped moving, so that a move would be made at once."""
        return not (self.busy or self._unchecked)

    @property
    def free_move(self) -> bool:
        """Whether no swap matches the needed colour, in which case no swap is a mistake."""
        needed = self.combination.needed
        return needed is not None and not self.board.can_swap(self.locked, needed)

    def swaps(self) -> list[Swap]:
        """List the swaps that make a match and move no locked cell."""
        return self.board.swaps(self.locked)

    def usable_bonuses(self) -> list[int]:
        """List the cells of the dynamite and bombs that are not locked."""
        return list(cells_in(self.board.bonuses & ~self.locked))

    def is_mistake(self, move: Move) -> bool:
        """Whether a move is a legal swap that misses the needed colour when another would not."""
        needed = self.combination.needed
        if needed is None or not self._swaps_stones(move) or self.refusal(move):
            return False
        made = self.board.swapped(*move.cells).matches()
        return all(match.colour != needed for match in made) and not self.free_move

    def is_costly(self, move: Move) -> bool:
        """Whether a move is a mistake that would lose progress in the combination."""
        return self.combination.progress > 0 and self.is_mistake(move)

    def refusal(self, move: Move) -> str | None:
        """Return why the move cannot be made on the board as it is, or None if it can."""
        pieces = [self.board.cells[cell] for cell in move.cells]
        if move.verb == "remove":
            if not self.removes:
                return f"Removing unlocks at level {self.table.removal_level}"
            return None if self.removals else "No removal is charged"
        if move.verb == "swap" and not adjacent(*move.cells):
            return "Only neighbours swap"
        if self.locked & mask_of(move.cells if self._swaps_stones(move) else move.cells[:1]):
            return "The boss has locked that"
        if not self._swaps_stones(move):
            return None if pieces[0] in BONUSES else "Only dynamite and bombs blast"
        if pieces[1] in BONUSES:
            return "A bonus does not swap: click it"
        lined = mask_of(
            c for match in self.board.swapped(*move.cells).matches() for c in match.cells
        )
        return (
            None if lined & mask_of(move.cells) and pieces[0] != pieces[1] else "No three in a line"
        )

    def foresee(self, move: Move) -> Board:
        """Work out the board after a legal move and its cascades, with refills left empty."""
        board, first = self.board, move.cells[0]
        if self._swaps_stones(move):
            board = board.swapped(*move.cells)
            pieces = _remains(board.matches(), move.cells)
        elif move.verb == "remove":
            pieces = {first: EMPTY}
        else:
            pieces = dict.fromkeys(cells_in(self._chain_from(first)[1]), EMPTY)
        while pieces:
            board, _ = board.put(pieces).settled(None)
            pieces = _remains(board.matches(), ())
        return board

    def lock(self, cells: int) -> None:
        """Lock a mask of cells against the player's moves, and unlock all others."""
        self.locked, self._unchecked = cells, True

    def convert(self, colour: Colour, count: int) -> None:
        """Turn `count` random stones to `colour`, as soon as the cascades have ended.

        Each colour converts at most once a move, or prisms could keep the board busy for ever.
        """
        self._conversions = self._conversions | {colour: count}
        self._unchecked = True

    def tick(self, move: Move | None) -> list[ev.Event]:
        """Advance one tick, with the player's move if there is one, and return the events."""
        events: list[ev.Event] = []
        if self.removal_in:
            self._recharge()
        if move and self.at_rest:
            self._make(move, events)
            return events
        self.waiting = move or self.waiting
        if self.busy > 1:
            self.busy -= 1
        elif self.busy or self._unchecked:
            self._next_step(events)
        return events

    def _swaps_stones(self, move: Move) -> bool:
        """Whether a move is a true swap. Dragging a bonus blasts it where it is instead."""
        return move.verb == "swap" and self.board.cells[move.cells[0]] not in BONUSES

    def _recharge(self) -> None:
        self.removal_in -= 1
        if not self.removal_in:
            self.removals += 1
            self.removal_in = self.table.removal_ticks * (self.removals < self.table.removals)

    def _make(self, move: Move, events: list[ev.Event]) -> None:
        cell = move.cells[0]
        if reason := self.refusal(move):
            events.append(ev.Refused(move.cells, reason))
            return
        self._converted = ()
        if self._swaps_stones(move):
            self._mistaken = self.is_mistake(move)
            self.board, self._swap = self.board.swapped(*move.cells), move.cells
            self.busy = self.table.swap_ticks
            events.append(ev.Swapped(*move.cells))
        elif move.verb == "remove":
            self.removals -= 1
            self.removal_in = self.removal_in or self.table.removal_ticks
            events.append(ev.Removed(cell, self.board.cells[cell]))
            self._fall({cell: EMPTY}, events)
        else:
            self._blast(cell, events)

    def _next_step(self, events: list[ev.Event]) -> None:
        """Take the board's next step: clear, convert, shuffle or come to rest."""
        self.busy, self._unchecked = 0, False
        if matches := self.board.matches():
            self._clear(matches, events)
        elif due := [colour for colour in self._conversions if colour not in self._converted]:
            self._convert(due[0], events)
        elif not (self.board.bonuses & ~self.locked or self.board.can_swap(self.locked)):
            self._shuffle(events)
        else:
            self._rest(events)

    def _clear(self, matches: list[Match], events: list[ev.Event]) -> None:
        swap, self._swap = self._swap, ()
        self._chain += not swap
        pieces = _remains(matches, swap)
        for colour, cells in matches:
            bonus_at = next((cell for cell in cells if pieces[cell] != EMPTY), None)
            events.append(ev.Matched(colour, cells, self._chain, bonus_at))
        if swap and self._mistaken:
            self._restart("mistake", events)
        elif swap and self.combination.advance([match.colour for match in matches]):
            events.append(ev.Advanced(self.combination.progress))
        self._fall(pieces, events)

    def _reach(self, cell: int) -> int:
        table = self.table
        return table.bomb_reach if self.board.cells[cell] == BOMB else table.dynamite_reach

    def _chain_from(self, first: int) -> tuple[list[int], int]:
        """Find the bonuses that one sets off, itself first, and the cells that they blast."""
        bonuses, area = [first], 0
        for cell in bonuses:
            area |= square(cell, self._reach(cell))
            bonuses += [
                other for other in cells_in(area & self.board.bonuses) if other not in bonuses
            ]
        return bonuses, area

    def _blast(self, first: int, events: list[ev.Event]) -> None:
        bonuses, area = self._chain_from(first)
        events.extend(ev.Detonated(cell, self._reach(cell), cell == first) for cell in bonuses)
        for colour, mask in self.board.stones.items():
            if mask & area:
                events.append(ev.Blasted(colour, tuple(cells_in(mask & area))))
        self._fall(dict.fromkeys(cells_in(area), EMPTY), events)

    def _fall(self, pieces: dict[int, str], events: list[ev.Event]) -> None:
        self.board, rows = self.board.put(pieces).settled(self._rng)
        self.busy = self.table.wave_ticks
        events.append(ev.Fell(self.board, rows))
        self._disturb([*pieces, *(cell for cell in range(CELLS) if rows[cell])], events)

    def _convert(self, colour: Colour, events: list[ev.Event]) -> None:
        self._conversions = dict(self._conversions)
        count, self._converted = self._conversions.pop(colour), (*self._converted, colour)
        others = [
            cell
            for cell, piece in enumerate(self.board.cells)
            if COLOUR_OF.get(piece, colour) != colour
        ]
        cells = tuple(sorted(self._rng.sample(others, count)))
        self.board = self.board.put(dict.fromkeys(cells, STONE_OF[colour]))
        self.busy = self.table.wave_ticks
        events.append(ev.Converted(colour, cells))
        self._disturb(list(cells), events)

    def _shuffle(self, events: list[ev.Event]) -> None:
        before = self.board
        cells = [cell for cell, piece in enumerate(before.cells) if piece in STONES]
        for _ in range(self.table.shuffle_tries):
            stones = (before.cells[cell] for cell in self._rng.sample(cells, len(cells)))
            self.board = before.put(dict(zip(cells, stones, strict=True)))
            if not self.board.matches() and self.board.can_swap(self.locked):
                break
        else:
            self.board = Board.dealt(self._rng, self.locked)
        self.busy = self.table.shuffle_ticks
        events.append(ev.Shuffled(before))
        self._disturb(cells, events)

    def _disturb(self, cells: list[int], events: list[ev.Event]) -> None:
        """Refuse the waiting move if any of its cells has changed."""
        if self.waiting and mask_of(cells) & mask_of(self.waiting.cells):
            events.append(ev.Refused(self.waiting.cells, "Those stones have moved"))
            self.waiting = None

    def _rest(self, events: list[ev.Event]) -> None:
        self._chain, needed = 0, self.combination.needed
        if needed and not self.board.stones[needed]:
            self._restart("absence", events)
        move, self.waiting = self.waiting, None
        if move and self.is_costly(move):  # it was chosen before the player could know
            events.append(ev.Refused(move.cells, "Held back: it would be a mistake"))
        elif move:
            self._make(move, events)

    def _restart(self, cause: ev.RestartCause, events: list[ev.Event]) -> None:
        combination = self.combination
        if combination.needed and combination.progress:
            events.append(ev.Restarted(cause, combination.needed, combination.progress))
            combination.progress = 0
