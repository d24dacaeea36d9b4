"""Duel's search in a process of its own."""

import sys
from contextlib import closing

import pytest

from tests.support.duel_play import match_from, scripted
from tests.support.workers import eventually, note_children
from triptych.duel import Bot, new_match
from triptych.duel.bot.position import Position
from triptych.duel.bot.search import best_cell
from triptych.runs.duel_search import DuelSearchWorker


def position(match, luck=2**64 - 1):
    return Position.of(match, (0.9, 0.55), 60, luck)


X_WINS_AT_0_2 = position(match_from("X X . \n O O . \n . . ."))
O_WINS_AT_1_2 = position(match_from("X X . \n O O . \n . . .", rounds=1))


@pytest.fixture
def children(monkeypatch):
    return note_children(monkeypatch)


@pytest.fixture
def search(children):
    with closing(DuelSearchWorker()) as search:
        yield search


def test_one_process_chooses_as_the_search_here_would_on_every_kind_of_board(search, children):
    assert not children
    for match in (
        match_from("X O X \n . O . \n . X .", "shifting", 5),
        match_from("X... \n .O.. \n ...X \n O...", "scaleup", 6),
        new_match("ultimate"),
        new_match("ultimate").play((4, 4)).play((3, 5)),
    ):
        assert search(position(match)) is None
        assert eventually(search, position(match)) == best_cell(position(match))
    assert (len(children), search.failed) == (1, False)


def test_the_answer_to_an_old_position_is_not_given_for_a_new_one(search):
    search(X_WINS_AT_0_2)
    assert eventually(search, O_WINS_AT_1_2) == (1, 2)


def test_closing_ends_the_process_and_a_later_call_starts_another(search, children):
    search(X_WINS_AT_0_2)

    search.close()

    assert children[0].poll() is not None
    assert eventually(search, X_WINS_AT_0_2) == (0, 2)
    assert (len(children), search.failed) == (2, False)


def test_the_match_goes_on_if_the_process_dies(search, children):
    search(X_WINS_AT_0_2)
    children[0].kill()
    eventually(lambda: search.failed)

    assert eventually(search, O_WINS_AT_1_2) == (1, 2)
    assert len(children) == 1


def test_the_match_goes_on_if_no_process_can_start(search, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    game, bot = scripted("ultimate"), Bot("X", "hard", search)

    game.tick(eventually(lambda: bot.inputs(game, hurry=True)))

    assert search.failed
    assert game.asking
