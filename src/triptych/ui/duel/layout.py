"""Where the parts of a match are on the screen."""

from pygame import FRect

BOARD = FRect(48, 104, 496, 496)
PLATES = (FRect(40, 16, 208, 68), FRect(344, 16, 208, 68))
BETWEEN = FRect(248, 16, 96, 68)
STRIP = FRect(40, 616, 512, 56)
CARD = FRect(584, 16, 656, 592)
HINT_BAR = FRect(584, 620, 656, 52)
CARD_RADIUS = 20
