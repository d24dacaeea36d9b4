"""What holds in every mode, with every option, whatever is pressed."""

import random

import pytest

from tests.support.stack_improvising import (
    NEARLY_FULL,
    every_choice,
    improvise,
    random_handling,
    tidiest,
    whole_state,
)
from tests.support.stack_play import only, tap
from triptych.runs.replay import Replay, decode, encode, verify
from triptych.stack import MODES, BadValue, IllegalMove, new_game
from triptych.stack import events as ev
from triptych.stack.playback import Playback
from triptych.stack.review import Review

RULE_SETS = [(mode, {}) for mode in MODES] + [
    ("classic", {"type": "b", "height": 2}),
    ("master", {"rules": "classic"}),
    ("death", {"rules": "classic"}),
]
REFUSED = ["+warp", "garbage/0", "level/21", "paint/0/0/?", "handling/das=0", "place/", 7, ["+cw"]]
EACH_RULE_SET = pytest.mark.parametrize(("mode", "options"), RULE_SETS, ids=str)


def begun(mode, options, rng):
    """Zone starts with its meter usable, since chance would never fill it."""
    setup = {"handling": random_handling(rng), "countdown": rng.choice([0, 0, 20])}
    if mode != "zone":
        return new_game(mode, rng.getrandbits(64), **setup, **options)
    setup |= {"board": NEARLY_FULL, "queue": "I" * 11}
    game = new_game(mode, rng.getrandbits(64), **setup, **options)
    while game.lines < 8:
        tap(game, "hard_drop")
    return game


@pytest.mark.parametrize(("mode", "options"), list(every_choice()), ids=str)
def test_any_play_replays_to_the_same_state(mode, options):
    rng = random.Random(f"{mode} {options}")
    game = begun(mode, options, rng)
    improvise(game, rng, 120)
    assert whole_state(verify(decode(encode(Replay.of(game))))) == whole_state(game)


@EACH_RULE_SET
def test_the_piece_never_overlaps_the_stack_and_no_full_row_is_left_but_zones(mode, options):
    rng = random.Random(mode)
    game = begun(mode, options, rng)
    for _ in range(300):
        improvise(game, rng, 1)
        if game.over:
            Review(game.record()).advance(game.steps)
            game = begun(mode, options, rng)
        assert all(game.board.fits(piece) for piece in (game.piece, game.parked) if piece)
        assert game.board.rows().count("#" * 10) == game.floor


@EACH_RULE_SET
def test_a_copy_plays_the_same_and_neither_touches_the_other(mode, options):
    rng = random.Random(mode)
    game = begun(mode, options, rng)
    improvise(game, rng, 20)
    twin, before = game.copy(), whole_state(game)
    events = improvise(twin, random.Random(1), 80)
    after = whole_state(twin)
    assert whole_state(game) == before != after
    assert improvise(game, random.Random(1), 80) == events
    assert whole_state(game) == whole_state(twin) == after


@EACH_RULE_SET
def test_seeking_shows_the_game_as_it_was(mode, options):
    rng = random.Random(mode)
    game, seen = begun(mode, options, rng), {}
    while game.steps < 700 and not game.over:
        improvise(game, rng, 4)
        for _ in range(60):
            game.tick()
        seen[game.steps] = whole_state(game)
    playback = Playback(game.record(), seekable=True)
    for step in [game.steps, *rng.sample(sorted(seen), len(seen))]:
        playback.seek(step)
        assert whole_state(playback.game) == seen[step]


@EACH_RULE_SET
def test_a_refused_input_changes_nothing(mode, options):
    rng = random.Random(mode)
    game = begun(mode, options, rng)
    improvise(game, rng, 15)
    before = whole_state(game)
    for text in REFUSED:
        with pytest.raises(BadValue):
            game.tick(["+left", "+zone", "practice", text])
    with pytest.raises(IllegalMove):
        game.tick(["place/O/north/0/37/none/0"])
    assert whole_state(game) == before


@EACH_RULE_SET
def test_place_locks_what_was_offered_and_runs_on_to_the_next_piece(mode, options):
    game = new_game(mode, 3, **options)
    while game.pieces < 25 and not game.over:
        placement = tidiest(game)
        assert only(ev.Locked, game.place(placement))[0].piece is placement.piece
        assert game.piece or game.over
    assert game.lines > 0
