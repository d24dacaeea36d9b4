"""The six colours of stones, items, enemies and crystals."""

from typing import Literal, get_args

Colour = Literal["yellow", "red", "green", "blue", "brown", "violet"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
