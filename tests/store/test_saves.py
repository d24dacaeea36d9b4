"""Unfinished runs, kept for later."""

import pytest

from tests.support.runs import NOON, claimed
from triptych import stack
from triptych.runs.replay import Replay, verify
from triptych.store.saves import Saves


@pytest.fixture
def saves(home, told):
    return Saves(home, told.append)


def unfinished(score, minute=0):
    return claimed(outcome="stopped", score=score, minute=minute)


def scores(saves):
    return [entry.result["score"] for entry in saves.entries()]


def test_a_kept_run_goes_on_as_if_it_had_never_stopped(saves, home):
    game = stack.new_game("sprint", 3)
    for inputs in (["+hard_drop", "-hard_drop"], ["+hold"], ["+left"], []):
        game.tick(inputs)
    saves.keep(Replay.of(game, NOON), None)

    later = Saves(home, pytest.fail)
    resumed = verify(later.replay(*later.entries()))
    for inputs in (*[[]] * 30, ["+hard_drop"]):
        game.tick(inputs)
        resumed.tick(inputs)

    assert Replay.of(resumed) == Replay.of(game)
    assert resumed.ranked


def test_each_run_has_a_save_of_its_own_and_the_newest_is_listed_first(saves):
    for minute in (2, 3, 1):
        saves.keep(unfinished(minute, minute), None)

    assert scores(saves) == [3, 2, 1]


def test_keeping_a_run_again_overwrites_its_save(saves):
    file = saves.keep(unfinished(1), None)

    assert saves.keep(unfinished(2), file) == file
    assert scores(saves) == [2]


def test_discarding_removes_that_save_alone_and_may_be_repeated(saves):
    file = saves.keep(unfinished(1), None)
    saves.keep(unfinished(2), None)

    for gone in (file, file, None):
        saves.discard(gone)

    assert scores(saves) == [2]


def test_a_save_is_not_a_record(saves, open_records):
    saves.keep(unfinished(1), None)

    assert open_records().recent() == []


def test_a_damaged_save_is_named_once_and_kept(saves, home, told):
    saves.keep(unfinished(1), None)
    broken = home / "saves" / saves.keep(unfinished(2), None)
    broken.write_bytes(half := broken.read_bytes()[:100])

    assert scores(saves) == scores(saves) == [1]
    (message,) = told
    assert broken.name in message
    assert "cut short" in message
    assert broken.read_bytes() == half


def test_on_a_full_disk_the_earlier_save_stands(saves, disk, told):
    file = saves.keep(unfinished(1), None)
    disk.full = True

    assert saves.keep(unfinished(2), file) is None
    assert scores(saves) == [1]
    (message,) = told
    assert "No space left" in message
