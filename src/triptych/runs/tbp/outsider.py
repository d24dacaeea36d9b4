"""Someone else's bot at the keys of one of our games."""

import time

from triptych.core.errors import BadValue, quoted
from triptych.runs.tbp import messages as tbp
from triptych.runs.tbp.messages import M
from triptych.runs.tbp.position import Position
from triptych.runs.tbp.process import BotFailed, BotProcess
from triptych.stack import MODES, Game, Placement
from triptych.stack.bot.routes import routes
from triptych.stack.bot.view import look
from triptych.stack.dealers import PREVIEWS, Bag
from triptych.stack.grid import KINDS
from triptych.stack.handling import INSTANT
from triptych.stack.parts.trainer import Trainer
from triptych.stack.rotation import SRS

START_SECONDS, MOVE_SECONDS = 10.0, 5.0


def check_rules(game: Game) -> None:
    if game.rules.rotation is not SRS or not game.rules.hold:
        name = MODES[game.setup.mode].name
        raise BadValue(f"an outside bot needs SRS and hold, which {name} lacks with these options")


class Outsider:
    """Once it has failed, its pieces are dropped in a heap, so that the record shows a loss."""

    def __init__(self, command: list[str], ticks_a_piece: int, *, waits: bool) -> None:
        """If it `waits`, the game stands still while the bot thinks."""
        self._bot, self._ticks_a_piece, self._waits = BotProcess(command), ticks_a_piece, waits
        self.failure = ""
        self._greeted = self._ready = False
        self._deadline = time.monotonic() + START_SECONDS
        self._believed: Position | None = None  # by the bot
        self._asked: tuple[Game, int] | None = None  # about that game's piece of that number
        self._game: Game | None = None
        self._next_move = 0  # a step

    def inputs(self, game: Game) -> list[str]:
        try:
            if self.failure:
                return ["+hard_drop", "-hard_drop"]
            return self._play(game) if self._greet(game) else []
        except BotFailed as failure:
            self.failure = f"the outside bot lost, as {failure}"
            self._bot.close()
            return []

    def close(self) -> None:
        self._bot.close(politely=self._waits)

    def _greet(self, game: Game) -> bool:
        if not self._greeted and self._hear("sent no `info`", START_SECONDS, tbp.Info):
            self._greeted, self._deadline = True, time.monotonic() + START_SECONDS
            self._bot.say(tbp.Rules(_randomizer(game)["type"]))
        if self._greeted and not self._ready:
            answer = self._hear("did not answer `rules`", START_SECONDS, tbp.Ready, tbp.Error)
            if isinstance(answer, tbp.Error):
                raise BotFailed(f"it declined the rules: {quoted(answer.reason)}")
            self._ready = answer is not None
        return self._ready

    def _play(self, game: Game) -> list[str]:
        if game is not self._game:
            self._game, self._next_move = game, game.steps + game.countdown + self._ticks_a_piece
        if game.piece is None:
            return []
        if self._asked is None:
            self._inform(game, game.piece.kind)  # early, as some bots think all the while
            if game.steps < self._next_move:
                return []
            self._bot.say(tbp.Suggest())
            self._asked, self._deadline = (game, game.pieces), time.monotonic() + MOVE_SECONDS
        if (answer := self._hear("suggested no move", MOVE_SECONDS, tbp.Suggestion)) is None:
            return []
        asked, self._asked = self._asked, None
        if asked != (game, game.pieces):  # the piece has locked by itself since
            return []
        move, placement = _first_valid(answer.moves, game)
        assert self._believed is not None
        self._bot.say(tbp.Play(tbp.Move(move.location, placement.spin)))
        self._believed = self._believed.after(placement.piece, placement.spin)
        self._next_move = game.steps + self._ticks_a_piece
        return _inputs_for(placement, game)

    def _inform(self, game: Game, in_play: str) -> None:
        """Garbage, or anything else that the bot could not foresee, starts it afresh."""
        queue, was = in_play + game.queue, self._believed
        self._believed = Position(game.board, queue, game.hold, game.streak)
        if was and (was.board, was.hold) == (game.board, game.hold) and queue.startswith(was.queue):
            for kind in queue[len(was.queue) :]:
                self._bot.say(tbp.NewPiece(kind))  # type: ignore[arg-type]
            return
        if was:
            self._bot.say(tbp.Stop())
        streak = game.streak.clears, game.streak.difficult > 0
        rows = tbp.rows_of(game.board)
        self._bot.say(tbp.Start(rows, [*queue], game.hold, *streak, _randomizer(game)))  # type: ignore[arg-type]

    def _hear(self, silence: str, limit: float, *kinds: type[M]) -> M | None:
        left = self._deadline - time.monotonic()
        message = self._bot.hear(*kinds, seconds=left * self._waits)
        if message is None and time.monotonic() >= self._deadline:
            raise BotFailed(f"it {silence} within {limit:g} seconds")
        return message


def _randomizer(game: Game) -> dict[str, object]:
    if not isinstance(game.dealer, Bag) or game.rules.previews != PREVIEWS:
        return {"type": "unknown"}
    # Sorted, since the order is not the player's to know.
    return {"type": "seven_bag", "bag_state": sorted(game.dealer.drawn[PREVIEWS:] or KINDS)}


def _first_valid(moves: list[tbp.Move], game: Game) -> tuple[tbp.Move, Placement]:
    """The cells decide. A spin that cannot be scored there is passed over, and is no fault."""
    assert game.piece is not None
    by_cells: dict[object, list[Placement]] = {}
    for place in game.placements():
        # The protocol has no hold: a move of another kind implies one, and no other does.
        if place.hold != (place.piece.kind == game.piece.kind):
            by_cells.setdefault((place.piece.kind, place.cells), []).append(place)
    for move in moves:
        if found := by_cells.get((move.location.type, move.location.cells)):
            return move, next((place for place in found if place.spin == move.spin), found[0])
    raise BotFailed(f"it suggested {moves[0]}, which cannot be reached" if moves else "it gave up")


def _inputs_for(placement: Placement, game: Game) -> list[str]:
    """Keys, all in one tick, where keys can do it at once."""
    view, trainer = look(game), game.part(Trainer)
    if game.feel.soft_drop == INSTANT and not (trainer and trainer.on):
        start = SRS.spawn(game.board, view.incoming) if placement.hold else view.piece
        for target, route in routes(
            game.board, start, "none" if placement.hold else view.spin, SRS
        ):
            if target == (placement.piece.mask, placement.spin):
                return [sign + key for key in ("hold",) * placement.hold + route for sign in "+-"]
    return [placement.code]
