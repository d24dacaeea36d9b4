import pytest

from tests.support.stack_play import state
from triptych.stack import KEYS, new_game
from triptych.stack.bot import BOT_HANDLING, Bot

KEY_INPUTS = {sign + key for key in KEYS for sign in "+-"}


def bot_plays(mode, seed, ticks=30_000, **setup):
    game, bot = new_game(mode, seed, handling=BOT_HANDLING, **setup), Bot()
    while not game.over and game.steps < ticks:
        inputs = bot.inputs(game)
        assert KEY_INPUTS.issuperset(inputs)
        game.tick(inputs)
    return game


@pytest.mark.parametrize(
    ("mode", "options", "lines"),
    [("sprint", {}, 40), ("marathon", {}, 150), ("marathon", {"level": 20, "pro": True}, 150)],
)
def test_the_bot_wins_by_keys_alone(mode, options, lines):
    game = bot_plays(mode, seed=1, **options)
    assert (game.outcome, game.ranked) == ("won", True)
    assert game.lines >= lines


def test_the_bot_plays_the_same_seed_the_same_way():
    first, second = (bot_plays("sprint", seed=7, ticks=600) for _ in range(2))
    assert first.pieces > 10
    assert state(first) == state(second)


def test_the_bot_only_looks_at_the_game():
    game = new_game(handling=BOT_HANDLING)
    before = state(game)
    assert Bot().inputs(game)
    assert state(game) == before


def test_the_bot_plays_a_hopeless_board_to_its_end():
    board = [".#......#."] * 4 + ["#.#.#.#.#.", ".#.#.#.#.#"] * 9
    assert bot_plays("sprint", seed=1, board=board).outcome == "topped_out"
