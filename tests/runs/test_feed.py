"""The bot that plays in a process of its own."""

import sys
import time
from contextlib import closing

import pytest

from tests.support.command import PATIENCE
from tests.support.workers import note_children
from triptych.runs.feed import BotFeed, demo_bot, demo_game


@pytest.fixture
def children(monkeypatch):
    return note_children(monkeypatch)


def next_inputs(feed):
    deadline = time.monotonic() + PATIENCE
    while (inputs := feed.take()) is None:
        assert time.monotonic() < deadline, "the bot never answered"
        time.sleep(0.005)
    return inputs


def test_the_fed_inputs_are_those_the_bot_would_play_here():
    game, bot = demo_game(5), demo_bot()
    with closing(BotFeed(5)) as feed:
        for _ in range(500):  # several batches
            inputs = bot.inputs(game)
            assert next_inputs(feed) == inputs
            game.tick(inputs)

    assert game.pieces > 10


def test_closing_the_feed_ends_its_process(children):
    with closing(BotFeed(1)) as feed:
        next_inputs(feed)
        assert [child.poll() for child in children] == [None]

    assert children[0].poll() is not None


def test_a_feed_whose_bot_has_died_runs_dry_without_raising(children):
    with closing(BotFeed(1)) as feed:
        children[0].kill()
        children[0].wait()

        assert [feed.take(), feed.take()] == [None, None]


def test_a_feed_whose_bot_cannot_start_gives_nothing(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))

    with closing(BotFeed(1)) as feed:
        assert feed.take() is None
