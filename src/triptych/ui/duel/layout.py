"""Where the parts of a match are on the screen."""

from pygame import FRect

BOARD = FRect(52, 100, 488, 488)
PLATES = (FRect(44, 16, 212, 64), FRect(336, 16, 212, 64))
BETWEEN = FRect(256, 16, 80, 64)
STRIP = FRect(44, 608, 504, 64)
CARD = FRect(580, 16, 656, 580)
HINT_BAR = FRect(580, 608, 656, 64)
CARD_RADIUS = 20
