"""What a player can do on the board, and how that is written as an input."""

import re
from typing import Literal, NamedTuple, cast

from triptych.core.errors import BadValue, quoted
from triptych.sentinel.board import CELLS

Verb = Literal["swap", "blast", "remove"]
RETREAT = "retreat"
_CELL = "/(0|[1-9][0-9]?)"
_FORMS = {
    verb: re.compile(verb + _CELL * (1 + (verb == "swap"))) for verb in ("swap", "blast", "remove")
}


class Move(NamedTuple):
    """A swap, blast or removal, and the cells that it is made on."""

    verb: Verb
    cells: tuple[int, ...]

    @property
    def code(self) -> str:
        """The input that makes this move."""
        return "/".join((self.verb, *map(str, self.cells)))

    @classmethod
    def from_code(cls, code: str) -> "Move":
        """Read a move from an input. Raises BadValue if it is malformed."""
        verb = code.partition("/")[0] if isinstance(code, str) else ""
        match = _FORMS[verb].fullmatch(code) if verb in _FORMS else None
        cells = tuple(map(int, match.groups())) if match else ()
        if not cells or max(cells) >= CELLS:
            raise BadValue(
                f"unknown input {quoted(code)}; a fight takes swap/CELL/CELL, blast/CELL, "
                f"remove/CELL and {RETREAT}, with cells from 0 to {CELLS - 1}"
            )
        return cls(cast(Verb, verb), cells)
