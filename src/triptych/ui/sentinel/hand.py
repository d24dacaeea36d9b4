"""The player's hand on the board: mouse, keys or pad, turned into moves.

A swap that would cost progress is not made at once. It is shown in red, and made only by a
second press of a key, or by a click or a release that comes once there has been time to see it.
"""

import math
from collections import deque

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.board import BONUSES, SIZE, adjacent
from triptych.sentinel.hints import hint_for
from triptych.sentinel.moves import Move
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.theme import DANGER, GOLD, PANEL, RAISED, SENTINEL, WHITE, clamp, mix
from triptych.ui.input.signals import Pointer
from triptych.ui.sentinel.board_view import toward_each_other
from triptych.ui.sentinel.layout import CELL, cell_area, cell_at
from triptych.ui.widgets.focus import HEADINGS

_DRAG = 0.4  # of a cell, for a drag to mean a swap
_HINT_TICKS = 5 * SECOND
_SEEN_TICKS = 2 * SECOND // 5  # longer than a reaction takes


def neighbour(cell: int, heading: str) -> int | None:
    dx, dy = HEADINGS[heading]
    row, column = cell // SIZE + dy, cell % SIZE + dx
    return row * SIZE + column if 0 <= row < SIZE and 0 <= column < SIZE else None


def _replaces(event: ev.Event, cell: int) -> bool:
    """Whether another stone has taken the cell."""
    match event:
        case ev.Fell(_, rows):
            return rows[cell] > 0
        case ev.Converted(_, cells):
            return cell in cells
    return isinstance(event, ev.Shuffled)


