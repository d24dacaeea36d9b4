"""Any game as a terminal's picture. Nothing here needs pygame."""

from functools import singledispatch

from rich.console import RenderableType

from triptych.core.errors import BadValue
from triptych.runs.registry import Playable
from triptych.ui.terminal import duel, sentinel, stack


@singledispatch
def picture_of(game: Playable, ascii_only: bool = False) -> RenderableType:
    """Draw a game with the function that is registered for its class."""
    raise BadValue(f"the terminal cannot show a {type(game).__module__}.{type(game).__name__}")


# Each is registered for the type of its first parameter.
for _draw in (stack.picture_of, sentinel.picture_of, duel.picture_of):
    picture_of.register(_draw)
