"""Positions to search from, and two brute-force searches to hold `placements()` against."""

from dataclasses import replace
from fractions import Fraction

from tests.support import stack_reference as reference
from tests.support.stack_play import only, tap
from triptych import stack
from triptych.stack import events as ev
from triptych.stack.speed import Curve, Speed

NEVER = 10**9
MOVES = ("left", "right", "cw", "ccw", "flip", "soft_drop")
TERRAINS = {"low": (1, 5), "middling": (6, 13), "tall": (14, 19), "towering": (20, 38)}


def ragged_rows(rng, terrain):
    """Uneven columns full of caves and overhangs, mostly open where pieces appear."""
    height, density = rng.randint(*TERRAINS[terrain]), rng.choice([0.2, 0.35, 0.5, 0.65, 0.8])
    tops = [height - rng.choice([0, 0, 1, 2, 3, 5]) for _ in range(10)]
    rows = []
    for y in reversed(range(height)):
        row = ["#" if y < top and rng.random() < density else "." for top in tops]
        row[rng.randrange(10)] = "."
        if y >= 18 and (y <= 20 or rng.random() < 0.5):
            row[3:7] = "...."
        rows.append("".join(row))
    return rows


def weightless(game):
    """Take gravity and the limits on locking out of a game. Soft drop moves a row a tick."""
    game.speed = Speed(Fraction(0), Fraction(1, 30), lock_ticks=NEVER, clear_ticks=0)
    game.rules = replace(
        game.rules,
        curve=Curve(1, (game.speed,)),
        tuning=replace(game.rules.tuning, upward_kicks=NEVER),
    )
    return game


def press(game, key):
    if key == "soft_drop":  # it acts on the ticks that it is held through
        game.tick(["+soft_drop"])
        game.tick(["-soft_drop"])
    else:
        tap(game, key)


def random_position(rng, terrain, *, mid_play):
    """A weightless game with a new piece or, in `mid_play`, one that keys have moved about."""
    queue = rng.choices("IJLOSTZTT", k=3)
    game = weightless(stack.new_game(board=ragged_rows(rng, terrain), queue=queue))
    if mid_play:
        if rng.random() < 0.3:
            tap(game, "hold")
            if rng.random() < 0.5:
                tap(game, "hard_drop")  # so that the hold is full and can be used
        for key in rng.choices(MOVES, weights=[2, 2, 1, 1, 1, 5], k=rng.randrange(70)):
            press(game, key)
    return game if game.piece else random_position(rng, terrain, mid_play=mid_play)


def offered(game):
    """What `placements()` says, in the searches' terms and order. A repeat would show."""
    return sorted((p.piece.kind, p.cells, p.spin, p.hold) for p in game.placements())


def by_reference(game):
    free, piece = reference.free_cells(game.board.rows()), game.piece
    starts = [(reference.pose_of(piece.kind, piece.facing, piece.cells), game.spin, False)]
    if game.can_hold and (incoming := reference.spawn(free, game.hold or game.queue[0])):
        starts.append((incoming, "none", True))
    return sorted(
        (pose.kind, cells, scored, hold)
        for pose, spin, hold in starts
        for cells, scored in reference.resting_places(free, pose, spin)
    )


def by_key_presses(game):
    """Try every key in every state of a weightless game, and see what each hard drop locks."""
    found, unexplored = set(), [game]
    seen = {(game.piece, game.spin, game.can_hold)}
    while unexplored:
        here = unexplored.pop()
        events = tap(here.copy(), "hard_drop")
        piece = only(ev.Locked, events)[0].piece
        # A lock-out scores nothing, so there the spin is read from before the drop.
        spin = here.spin if piece is here.piece else "none"
        if piece.bottom < 20:
            spin = next((scored.award.spin for scored in only(ev.Scored, events)), "none")
        found.add((piece.kind, piece.cells, spin, here.can_hold != game.can_hold))
        for key in (*MOVES, "hold"):
            after = here.copy()
            press(after, key)
            if after.piece and (mark := (after.piece, after.spin, after.can_hold)) not in seen:
                seen.add(mark)
                unexplored.append(after)
    return sorted(found)
