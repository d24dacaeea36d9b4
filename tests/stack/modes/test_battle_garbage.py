"""One side of a battle: packets that wait, are cancelled and rise."""

from itertools import pairwise

import pytest

from tests.support.stack_clears import perform
from tests.support.stack_modes import holes
from tests.support.stack_play import drawn, only, stage, state, tap, wait
from triptych.stack import BadValue, new_game
from triptych.stack import events as ev
from triptych.stack.parts.inbox import Inbox


def facing(*packets, seed=0, age=60):
    """A side that has taken these packets, one a tick, the last `age` ticks before its next."""
    game = new_game("battle", seed, pro=True)
    for rows in packets:
        assert game.tick([f"garbage/{rows}"]) == [ev.Received(rows)]
    wait(game, age - 1)
    return game


def waiting(game):
    return [packet.rows for packet in game.part(Inbox).packets]


def rows_of(kind, events):
    return [event.rows for event in only(kind, events)]


@pytest.mark.parametrize("age", [1, 60], ids=["not ready", "ready"])
@pytest.mark.parametrize(
    ("packets", "left", "sent"),
    [((), [], [4]), ((1, 2), [], [1]), ((4,), [], []), ((3, 5), [4], []), ((6, 2), [2, 2], [])],
)
def test_a_quad_cancels_the_oldest_rows_first_and_sends_the_rest_as_one(age, packets, left, sent):
    game = facing(*packets, age=age)
    assert (rows_of(ev.Sent, perform(game, "quad")), waiting(game)) == (sent, left)
    assert (game.attack, game.result()["sent"]) == (4, sum(sent))


@pytest.mark.parametrize(("age", "rises"), [(59, []), (60, [3])])
def test_a_packet_is_ready_after_60_ticks(age, rises):
    assert rows_of(ev.Rose, perform(facing(3, age=age), "nothing")) == rises


def test_a_ready_packet_rises_without_the_one_behind_it():
    game = facing(3, 2, age=59)
    assert (rows_of(ev.Rose, perform(game, "nothing")), waiting(game)) == ([3], [2])


def test_ready_rows_wait_for_a_lock_that_clears_nothing():
    game = facing(3)
    assert not only(ev.Rose, wait(game, 200) + perform(game, "single"))
    assert rows_of(ev.Rose, perform(game, "spin")) == [3]


def test_at_most_8_rows_rise_at_a_lock():
    game = facing(5, 14)
    assert [rows_of(ev.Rose, perform(game, "nothing")) for _ in range(4)] == [[8], [8], [3], []]


def test_the_stack_rides_on_the_new_rows():
    game = facing(2)
    perform(game, "nothing")
    assert drawn(game.board)[:2] == ["##........"] * 2
    assert [row.count(".") for row in drawn(game.board)[2:]] == [1, 1]


def test_a_rise_picks_any_column_and_each_further_row_moves_three_times_in_ten():
    game, rises = facing(*[96] * 50), []
    for _ in range(600):
        perform(game, "nothing")
        rises.append(holes(game.board))
    assert {rise[-1] for rise in rises} == set(range(10))
    moves = sum(a != b for rise in rises for a, b in pairwise(rise))
    assert moves == pytest.approx(600 * 7 * 0.3, abs=90)
    assert sum(a[0] == b[-1] for a, b in pairwise(rises)) == pytest.approx(60, abs=25)


def test_garbage_changes_no_piece():
    hit, spared = facing(8, seed=3), facing(seed=3)
    for _ in range(20):
        perform(hit, "nothing")
        perform(spared, "nothing")
        assert hit.queue == spared.queue


@pytest.mark.parametrize(("rows", "outcome"), [(7, None), (8, "topped_out")])
def test_garbage_that_pushes_a_block_past_the_fortieth_row_tops_out(rows, outcome):
    game = stage(facing(rows), "#......... " * 31 + "#.......oo " * 2)
    tap(game, "hard_drop")
    assert game.outcome == outcome


@pytest.mark.parametrize(
    "text", ["garbage/", "garbage/0", "garbage/100", "garbage/-1", "garbage/٣"]
)
def test_a_packet_of_no_sensible_size_is_refused(text):
    game = facing()
    before = state(game)
    with pytest.raises(BadValue, match="not a packet"):
        game.tick(["+left", text])
    assert state(game) == before


def test_a_solo_mode_takes_no_packet():
    with pytest.raises(BadValue, match="unknown input"):
        new_game("survival").tick(["garbage/4"])
