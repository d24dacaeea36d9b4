"""From a bot's move to a game's inputs. The protocol has no gravity, and our games do."""

from triptych.runs.tbp import messages as tbp
from triptych.stack import Game, Placement
from triptych.stack.bot.routes import FALL, LOCK, Route, routes
from triptych.stack.handling import INSTANT
from triptych.stack.parts.trainer import Trainer
from triptych.stack.piece import OVERHANG
from triptych.stack.rotation import SRS


def at_spawn(game: Game) -> Game:
    """Copy a game as the protocol sees it: the piece has just appeared, and can be held."""
    assert game.piece is not None
    twin = game.copy()
    twin.piece, twin.spin, twin.can_hold = SRS.spawn(game.board, game.piece.kind), "none", True
    return twin


def spawn_is_buried(game: Game) -> bool:
    """Whether garbage has risen over the place where the piece in play appeared."""
    assert game.piece is not None
    return not game.board.fits(SRS.spawn(game.board, game.piece.kind))


def sinks_within(game: Game, ticks: int) -> bool:
    """Whether gravity could, in that time, take the piece too low to reach every place."""
    assert game.piece is not None
    rows = -(-game.speed.fall * ticks // game.speed.row)
    return rows > 0 and game.piece.bottom - rows < game.board.height + OVERHANG


def first_reachable(moves: list[tbp.TbpMove], game: Game) -> tuple[tbp.TbpMove, Placement] | None:
    """Find the first move that can be reached, dropping a spin that cannot be scored."""
    by_cells: dict[object, list[Placement]] = {}
    for place in _placements(game):
        by_cells.setdefault((place.piece.kind, place.cells), []).append(place)
    for move in moves:
        if found := by_cells.get((move.location.type, move.location.cells)):
            return move, next((place for place in found if place.spin == move.spin), found[0])
    return None


def nearest(wanted: Placement, game: Game) -> Placement:
    """Find the reachable place closest to `wanted`, with the same piece if possible."""

    def distance(place: Placement) -> tuple[bool, int]:
        pairs = zip(place.cells, wanted.cells, strict=True)
        cells_apart = sum(abs(x - to_x) + abs(y - to_y) for (x, y), (to_x, to_y) in pairs)
        return place.piece.kind != wanted.piece.kind, cells_apart

    return min(_placements(game), key=distance)


def steering_inputs(target: Placement, game: Game) -> list[str]:
    """Return one tick's keys that take the piece toward `target` by shifts and turns.

    Gravity can then only help it.
    """
    route = _route(target, game) or (LOCK,)
    if _is_judged(game):
        return _taps(route[:-1])
    return _taps(route[: route.index(FALL) if FALL in route else -1])


def locking_inputs(target: Placement, game: Game) -> list[str]:
    """Return inputs that lock the piece at `target` in one tick: keys, or else a placement."""
    route = _route(target, game)
    if route and (game.feel.soft_drop == INSTANT or FALL not in route):
        twin = game.copy()
        twin.tick(keys := _taps(route))
        if twin.pieces > game.pieces:  # the finesse trainer may send it back
            return keys
    return [_placement_at(target, game).code]


def can_reach(target: Placement, game: Game) -> bool:
    return any(_same_place(target, place) for place in _placements(game))


def _placements(game: Game) -> list[Placement]:
    """List the places that a bot can name. In the protocol, only another kind implies a hold."""
    assert game.piece is not None
    in_play = game.piece.kind
    return [place for place in game.placements() if place.hold != (place.piece.kind == in_play)]


def _placement_at(target: Placement, game: Game) -> Placement:
    return next(place for place in _placements(game) if _same_place(target, place))


def _same_place(one: Placement, other: Placement) -> bool:
    """Compare cells and spin, but not hold, which may have been pressed between the two."""
    return (one.piece.mask, one.spin) == (other.piece.mask, other.spin)


def _route(target: Placement, game: Game) -> Route | None:
    assert game.piece is not None
    holds = target.piece.kind != game.piece.kind
    start = SRS.spawn(game.board, target.piece.kind) if holds else game.piece
    for end, route in routes(game.board, start, "none" if holds else game.spin, SRS):
        if end == (target.piece.mask, target.spin):
            excuse = (FALL,) if _is_judged(game) and not game.board.rests(start) else ()
            return ("hold",) * holds + route[:-1] + excuse + (LOCK,)
    return None


def _is_judged(game: Game) -> bool:
    """Whether the finesse trainer is on. It lets a soft-dropped piece pass."""
    trainer = game.part(Trainer)
    return bool(trainer and trainer.on)


def _taps(keys: Route) -> list[str]:
    return [sign + key for key in keys for sign in "+-"]
