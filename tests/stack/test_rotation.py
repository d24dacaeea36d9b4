import json

import pytest

from tests.support import stack_reference as reference
from tests.support.needs import shared_file
from tests.support.stack_play import read_scene, start, tap
from triptych.stack import SRS, BadValue, Board, Piece

FLIP_TESTS = {
    "north": [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    "south": [(0, 0), (0, 1), (-1, 1), (1, 1), (-1, 0), (1, 0)],
    "east": [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    "west": [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
}


@pytest.fixture(scope="module")
def vectors():
    lines = shared_file("vectors/srs.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 600
    return [json.loads(line) for line in lines]


def expected(case):
    return case["result"] and (tuple(map(tuple, case["result"])), case["kick"])


def test_quarter_turns_end_where_public_engines_do_and_by_the_same_kick(vectors):
    for line, case in enumerate(vectors, 1):
        board = Board.from_rows(case["board"])
        piece = Piece.from_cells(case["piece"], case["facing"], case["cells"])
        found = SRS.kick(board, piece, case["turn"])
        assert (found and (found[0].cells, found[1].test)) == expected(case), f"line {line}"
        assert SRS.rotate(board, piece, case["turn"]) == (found and found[0]), f"line {line}"


def test_the_reference_that_other_tests_lean_on_agrees_with_public_engines(vectors):
    for line, case in enumerate(vectors, 1):
        pose = reference.pose_of(case["piece"], case["facing"], case["cells"])
        found = reference.turn(reference.free_cells(case["board"]), pose, case["turn"])
        result = found and (tuple(sorted(reference.cells_of(found[0]))), found[1] - 1)
        assert result == expected(case), f"line {line}"


@pytest.mark.parametrize("facing", FLIP_TESTS)
@pytest.mark.parametrize("kind", "IJLSTZ")
def test_a_half_turn_takes_the_first_of_its_six_tests_that_fits(kind, facing):
    pose = reference.Pose(kind, reference.FACINGS.index(facing), left=3, top=5)
    here = reference.cells_of(pose)
    flipped = pose._replace(state=(pose.state + 2) % 4)
    targets = [reference.cells_of(flipped.moved(dx, dy)) for dx, dy in FLIP_TESTS[facing]]

    for opened in range(2 ** len(targets)):  # solid rock, but for each choice of the targets
        free = here.union(*(cells for n, cells in enumerate(targets) if opened >> n & 1))
        rows = ["".join(".#"[(x, y) not in free] for x in range(10)) for y in range(9, -1, -1)]
        turned = SRS.rotate(Board.from_rows(rows), Piece.from_cells(kind, facing, here), "flip")
        first = next((cells for cells in targets if cells <= free), None)
        assert (turned and set(turned.cells)) == first, "\n".join(rows)


@pytest.mark.parametrize(("key", "facing"), [("cw", "east"), ("flip", "south"), ("ccw", "west")])
def test_each_turn_key_turns_its_own_way(key, facing):
    game = start()
    tap(game, key)
    assert game.piece.facing == facing


@pytest.mark.parametrize("turn", ["cw", "ccw", "flip"])
def test_the_o_never_moves(turn):
    board, piece = read_scene("""
        oo#.......
        oo#.......
    """)
    assert SRS.rotate(board, piece, turn).cells == piece.cells


def test_an_unknown_turn_is_refused_with_the_known_ones():
    with pytest.raises(BadValue, match="cw, flip, ccw"):
        SRS.rotate(*read_scene("iiii......"), "left")
