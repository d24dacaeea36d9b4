"""A board with its pieces, as Training sets and shares it."""

import re
from typing import NamedTuple

from triptych.core.errors import BadValue, quoted
from triptych.stack.board import Board

MAX_QUEUE = 1000
_CODE = re.compile(rf"layout/([IJLOSTZ]?)/([IJLOSTZ]{{0,{MAX_QUEUE}}})/(.*)")


class Layout(NamedTuple):
    """A board, a queue and a hold, which Training can set all at once."""

    board: Board
    queue: str = ""  # the piece in play first; if empty, the pieces and the hold stay as they are
    hold: str | None = None

    @property
    def code(self) -> str:
        """The recorded input that sets this layout."""
        return f"layout/{self.hold or ''}/{self.queue}/{'/'.join(self.board.stack_rows())}"

    @classmethod
    def from_code(cls, code: str) -> "Layout":
        """Read a layout from its recorded input. Raises BadValue."""
        if not (match := _CODE.fullmatch(code)):
            raise BadValue(f"{quoted(code)} is not a layout")
        board = Board.from_rows(match[3].split("/") if match[3] else ())
        return cls(board, match[2], match[1] or None)
