"""The bot's hands: it turns a chosen placement into taps, tick by tick."""

from collections.abc import Iterator

from triptych.stack.bot.routes import Route, Target, routes
from triptych.stack.bot.search import best_placement
from triptych.stack.game import Game
from triptych.stack.handling import INSTANT, Handling
from triptych.stack.piece import Piece
from triptych.stack.placements import Placement

BOT_HANDLING = Handling(soft_drop=INSTANT, guard=0)


class Bot:
    """Plays a game that has BOT_HANDLING: `game.tick(bot.inputs(game))`."""

    def __init__(self, ticks_a_tap: int = 4, width: int = 4, depth: int = 3) -> None:
        self._ticks_a_tap = ticks_a_tap
        self._width, self._depth = width, depth
        self._plan: Placement | None = None
        self._planned_at = -1  # how many pieces had locked when the plan was made
        self._next_tap = 0

    def inputs(self, game: Game) -> list[str]:
        if game.piece is None:
            return []
        # Where the piece would sink a row between two taps, it is steered in one tick as soon as it
        # appears, and only the drop waits for its turn.
        hurried = game.speed.fall * self._ticks_a_tap >= game.speed.row
        due = game.steps >= self._next_tap
        if not (due or (hurried and self._planned_at != game.pieces)):
            return []
        route = self._route(game, game.piece)
        taps = (route if due else route[:-1]) if hurried else route[:1]
        self._next_tap = max(game.steps, self._next_tap) + self._ticks_a_tap * len(taps)
        return [sign + key for key in taps for sign in "+-"]

    def _route(self, game: Game, piece: Piece) -> Route:
        """The way to the planned place, or to a new one if gravity has closed that way."""
        if self._plan and self._planned_at == game.pieces:
            hold = self._plan.hold and game.can_hold
            wanted: Target = self._plan.piece.mask, self._plan.spin
            for target, route in self._ways(game, piece, hold):
                if target == wanted:
                    return route

        ways = {hold: dict(self._ways(game, piece, hold)) for hold in {False, game.can_hold}}
        choices = [c for c in game.placements() if (c.piece.mask, c.spin) in ways[c.hold]]
        plan = self._plan = best_placement(game, choices, self._width, self._depth)
        self._planned_at = game.pieces
        return ways[plan.hold][plan.piece.mask, plan.spin]

    @staticmethod
    def _ways(game: Game, piece: Piece, hold: bool) -> Iterator[tuple[Target, Route]]:
        rotation = game.rules.rotation
        if not hold:
            return routes(game.board, piece, game.spin, rotation)
        incoming = rotation.spawn(game.board, game.hold or game.queue[0])
        ways = routes(game.board, incoming, "none", rotation)
        return ((target, ("hold", *route)) for target, route in ways)
