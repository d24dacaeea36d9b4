"""Whatever was played, its record plays back to the same state."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.stack_play import state
from triptych import stack
from triptych.core.record import Run
from triptych.stack.playback import Playback

KEY_INPUTS = [sign + key for key in stack.KEYS for sign in "+-"]
EARLY = st.sampled_from(["off", "on", "always"])
HANDLINGS = st.builds(
    stack.Handling,
    das=st.integers(1, 30),
    arr=st.integers(0, 5),
    soft_drop=st.integers(5, 40) | st.just("instant"),
    das_cut=st.integers(0, 20),
    irs=EARLY,
    ihs=EARLY,
    recharge=st.booleans(),
    guard=st.integers(0, 20),
    guard_any_lock=st.booleans(),
    fresh_soft_drop=st.booleans(),
)
MODES = st.sampled_from(
    [{"mode": "sprint", "goal": 20}, {"mode": "ultra", "minutes": 5}]
    + [{"mode": "marathon", "goal": "endless", "level": level} for level in (1, 12, 20)]
)
BOARDS = st.sampled_from([[], ["JJJ....LLL"] * 10, ["...#......", "###...####", "####.#####"]])


def improvise(game, rng, handlings):
    """Play keys, placements, handling changes and waits at random. Gives all the events."""
    events = []
    for _ in range(150):
        roll = rng.random()
        if roll < 0.08 and game.piece:
            lowest = sorted(game.placements(), key=lambda placement: placement.piece.bottom)
            events += game.place(rng.choice(lowest[:6]))
        elif roll < 0.12:
            command = rng.choice([*(handling.code for handling in handlings), "practice"])
            events += game.tick([rng.choice(KEY_INPUTS), command, rng.choice(KEY_INPUTS)])
        elif roll < 0.25:
            for _ in range(rng.randrange(40)):
                events += game.tick()
        else:
            events += game.tick(rng.choices(KEY_INPUTS, k=rng.randrange(4)))
    return events


def replay(run):
    playback = Playback(msgspec.json.decode(msgspec.json.encode(run), type=Run))
    events = []
    while not playback.done:
        events += playback.step()
    return playback.game, events


@settings(max_examples=100)
@given(
    mode=MODES,
    pro=st.booleans(),
    seed=st.integers(0, 2**64 - 1),
    board=BOARDS,
    queue=st.text("IJLOSTZ", max_size=9),
    countdown=st.sampled_from([0, 1, 45]),
    handlings=st.lists(HANDLINGS, min_size=1, max_size=3),
)
def test_any_inputs_replay_to_the_same_state_and_events(mode, seed, handlings, **setup):
    game = stack.new_game(seed=seed, handling=handlings[0], **mode, **setup)
    events = improvise(game, random.Random(seed), handlings)
    again, events_again = replay(game.record())
    assert state(again) == state(game)
    assert events_again == events


@pytest.mark.parametrize("seed", range(20))
def test_a_game_resumed_from_its_record_goes_on_as_the_original_does(seed):
    rng, game = random.Random(seed), stack.new_game(seed=seed)
    for _ in range(40):
        game.tick(rng.choices(KEY_INPUTS, k=2))
    resumed, _ = replay(game.record())
    for each in (game, resumed):
        improvise(each, random.Random(seed), [stack.COMPETITIVE])
    assert state(resumed) == state(game)


def test_a_handling_spelled_loosely_still_replays():
    game = stack.new_game()
    game.tick(["handling/das= 3/irs=Always ", "+left"])
    again, _ = replay(game.record())
    assert again.handling == stack.Handling(das=3, irs="always")
