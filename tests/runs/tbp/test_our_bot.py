"""`triptych bot`, spoken to in the protocol's own JSON."""

import json
from io import BytesIO

import pytest

from tests.support.command import SCRIPT, started
from triptych.core.errors import TriptychError
from triptych.runs.tbp.messages import Location, TbpMove
from triptych.runs.tbp.offer import offer
from triptych.stack import Piece, Placement
from triptych.stack.bot.planner import Planner

SUGGEST = {"type": "suggest"}


def start(rows="", queue="T", hold=None):
    board = [[None if cell == "." else "G" for cell in row] for row in rows.split()[::-1]]
    board += [[None] * 10] * (40 - len(board))
    state = {"board": board, "queue": list(queue), "hold": hold, "combo": 0, "back_to_back": False}
    return {"type": "start", **state}


def replies(*messages):
    said, lines = [], "".join(json.dumps(message) + "\n" for message in messages)
    offer(BytesIO(lines.encode()), said.append, Planner(4, 3))
    return [json.loads(line) for line in said]


def move(kind, orientation, x, y, spin="none"):
    return {"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin}


@pytest.mark.parametrize(
    ("location", "cells"),
    [
        (("T", "south", 4, 1), [(3, 1), (4, 0), (4, 1), (5, 1)]),
        (("I", "east", 0, 2), [(0, 0), (0, 1), (0, 2), (0, 3)]),
        (("I", "west", 0, 1), [(0, 0), (0, 1), (0, 2), (0, 3)]),
        (("O", "south", 1, 1), [(0, 0), (0, 1), (1, 0), (1, 1)]),
        (("L", "east", 0, 1), [(0, 0), (0, 1), (0, 2), (1, 0)]),
        (("Z", "north", 1, 0), [(0, 1), (1, 0), (1, 1), (2, 0)]),
    ],
)
def test_a_location_is_a_pieces_centre(location, cells):
    assert list(Location(*location).cells) == cells
    assert TbpMove.of(Placement(Piece.from_cells(*location[:2], cells))).location == Location(
        *location
    )


def test_it_greets_accepts_the_rules_and_passes_over_what_it_does_not_know():
    info, ready = replies({"type": "weather"}, {"type": "rules", "gravity": 20})
    assert info.keys() == {"type", "name", "version", "author", "features"}
    assert (info["type"], ready) == ("info", {"type": "ready"})


def test_it_finds_a_t_spin_double_by_holding():
    _, answer = replies(start("####...... ###...#### ####.#####", "SOZ", hold="T"), SUGGEST)
    assert answer["moves"][0] == move("T", "south", 4, 1, "full")


def test_it_follows_plays_and_new_pieces():
    _, answer = replies(
        start("######.... ######....", "SOI"),
        {"type": "play", "move": move("O", "north", 6, 0)},  # by holding the S
        {"type": "new_piece", "piece": "O"},
        {"type": "play", "move": move("I", "north", 1, 2)},
        SUGGEST,
    )
    assert {each["location"]["type"] for each in answer["moves"]} == {"O", "S"}
    assert move("O", "north", 8, 0) in answer["moves"]
    assert move("O", "north", 6, 0) not in answer["moves"]


def test_it_is_silent_while_stopped_and_has_no_move_with_no_room_or_no_piece():
    assert replies(SUGGEST, start(), {"type": "stop"}, SUGGEST)[1:] == []
    for position in (start("#########. " * 30), start(queue="")):
        assert replies(position, SUGGEST)[1]["moves"] == []


def test_a_piece_that_is_not_to_be_had_is_an_error():
    with pytest.raises(TriptychError, match="neither in play"):
        replies(start(queue="TS"), {"type": "play", "move": move("O", "north", 0, 0)})


def test_the_command_speaks_first_and_exits_on_quit():
    with started(SCRIPT, "bot") as child:
        assert json.loads(child.stdout.readline())["type"] == "info"
        print('{"type": "quit"}', file=child.stdin, flush=True)
        assert child.wait(30) == 0
