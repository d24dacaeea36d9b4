"""Any game as a terminal's picture. Nothing here needs pygame."""

from rich.console import RenderableType

from triptych.duel import Game as Duel
from triptych.runs.registry import Playable
from triptych.sentinel import Game as Sentinel
from triptych.stack import Battle, Game
from triptych.ui.terminal import duel, sentinel, stack


def picture_of(game: Playable, ascii_only: bool = False) -> RenderableType:
    if isinstance(game, Sentinel):
        return sentinel.picture_of(game, ascii_only)
    if isinstance(game, Duel):
        return duel.picture_of(game, ascii_only)
    assert isinstance(game, Game | Battle)
    return stack.picture_of(game, ascii_only)
