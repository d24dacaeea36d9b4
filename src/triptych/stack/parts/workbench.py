"""Training's tools. Each is a recorded input, so that a session of editing replays like any run."""

import copy
import re
from collections.abc import Callable
from functools import partial
from typing import Any

from triptych.core.errors import BadValue, quoted
from triptych.stack import events as ev
from triptych.stack.board import Board
from triptych.stack.engine import Engine
from triptych.stack.grid import full_rows
from triptych.stack.layout import Layout
from triptych.stack.parts.base import Command, Lock, Part
from triptych.stack.tuning.training import WorkbenchTable

_FORMS = {
    "save": "",
    "load": "",
    "undo": "",
    "redo": "",
    "retry": "",
    "level": "/(1?[0-9]|20)",
    "paint": "/([0-9])/([1-3]?[0-9])/([.#IJLOSTZ])",  # begins a stroke, which is one step to undo
    "drag": "/([0-9])/([1-3]?[0-9])/([.#IJLOSTZ])",  # goes on with it
    "layout": "/(.*)",
}
_POSITION = (
    "board", "piece", "hold", "can_hold", "spin", "lock_ticks", "wait", "ticks",
    "score", "lines", "level", "pieces", "attack", "presses", "streak",
)  # fmt: skip
_MUTABLE = ("dealer", "steering", "garbage_rng")

Position = dict[str, Any]  # never changed once taken


def _take(game: Engine) -> Position:
    """Take a snapshot of the position."""
    position = {name: getattr(game, name) for name in _POSITION}
    return position | {name: copy.copy(getattr(game, name)) for name in _MUTABLE}


def _restore(game: Engine, position: Position, level: int) -> None:
    for name, value in position.items():
        setattr(game, name, copy.copy(value) if name in _MUTABLE else value)
    game.keys.early.clear()
    fall = game.steering.fall if level == position["level"] else 0
    _set_level(game, level)
    game.steering.fall = fall


def _set_level(game: Engine, level: int) -> None:
    game.level = level
    game.set_speed(game.rules.curve.speed(level))


class Workbench(Part):
    """Training's tools: painting, layouts, one saved state, undo, redo and retry."""

    saved: Position | None = None
    set_up: Position | None = None  # as it was last painted, laid out, saved or loaded
    past: tuple[Position, ...] = ()
    future: tuple[Position, ...] = ()
    _turn: Position | None = None  # as this piece began, or as it was last edited
    _in_stroke = False
    _start: Position  # before the first piece
    _table: WorkbenchTable
    _chosen_pieces = False  # those of `set_up` were queued or saved, and not just left over

    def on_start(self, game: Engine) -> None:
        self._start, self._table = _take(game), game.rules.tuning.workbench

    def read(self, text: str) -> Command | None:
        word = text.partition("/")[0]
        if word not in _FORMS:
            return None
        if not (match := re.fullmatch(word + _FORMS[word], text)):
            raise BadValue(f"{quoted(text)} is not a {word} command")
        given = match.groups()
        tool: Callable[[Engine], bool]
        if word == "layout":
            layout = Layout.from_code(text)
            if full_rows(layout.board.bits) and not self._table.takes_full_rows:
                raise BadValue("this run's older rules allow no full row; start a new run for that")
            tool = partial(self._lay_out, layout)
        elif word in ("paint", "drag"):
            tool = partial(self._paint, int(given[0]), int(given[1]), given[2], word == "drag")
        elif word == "level":
            tool = partial(self._level, int(given[0]))
        else:
            tool = getattr(self, f"_{word}")
        return lambda game: game.events.append(ev.Edited(word) if tool(game) else ev.Blocked(word))

    def on_spawn(self, game: Engine) -> None:
        self._turn = _take(game)

    def on_lock(self, game: Engine, lock: Lock) -> None:
        if self._turn:
            self._remember(game, self._turn)
        self._turn = None

    def _remember(self, game: Engine, position: Position) -> None:
        self.past, self.future = (*self.past[1 - self._table.undo_depth :], position), ()
        self._in_stroke = False

    def _go_to(self, game: Engine, position: Position, level: int) -> bool:
        _restore(game, position, level)
        self._turn, self._in_stroke = position, False
        return True

    def _save(self, game: Engine) -> bool:
        self.saved = self.set_up = _take(game)
        self._chosen_pieces = True
        return True

    def _load(self, game: Engine) -> bool:
        if self.saved is None:
            return False
        self._remember(game, _take(game))
        self.set_up, self._chosen_pieces = self.saved, True
        return self._go_to(game, self.saved, self.saved["level"])

    def _retry(self, game: Engine) -> bool:
        if self.set_up is None:
            return False
        self._remember(game, _take(game))
        blank = not (self.set_up["board"].bits or self._chosen_pieces)
        if blank and self._table.blank_retry_deals_afresh:
            return self._deal_afresh(game)
        return self._go_to(game, self.set_up, game.level)

    def _deal_afresh(self, game: Engine) -> bool:
        """Begin again as a new run would, on the next whole bag."""
        _restore(game, self._start | {"board": Board(), "dealer": game.dealer}, game.level)
        game.dealer.deal_next("")
        game.enter(game.dealer.deal())
        self._turn = _take(game)
        return True

    def _undo(self, game: Engine) -> bool:
        if not self.past:
            return False
        self.future += (self._turn or _take(game),)
        self.past, position = self.past[:-1], self.past[-1]
        return self._go_to(game, position, game.level)

    def _redo(self, game: Engine) -> bool:
        if not self.future:
            return False
        self.past += (self._turn or _take(game),)
        self.future, position = self.future[:-1], self.future[-1]
        return self._go_to(game, position, game.level)

    def _level(self, level: int, game: Engine) -> bool:
        _set_level(game, level)
        game.lock_ticks = 0
        return True

    def _paint(self, x: int, y: int, letter: str, dragged: bool, game: Engine) -> bool:
        """Paint one cell. That is refused over the piece in play, and where it would fill a row."""
        self._in_stroke &= dragged
        board = game.board.with_cell(x, y, letter)
        fills = y in full_rows(board.bits) and board != game.board
        if fills or (game.piece and not board.fits(game.piece)):
            return False
        if board.row_letters(y) != game.board.row_letters(y):
            if not self._in_stroke:
                self._remember(game, _take(game))
            self._edit(game, board)
            self._turn = self.set_up = _take(game)
            self._in_stroke = True
        return True

    def _lay_out(self, layout: Layout, game: Engine) -> bool:
        self._remember(game, _take(game))
        self._edit(game, layout.board)
        kind = game.piece.kind if game.piece else None
        if layout.queue:
            game.dealer.deal_next(layout.queue)
            game.hold, game.can_hold, kind = layout.hold, True, None
        game.wait = 0
        game.keys.early.clear()
        game.enter(kind or game.dealer.deal())
        self._turn = self.set_up = _take(game)
        self._chosen_pieces = bool(layout.queue)
        return True

    @staticmethod
    def _edit(game: Engine, board: Board) -> None:
        game.board, game.spin = board, "none"