class Hand:
    """Turns the mouse, keys and pad into moves, and holds the cursor and the picked stone."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.cursor: int | None = None
        self.held: int | None = None
        self.warning: Move | None = None
        self.hint: Move | None = None
        self._moves: deque[Move] = deque()
        self._grip: Point | None = None  # where the button went down, until it comes up
        self._pull: Point = (0, 0)  # in cells
        self._clicked: Move | None = None  # from the stone held before, if the grip is a click
        self._warned: Move | None = None  # what was red when the button went down
        self._idle = self._red_for = 0
        self._hint_asked = False

    @property
    def nudges(self) -> dict[int, Point]:
        """How far stones are drawn from their cells, while one is dragged or a swap is in doubt."""
        if self.warning:
            return toward_each_other(self.warning.cells[0], self.warning.cells[1], 0.16)
        if self._grip and self.held is not None:
            return {self.held: self._pull}
        if self.hint and len(cells := self.hint.cells) == 2 and self.held is None:
            return toward_each_other(cells[0], cells[1], 0.1 * max(math.sin(self._idle / 9), 0))
        return {}

    @property
    def on_bonus(self) -> bool:
        return self.cursor is not None and self._fight.board.cells[self.cursor] in BONUSES

    def take(self, hints: bool) -> list[str]:
        """Return this tick's inputs. With `hints`, a move is shown once the player is idle."""
        puzzle = self._fight.puzzle
        self._idle = self._idle + 1 if puzzle.at_rest else 0
        if self.held is not None and any(
            _replaces(event, self.held) for event in self._fight.events
        ):
            self.let_go()
        if not puzzle.at_rest:
            self.hint = self.warning = None
        elif self._hint_asked or (hints and self._idle == _HINT_TICKS):
            self.hint, self._hint_asked = hint_for(self._fight), False
        self._red_for = self._red_for + 1 if self.warning else self._red_for * bool(self._grip)
        return [self._moves.popleft().code] if self._moves else []

    def show_cursor(self) -> None:
        self.cursor = self.held if self.held is not None else 3 * SIZE + 3

    def let_go(self) -> None:
        self.held = self.warning = self._grip = None

    def ask_hint(self) -> None:
        self._hint_asked = True

    def point(self, pointer: Pointer) -> bool:
        """Follow the mouse. Return whether it has picked a stone up."""
        cell = cell_at(pointer.at)
        if pointer.kind == "move":
            self.cursor = cell
            self._aim(cell)
        elif pointer.kind == "press":
            self.cursor = cell
            return self._press(cell, pointer)
        elif pointer.kind == "drag" and self._grip and self.held is not None:
            dx, dy = ((now - then) / CELL for now, then in zip(pointer.at, self._grip, strict=True))
            self._drag(self.held, dx, dy)
        elif pointer.kind == "release" and self._grip and not pointer.right:
            self._release()
        return False

    def steer(self, heading: str) -> None:
        """Move the cursor, or swap the stone that is held."""
        if self.cursor is None:
            self.show_cursor()
        elif self.held is not None:
            self.push(heading)
        else:
            dx, dy = HEADINGS[heading]
            self.cursor = (self.cursor // SIZE + dy) % SIZE * SIZE + (self.cursor + dx) % SIZE
            self.warning = None

    def push(self, heading: str) -> None:
        """Swap the held stone, or else the one under the cursor, with its neighbour."""
        first = self.cursor if self.held is None else self.held
        if first is None:
            self.steer(heading)
        elif (second := neighbour(first, heading)) is not None:
            self._swap(first, second)

    def confirm(self) -> bool:
        """Pick up, put down, blast or confirm a swap. Return whether it has picked a stone up."""
        if self.warning:
            self._make(self.warning)
        elif self.held is not None:
            self.let_go()
        elif self.cursor is None:
            self.show_cursor()
        elif self.on_bonus:
            self._make(Move("blast", (self.cursor,)))
        else:
            self.held = self.cursor
            return True
        return False

    def remove(self) -> None:
        if self.cursor is not None:
            self._make(Move("remove", (self.cursor,)))

    def draw(self, canvas: Canvas) -> None:
        """Draw the cursor, the hint and any warning, which go under the stones."""
        for cell in self.hint.cells if self.hint else ():
            canvas.pill(cell_area(cell).inflate(-2, -2), mix(RAISED, SENTINEL, 0.4))
            canvas.outline(cell_area(cell), GOLD, 8, 3)
        for cell in self.warning.cells if self.warning else ():
            canvas.pill(cell_area(cell).inflate(-2, -2), mix(PANEL, DANGER, 0.8))
        if self.held is not None and not self.warning:
            canvas.pill(cell_area(self.held).inflate(-2, -2), mix(RAISED, WHITE, 0.3))
        if self.cursor is not None:
            canvas.outline(cell_area(self.cursor), WHITE, 8, 2)

    def _press(self, cell: int | None, pointer: Pointer) -> bool:
        before = self.held
        if cell is None or (pointer.right and self._grip):
            self.let_go()
        elif pointer.right:
            self.remove()
        elif self._fight.board.cells[cell] in BONUSES:
            self._make(Move("blast", (cell,)))
        else:  # only the release will tell a second click from a new drag
            self._clicked = None if before is None else Move("swap", (before, cell))
            self._warned, self.warning = self.warning, None
            self.held, self._grip, self._pull = cell, pointer.at, (0, 0)
            return cell != before
        return False

    def _release(self) -> None:
        clicked, self._grip = self._clicked, None
        seen = self._red_for >= _SEEN_TICKS
        if self.warning:
            if seen:
                self._make(self.warning)
        elif clicked and adjacent(*clicked.cells):
            self.held, self.warning = clicked.cells[0], self._warned if seen else None
            self._swap(*clicked.cells)
        elif clicked and clicked.cells[0] == self.held:
            self.let_go()

    def _drag(self, held: int, dx: float, dy: float) -> None:
        sideways = abs(dx) >= abs(dy)
        along = clamp(dx if sideways else dy, -_DRAG, _DRAG)
        self._pull = (along, 0) if sideways else (0, along)
        heading = ("left", "right")[dx > 0] if sideways else ("up", "down")[dy > 0]
        target = neighbour(held, heading) if abs(along) >= _DRAG else None
        if target is not None:
            self._clicked = Move("swap", (held, held))  # so that a drag taken back drops the stone
        self._aim(target)
        if target is not None and not self.warning:
            self._make(Move("swap", (held, target)))
            self.cursor = target

    def _aim(self, cell: int | None) -> None:
        move = None if self.held is None or cell is None else Move("swap", (self.held, cell))
        self._red_for *= move == self.warning
        self.warning = move if move and self._costly(move) else None

    def _costly(self, move: Move) -> bool:
        puzzle = self._fight.puzzle
        return puzzle.at_rest and puzzle.is_costly(move)

    def _swap(self, first: int, second: int) -> None:
        move = Move("swap", (first, second))
        if move != self.warning and self._costly(move):
            self.warning = move
        else:
            self._make(move)

    def _make(self, move: Move) -> None:
        self._moves.append(move)
        self.let_go()
