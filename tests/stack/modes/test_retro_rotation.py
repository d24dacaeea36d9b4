"""NES and ARS rotation: shapes, spawns, kicks and their exceptions."""

import random

import pytest

from tests.support import stack_retro as retro
from tests.support.stack_play import drawn, only, read_scene, stage, tap
from tests.support.stack_reference import cells_of, free_cells
from triptych.stack import ARS, NES, Board, Piece, new_game
from triptych.stack import events as ev

SYSTEMS = {"nes": NES, "ars": ARS}
SHAPES = {  # x 3-6 of y 21-17, from the spawn clockwise
    "nes T": """
        ....  ....  ....  ....
        ....  ..#.  ..#.  ..#.
        .###  .##.  .###  ..##
        ..#.  ..#.  ....  ..#.
        ....  ....  ....  ....""",
    "nes J": """
        ....  ....  ....  ....
        ....  ..#.  .#..  ..##
        .###  ..#.  .###  ..#.
        ...#  .##.  ....  ..#.
        ....  ....  ....  ....""",
    "nes L": """
        ....  ....  ....  ....
        ....  .##.  ...#  ..#.
        .###  ..#.  .###  ..#.
        .#..  ..#.  ....  ..##
        ....  ....  ....  ....""",
    "nes S": """
        ....  ....
        ....  ..#.
        ..##  ..##
        .##.  ...#
        ....  ....""",
    "nes Z": """
        ....  ....
        ....  ...#
        .##.  ..##
        ..##  ..#.
        ....  ....""",
    "nes I": """
        ....  ..#.
        ....  ..#.
        ####  ..#.
        ....  ..#.
        ....  ....""",
    "nes O": ".... \n .... \n .##. \n .##. \n ....",
    "ars T": """
        ....  ....  ....  ....
        ....  .#..  ....  .#..
        ###.  ##..  .#..  .##.
        .#..  .#..  ###.  .#..
        ....  ....  ....  ....""",
    "ars J": """
        ....  ....  ....  ....
        ....  .#..  ....  .##.
        ###.  .#..  #...  .#..
        ..#.  ##..  ###.  .#..
        ....  ....  ....  ....""",
    "ars L": """
        ....  ....  ....  ....
        ....  ##..  ....  .#..
        ###.  .#..  ..#.  .#..
        #...  .#..  ###.  .##.
        ....  ....  ....  ....""",
    "ars S": """
        ....  ....
        ....  #...
        .##.  ##..
        ##..  .#..
        ....  ....""",
    "ars Z": """
        ....  ....
        ....  ..#.
        ##..  .##.
        .##.  .#..
        ....  ....""",
    "ars I": """
        ....  ....
        ....  ..#.
        ####  ..#.
        ....  ..#.
        ....  ..#.""",
    "ars O": ".... \n .... \n .##. \n .##. \n ....",
}


def window(piece):
    return tuple(
        "".join("#" if (x, y) in piece.cells else "." for x in range(3, 7))
        for y in range(21, 16, -1)
    )


def turned(system, picture, facing, key):
    """The picture after the turn, or None."""
    board, piece = read_scene(picture, facing)
    after = system.rotate(board, piece, key)
    if after is None:
        return None
    rows = drawn(board.with_piece(after), letters=True)
    return [row.replace(piece.kind, piece.kind.lower()) for row in rows]


def assert_turn(pictures, facing, key):
    """Each line holds a row before the turn, and the same row after it."""
    before, after = pictures.split()[::2], pictures.split()[1::2]
    while after[0] == "." * 10:
        del after[0]
    assert turned(ARS, " ".join(before), facing, key) == after


@pytest.mark.parametrize(("key", "step"), [("cw", 1), ("ccw", -1)])
@pytest.mark.parametrize("name", SHAPES)
def test_a_piece_spawns_and_turns_through_the_shapes_drawn(name, key, step):
    system, kind = SYSTEMS[name[:3]], name[-1]
    states = list(zip(*(line.split() for line in SHAPES[name].strip().splitlines()), strict=True))
    piece = system.spawn(Board(), kind)
    for turns in range(5):
        assert window(piece) == states[turns * step % len(states)]
        piece = system.rotate(Board(), piece, key)


def test_ars_raises_a_spawn_over_a_tall_stack_and_nes_does_not():
    tall = Board.from_rows(["#........."] * 16)
    assert (ARS.spawn(tall, "T").bottom, NES.spawn(tall, "T").bottom) == (19, 18)


@pytest.mark.parametrize("key", ["cw", "ccw"])
def test_nes_has_no_kicks(key):
    assert turned(NES, "t......... tt........ t.........", "east", key) is None
    assert turned(NES, "...iiii...", "south", key) is None


@pytest.mark.parametrize("kind", "IJLOSTZ")
def test_the_flip_key_does_nothing_in_nes_and_turns_counter_clockwise_in_ars(kind):
    empty, piece = Board(), ARS.spawn(Board(), kind)
    assert NES.rotate(empty, NES.spawn(empty, kind), "flip") is None
    assert ARS.rotate(empty, piece, "flip") is ARS.rotate(empty, piece, "ccw")


