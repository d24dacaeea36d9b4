"""The bot's judgement alone, for a script that moves the pieces itself."""

from triptych.stack.bot.beam import Move
from triptych.stack.bot.planner import Planner
from triptych.stack.bot.view import look
from triptych.stack.game import Game
from triptych.stack.placements import Placement


def best_placement(game: Game, choices: list[Placement], width: int, depth: int) -> Placement:
    """The best of `choices`, which are some of `game.placements()`."""
    by_move = {Move(choice.piece.mask, choice.spin, choice.hold): choice for choice in choices}
    return by_move[Planner(width, depth).best(look(game), list(by_move))]
