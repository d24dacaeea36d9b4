"""Sentinel, the match-3 defence campaign: pure rules, advanced one tick at a time.

>>> game = new_game(seed=1, level=1)
>>> events = game.tick([game.fight.puzzle.swaps()[0].code])
>>> game.fight.report.moves
1
"""

from triptych.core.errors import BadValue, IllegalMove
from triptych.sentinel import events
from triptych.sentinel.board import Board, Swap
from triptych.sentinel.bots import Careless, Planner
from triptych.sentinel.campaign import Campaign, new_campaign
from triptych.sentinel.colours import COLOURS
from triptych.sentinel.fight import Fight
from triptych.sentinel.game import Game, new_game
from triptych.sentinel.modes import MODES
from triptych.sentinel.tuning import TUNING

ITEMS = TUNING.items

__all__ = [
    "COLOURS",
    "ITEMS",
    "MODES",
    "BadValue",
    "Board",
    "Campaign",
    "Careless",
    "Fight",
    "Game",
    "IllegalMove",
    "Planner",
    "Swap",
    "events",
    "new_campaign",
    "new_game",
]
