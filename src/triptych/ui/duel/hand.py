"""Keys, pad and mouse as a player's inputs: a square, an answer or a hint."""

from collections.abc import Callable

from triptych.duel import HINTS, Game
from triptych.duel.game import pick
from triptych.duel.marks import Cell
from triptych.duel.nested import Nested, board_of
from triptych.duel.wording import LETTERS
from triptych.ui.draw.canvas import Point
from triptych.ui.duel.layout import BOARD
from triptych.ui.duel.panels import hint_area
from triptych.ui.duel.squares import cell_at
from triptych.ui.duel.stage import DuelStage
from triptych.ui.duel.typesetting import typeset
from triptych.ui.input.signals import Pointer
from triptych.ui.widgets import Reply
from triptych.ui.widgets.focus import HEADINGS

_HINT_IDS = tuple(HINTS)
_ANSWERS = {f"answer_{letter.lower()}": index for index, letter in enumerate(LETTERS)}


class Hand:
    """Turns any device's actions into a game's inputs, and moves the stage's cursors.

    `send` gives the game an input, and says how that went.
    """

    def __init__(self, stage: DuelStage, send: Callable[[str], Reply]) -> None:
        self._stage, self._send = stage, send
        self._game: Game = stage.game
        self._mouse: Point | None = None  # while it, and not the keys, was used last
        self._cursor: Cell = (self._game.match.board.size // 2,) * 2

    def refresh(self, mine: bool) -> None:
        """Reset the cursors after the game has moved on. `mine` says if it is a person's turn."""
        stage, legal = self._stage, self._game.match.legal_cells()
        if not (mine and self._game.asking) or stage.card.pointed not in self._options():
            stage.card.pointed = None
        stage.pointed_hint = stage.board.cursor = None
        if mine and self._mouse:
            self._hover(self._mouse)
        elif mine and legal:
            row, column = self._cursor
            nearest = min(legal, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)
            stage.board.cursor = self._cursor = nearest

    def shortcut(self, action: str) -> Reply | None:
        """Use a hint or give an answer by its own key."""
        if action in HINTS:
            return self._send(f"hint:{action}")
        index = _ANSWERS[action]
        return self._send(f"answer:{index}") if index in self._options() else Reply.REFUSED

    def act(self, action: str) -> Reply | None:
        if action != "confirm" and action not in HEADINGS:
            return None
        was_mouse, self._mouse = self._mouse, None
        if self._game.asking:
            return self._confirm() if action == "confirm" else self._move_on_card(action)
        if was_mouse and self._stage.board.cursor not in self._game.match.legal_cells():
            self.refresh(mine=True)
            return Reply.MOVED
        return self._confirm() if action == "confirm" else self._move_on_board(action)

    def point(self, pointer: Pointer) -> Reply | None:
        if pointer.kind == "wheel":
            return None
        stage, self._mouse = self._stage, pointer.at
        before = stage.card.pointed
        under = self._hover(pointer.at)
        if pointer.kind == "press" and under:
            return self._confirm()
        return Reply.MOVED if stage.card.pointed not in (before, None) else None

    def follow(self, pointer: Pointer) -> None:
        """Note where the mouse is, while it is not a person's turn."""
        self._mouse = pointer.at

    def _hover(self, at: Point) -> bool:
        stage, game = self._stage, self._game
        stage.card.pointed = stage.pointed_hint = stage.board.cursor = None
        if game.asking:
            blocks = typeset(game.asking.question).options
            under = (index for index in self._options() if blocks[index].area.collidepoint(at))
            stage.card.pointed = next(under, None)
        else:
            stage.board.cursor = cell_at(BOARD, game.match.board.size, at)
            self._cursor = stage.board.cursor or self._cursor
        if game.setup.options["hints"]:
            hints = (index for index in range(len(HINTS)) if hint_area(index).collidepoint(at))
            stage.pointed_hint = next(hints, None)
        return (stage.card.pointed, stage.pointed_hint, stage.board.cursor) != (None,) * 3

    def _options(self) -> list[int]:
        asking = self._game.asking
        every = range(len(asking.question.options)) if asking else ()
        return [index for index in every if asking and index not in asking.struck]

    def _confirm(self) -> Reply | None:
        stage = self._stage
        if stage.pointed_hint is not None:
            return self._send(f"hint:{_HINT_IDS[stage.pointed_hint]}")
        if not self._game.asking:
            return self._send(pick(self._cursor))
        if stage.card.pointed is None:  # nothing is ready, so that a double press answers nothing
            return self._move_on_card("down")
        return self._send(f"answer:{stage.card.pointed}")

    def _move_on_board(self, action: str) -> Reply:
        """Move the cursor a square. In Ultimate it keeps to the boards that can be played."""
        board, (across, down) = self._game.match.board, HEADINGS[action]
        row, column = self._cursor
        for _ in range(board.size):
            row, column = (row + down) % board.size, (column + across) % board.size
            if not isinstance(board, Nested) or board.target in (None, board_of((row, column))):
                break
        self._stage.board.cursor = self._cursor = row, column
        self._stage.pointed_hint = None
        return Reply.MOVED

    def _move_across(self) -> Reply | None:
        """Go to the option beside the one pointed at, where they are in two columns."""
        card, asking = self._stage.card, self._game.asking
        if asking is None or card.pointed is None:
            return None
        blocks = typeset(asking.question).options
        for index in self._options():
            if index != card.pointed and blocks[index].area.y == blocks[card.pointed].area.y:
                card.pointed = index
                return Reply.MOVED
        return None

    def _move_on_card(self, action: str) -> Reply | None:
        """Move among the options, and below them along the row of hints."""
        stage, (across, down) = self._stage, HEADINGS[action]
        if across:
            if stage.pointed_hint is None:
                return self._move_across()
            stage.pointed_hint = (stage.pointed_hint + across) % len(HINTS)
            return Reply.MOVED
        stops: list[int | None] = [*self._options()]
        if stage.card.pointed is None and stage.pointed_hint is None:
            stage.card.pointed = stops[0 if down > 0 else -1]
            return Reply.MOVED
        stops += [None] if self._game.setup.options["hints"] else []
        stage.card.pointed = stops[(stops.index(stage.card.pointed) + down) % len(stops)]
        stage.pointed_hint = 0 if stage.card.pointed is None else None
        return Reply.MOVED