def test_ars_kicks_right_when_either_side_would_do():
    pictures = """
        .....#....  .....#z...
        ...zz.....  .....zz...
        ....zz....  .....z...."""
    assert_turn(pictures, "south", "cw")


def test_ars_kicks_off_the_left_wall():
    pictures = """
        t.........  ..........
        tt........  ttt.......
        t.........  .t........"""
    assert_turn(pictures, "east", "cw")


def test_ars_kicks_off_the_right_wall():
    pictures = """
        .........t  ..........
        ........tt  .......ttt
        .........t  ........t."""
    assert_turn(pictures, "west", "ccw")


@pytest.mark.parametrize("key", ["cw", "ccw"])
@pytest.mark.parametrize(
    ("facing", "picture"),
    [
        ("south", "....#..... ...ttt.... ....t....."),
        ("north", "....#..... ....t..... ...ttt...."),
        ("south", "....#..... ...jjj.... .....j...."),
        ("south", ".......... ...jjj.... ....#j...."),
        ("north", "...j#..... ...jjj...."),
        ("south", ".......... ...lll.... ...l#....."),
        ("north", "....#l.... ...lll...."),
    ],
)
def test_a_flat_t_j_or_l_first_blocked_in_its_middle_column_does_not_kick(facing, picture, key):
    assert turned(ARS, picture, facing, key) is None


def test_a_flat_l_first_blocked_at_its_side_kicks_though_its_middle_is_blocked_too():
    pictures = """
        ...#......  ...#ll....
        ...lll....  .....l....
        ...l#.....  ....#l...."""
    assert_turn(pictures, "south", "cw")


def test_a_t_turning_to_point_up_climbs_out_of_a_notch():
    pictures = """
        ....t.....  ....t.....
        ....tt....  ...ttt....
        ####t#####  ####.#####"""
    assert_turn(pictures, "east", "ccw")


def test_a_j_does_not_climb_out_of_a_notch():
    assert turned(ARS, "....jj.... ....j..... ####j#####", "east", "ccw") is None


def test_an_i_kicks_right_one():
    pictures = """
        .i........  ..........
        .i........  iiii......
        .i........  ..........
        .i........  .........."""
    assert_turn(pictures, "east", "cw")


def test_an_i_kicks_right_two():
    pictures = """
        i.........  ..........
        i.........  iiii......
        i.........  ..........
        i.........  .........."""
    assert_turn(pictures, "east", "cw")


def test_an_i_kicks_left_one():
    pictures = """
        .........i  ..........
        .........i  ......iiii
        .........i  ..........
        .........i  .........."""
    assert_turn(pictures, "east", "cw")


def test_an_i_that_touches_nothing_does_not_kick():
    assert turned(ARS, ".i........ " * 4 + "..........", "east", "cw") is None
    assert turned(ARS, "...iiii... ..........", "north", "cw") is None


@pytest.mark.parametrize(("under", "bottom"), [("", 0), ("...#......", 0), ("...###....", 1)])
def test_a_resting_i_stands_up_by_one_row_or_two(under, bottom):
    board, piece = read_scene("...iiii... " + under)
    assert ARS.rotate(board, piece, "cw").cells == tuple((5, bottom + y) for y in range(4))


def test_a_piece_has_one_upward_kick_and_the_next_has_its_own():
    game = new_game("master", rules="classic", queue="II")
    for _ in range(2):
        stage(game, "...iiii...")
        assert len(only(ev.Turned, tap(game, "cw", "cw", "hard_drop"))) == 2
        assert only(ev.Blocked, tap(game, "cw")) == [ev.Blocked("cw")]
        tap(game, "soft_drop")


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_turn_on_rough_ground_agrees_with_the_reference(name):
    rng, outcomes = random.Random(name), set()
    for density in (0.1, 0.2, 0.3, 0.4) * 2:
        rows = ["".join(".#"[rng.random() < density] for _ in range(10)) for _ in range(7)]
        board, free = Board.from_rows(rows), free_cells(rows)
        for pose in (p for kind in "IJLOSTZ" for p in retro.poses(name, kind)):
            if not cells_of(pose) <= free:
                continue
            piece = Piece.from_cells(pose.kind, retro.facing(pose), cells_of(pose))
            for key, lifted in (("cw", False), ("cw", True), ("ccw", False), ("flip", True)):
                found = SYSTEMS[name].kick(board, piece, key, lifted)
                meant = retro.turn(name, free, pose, key, lifted)
                assert (found and (set(found[0].cells), found[1].upward)) == (
                    meant and (cells_of(meant[0]), meant[1])
                ), (rows, pose, key)
                outcomes.add(meant and meant[1])
    assert outcomes == ({None, False, True} if name == "ars" else {None, False})
