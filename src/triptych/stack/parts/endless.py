"""A game that only its player can end."""

from dataclasses import dataclass

from triptych.stack.engine import Engine
from triptych.stack.grid import HEIGHT
from triptych.stack.parts.base import Command, Lock, Part

FINISH = "finish"  # the input that ends it


@dataclass
class Endless(Part):
    """Keeps a game going until its player ends it.

    Topping out wipes the board, and so does a stack of `height` rows.
    """

    height: int = HEIGHT

    def read(self, text: str) -> Command | None:
        return (lambda game: game.finish("ended")) if text == FINISH else None

    def after_lock(self, game: Engine, lock: Lock) -> None:
        if game.board.height >= self.height:
            game.wipe()

    def rescue(self, game: Engine) -> bool:
        game.wipe()
        return True
