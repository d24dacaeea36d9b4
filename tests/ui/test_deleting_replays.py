"""Deleting a replay, in the arcade and from under it."""

import pytest

from tests.support.runs import claimed

BIN_X = 848


@pytest.fixture
def replays(arcade):
    """The list of three runs, which scored 3, 2 and 1."""
    for score in (1, 2, 3):
        arcade.ctx.records.add(claimed(score=score, minute=score))
    arcade.app.flow.replays()
    arcade.frame(30)
    return arcade


def scores(arcade):
    listed = [entry.result["score"] for entry in arcade.screen.list.items]
    assert len(list(arcade.ctx.home.glob("replays/*"))) == len(listed)
    return listed


def test_the_second_press_of_a_key_deletes_and_a_double_tap_does_not(replays):
    replays.tap("down", "delete", "delete")
    assert scores(replays) == [3, 2, 1]

    replays.frame(30)
    replays.tap("delete")

    assert scores(replays) == [3, 1]
    assert [e.result["score"] for e in replays.ctx.records.top("stack", "marathon", {})] == [3, 1]


@pytest.mark.parametrize("withdrawal", [("escape",), ("down", "up")])
def test_the_question_can_be_withdrawn(replays, withdrawal):
    replays.tap("delete")
    replays.frame(30)

    replays.tap(*withdrawal, "delete")

    assert scores(replays) == [3, 2, 1]


def test_two_clicks_on_a_rows_bin_delete_that_row_and_none_below_the_list(replays):
    for y in (280, 280, 500, 500):
        replays.click((BIN_X, y))
        replays.frame(30)

    assert scores(replays) == [3, 2]


@pytest.mark.parametrize("page", ["replays", "records"])
def test_a_replay_deleted_outside_leaves_the_page_that_is_open(replays, page):
    getattr(replays.app.flow, page)()
    replays.ctx.records.path(replays.screen.list.items[1]).unlink()

    replays.frame(60)

    assert scores(replays) == [3, 1]
