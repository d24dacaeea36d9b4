"""Seeking in a record, and records that cannot be played."""

import random

import pytest
from msgspec.structs import replace

from tests.support.stack_play import state, tap
from triptych.core.errors import BadReplay
from triptych.stack import new_game
from triptych.stack.bot import BOT_HANDLING, Bot
from triptych.stack.playback import Playback

STEPS = 2000
STOPS = [0, 1, 29, 30, 31, 599, 600, 601, 777, 1199, 1200, 1201, 1800, 1999, 2000]


@pytest.fixture(scope="module")
def played():
    """A run, and its state at each of the stops."""
    game, bot = new_game(seed=2, handling=BOT_HANDLING, countdown=30), Bot(width=1, depth=1)
    states = {0: state(game)}
    for step in range(1, STEPS + 1):
        game.tick(bot.inputs(game))
        if step in STOPS:
            states[step] = state(game)
    return game.record(), states


@pytest.mark.parametrize("seekable", [True, False])
def test_seeking_in_any_order_shows_the_game_as_it_was(played, seekable):
    run, states = played
    playback = Playback(run, seekable=seekable)
    for step in [*STOPS, *reversed(STOPS), *random.Random(1).choices(STOPS, k=20)]:
        playback.seek(step)
        assert state(playback.game) == states[step]


def test_seeking_stops_at_either_end(played):
    playback = Playback(played[0], seekable=True)
    playback.seek(10**9)
    assert (playback.game.steps, playback.done, playback.step()) == (STEPS, True, [])
    playback.seek(-5)
    assert (playback.game.steps, playback.done) == (0, False)


def test_taking_over_from_a_copy_does_not_disturb_the_playback(played):
    run, states = played
    playback = Playback(run, seekable=True)
    playback.seek(600)
    tap(playback.game.copy(), *["hard_drop"] * 9)
    playback.advance(177)
    assert state(playback.game) == states[777]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mode": "dash"}, "unknown mode"),
        ({"rules": 999}, "no version 999"),
        ({"seed": -1}, "seed"),
        ({"options": {"goal": 7}}, "goal cannot be 7"),
        ({"setup": {}}, "set-up is wrong"),
        ({"setup": {"handling": {"das": 0}}}, "das cannot be 0"),
        ({"inputs": "nonsense"}, "is not an input"),
        ({"inputs": "40:+jump"}, "unknown input"),
        ({"inputs": "40:place/T/north/0/9/none/0"}, "cannot be reached"),
        ({"steps": 100}, "inputs after its end"),
        ({"steps": 0}, "inputs after its end"),
        ({"steps": 10**6}, "ends before its record does"),
    ],
)
def test_a_record_that_cannot_be_played_is_refused_with_its_cause(played, change, cause):
    run = replace(played[0], **change)
    with pytest.raises(BadReplay, match=cause):
        Playback(run).advance(run.steps)


def test_seeking_is_still_exact_once_the_keyframes_have_been_thinned():
    game, marks = new_game("training"), {}
    for step in range(80_000):
        game.tick([f"paint/{step % 9}/0/{'IJLOSTZ'[step % 7]}"] if step % 1009 == 0 else [])
        if game.steps % 19_997 == 0:
            marks[game.steps] = game.fingerprint()
    playback = Playback(game.record(), seekable=True)
    playback.seek(game.steps)
    for step in reversed(marks):
        playback.seek(step)
        assert playback.game.fingerprint() == marks[step]
