"""`placements()` under NES and ARS rotation, against a search over key presses."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.support.stack_play import only, stage, tap
from tests.support.stack_search import NEVER, offered, ragged_rows
from triptych.stack import events as ev
from triptych.stack import new_game
from triptych.stack.speed import Speed

SETUPS = {"nes": {"mode": "classic"}, "ars": {"mode": "master", "rules": "classic"}}
STILL = Speed(Fraction(0), Fraction(1), NEVER, 0)
KEYS = ("left", "right", "cw", "ccw", "flip", "hold")


def stilled(game):
    tap(game, "soft_drop")  # which ends Classic's hang
    game.set_speed(STILL)
    return game


def moves(game, kicked):
    """Each (game, kicked upward yet) that one key, or one row of gravity, leads to."""
    for key in KEYS:
        after = game.copy()
        tap(after, key)
        turn = key in ("cw", "ccw", "flip")
        lifted = turn and after.piece is not game.piece and is_kicked_up(game, after, key)
        if after.piece:
            yield after, (kicked and after.can_hold == game.can_hold) or lifted
    if not game.board.rests(game.piece):
        after = game.copy()
        after.set_speed(replace(STILL, gravity=Fraction(1)))
        after.tick()
        after.set_speed(STILL)
        yield after, kicked


def is_kicked_up(game, after, key):
    in_place = game.rules.rotation.in_place(game.piece, key)
    return in_place is None or after.piece.bottom > in_place.bottom


def by_key_presses(game, kicked=False):
    found, unexplored, seen = set(), [(game, kicked)], set()
    while unexplored:
        here, kicked = unexplored.pop()
        if here.board.rests(here.piece):
            found.add((here.piece.kind, here.piece.cells, "none", here.can_hold != game.can_hold))
        for after, lifted in moves(here, kicked):
            if (mark := (after.piece, lifted, after.can_hold)) not in seen:
                seen.add(mark)
                unexplored.append((after, lifted))
    return sorted(found)


@pytest.mark.parametrize("system", SETUPS)
@pytest.mark.parametrize("kind", "IJLOSTZ")
def test_placements_are_what_keys_can_reach(system, kind):
    rng = random.Random(system + kind)
    board = ragged_rows(rng, "tall")
    game = stilled(new_game(board=board, queue=kind + rng.choice("IT"), **SETUPS[system]))
    assert offered(game) == by_key_presses(game), board


@pytest.mark.parametrize("system", SETUPS)
@pytest.mark.parametrize(("kind", "count"), [("O", 9), ("I", 17), ("S", 17), ("T", 34), ("J", 34)])
def test_an_empty_board_has_the_well_known_number_of_places(system, kind, count):
    assert sum(not p.hold for p in new_game(queue=kind, **SETUPS[system]).placements()) == count


def test_a_piece_that_has_had_its_upward_kick_is_offered_no_place_that_needs_another():
    game = stilled(new_game(**SETUPS["ars"]))
    game.can_hold = False
    assert len(offered(stage(game, "...iiii..."))) == 17
    assert len(only(ev.Turned, tap(game, "cw", "cw", "hard_drop"))) == 2
    assert len(offered(game)) == 7
    assert offered(game) == by_key_presses(game, kicked=True)
