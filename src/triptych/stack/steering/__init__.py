"""How keys and gravity move the piece in play, in three generations of the game."""

from triptych.stack.steering.arcade import ArcadeSteering
from triptych.stack.steering.console import ConsoleSteering
from triptych.stack.steering.modern import Steering

__all__ = ["ArcadeSteering", "ConsoleSteering", "Steering"]
