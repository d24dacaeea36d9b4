"""Duel, tic-tac-toe in which every mark is earned with a right answer. The rules are pure.

>>> match = new_match("classic").play((1, 1), correct=True).play((0, 0), correct=False)
>>> match.rows, match.turn
(('...', '.X.', '...'), 'X')
"""

from triptych.core.errors import BadValue, IllegalMove
from triptych.duel import events
from triptych.duel.bot import Bot, choose
from triptych.duel.game import Game, new_game
from triptych.duel.hints import HINTS
from triptych.duel.levels import LEVELS
from triptych.duel.match import Match, new_match
from triptych.duel.modes import MODES

__all__ = [
    "HINTS",
    "LEVELS",
    "MODES",
    "BadValue",
    "Bot",
    "Game",
    "IllegalMove",
    "Match",
    "choose",
    "events",
    "new_game",
    "new_match",
]
