"""`placements()` and `place()`."""

import random

import pytest

from tests.support import stack_search as search
from tests.support.stack_play import drawn, stage, start, tap
from triptych.stack import IllegalMove, Piece, Placement, new_game

SLOT = """
    ...#......
    ###...####
    ####.#####
"""


def spins_at(game, cells):
    return {p.spin for p in game.placements() if set(p.cells) == cells and not p.hold}


@pytest.mark.parametrize(
    ("kind", "count"), [("O", 9), ("I", 17), ("S", 17), ("Z", 17), ("T", 34), ("J", 34), ("L", 34)]
)
def test_an_empty_board_has_the_well_known_number_of_places(kind, count):
    assert sum(not placement.hold for placement in start(queue=kind).placements()) == count


def test_hold_offers_the_incoming_pieces_places_until_it_is_spent():
    game = start(queue="OI")
    assert [p.piece.kind for p in game.placements() if p.hold] == ["I"] * 17
    tap(game, "hold")
    assert not any(placement.hold for placement in game.placements())


def test_a_slot_that_only_a_turn_can_enter_is_offered_only_as_a_spin():
    assert spins_at(start(SLOT), {(3, 1), (4, 1), (5, 1), (4, 0)}) == {"full"}


def test_a_place_that_can_be_dropped_or_turned_into_is_offered_both_ways():
    assert spins_at(start(".#########"), {(0, 0), (0, 1), (0, 2), (1, 1)}) == {"none", "mini"}


@pytest.mark.parametrize("spin", ["none", "full"])
def test_a_piece_that_cannot_move_keeps_the_spin_it_has(spin):
    picture = """
        .#########
        .###t#####
        .###tt####
        .###t#####
    """
    game = stage(start(), picture, "east")
    game.spin = spin
    assert spins_at(game, set(game.piece.cells)) == {spin}


def test_gravity_does_not_narrow_the_places():
    wall = ".......#.. " * 12
    assert start(wall, level=20).placements() == start(wall, level=1).placements()


def test_without_a_piece_there_is_nothing_to_place():
    game = start(countdown=5)
    assert game.placements() == []
    with pytest.raises(IllegalMove, match="no piece"):
        game.place(start().placements()[0])


@pytest.mark.parametrize("mid_play", [False, True])
@pytest.mark.parametrize("terrain", search.TERRAINS)
def test_placements_equal_a_search_by_the_reference_rules(terrain, mid_play):
    rng, spins = random.Random(f"{terrain} {mid_play}"), set()
    for _ in range(35):
        game = search.random_position(rng, terrain, mid_play=mid_play)
        found = search.by_reference(game)
        assert search.offered(game) == found, (game.board, game.piece)
        spins.update(spin for _, _, spin, _ in found)
    assert spins == {"none", "mini", "full"}  # or the boards are too tame to prove much


@pytest.mark.parametrize("mid_play", [False, True])
@pytest.mark.parametrize("terrain", search.TERRAINS)
def test_placements_equal_a_search_over_key_presses(terrain, mid_play):
    rng = random.Random(f"keys {terrain} {mid_play}")
    for _ in range(2):
        game = search.random_position(rng, terrain, mid_play=mid_play)
        assert search.offered(game) == search.by_key_presses(game), (game.board, game.piece)


def test_place_scores_the_spin_but_no_drop_and_runs_on_to_the_next_piece():
    game = start(SLOT, "TI")
    game.place(next(p for p in game.placements() if p.spin == "full" and p.piece.facing == "south"))
    assert drawn(game.board) == ["...#......"]
    assert (game.score, game.ticks, game.piece.kind) == (1200, 21, "I")


def test_place_holds_first_when_the_placement_says_so():
    game = start(queue="TIO")
    flat = Piece.from_cells("I", "north", [(0, 0), (1, 0), (2, 0), (3, 0)])
    game.place(Placement(flat, hold=True))
    assert drawn(game.board, letters=True) == ["IIII......"]
    assert (game.hold, game.piece.kind, game.can_hold, game.ticks) == ("T", "O", True, 1)


@pytest.mark.parametrize("facing", ["north", "south"])
def test_place_takes_either_facing_of_the_same_cells(facing):
    game = start(queue="S")
    game.place(Placement(Piece.from_cells("S", facing, [(0, 0), (1, 0), (1, 1), (2, 1)])))
    assert drawn(game.board) == [".##.......", "##........"]


def test_place_makes_the_run_unranked():
    game = new_game()
    game.place(game.placements()[0])
    assert not game.ranked


def test_a_placement_offered_before_the_piece_moved_is_checked_again():
    game = start(".......#.. " * 12, "OO", soft_drop="instant")
    beyond_the_wall = next(p for p in game.placements() if (9, 0) in p.cells and not p.hold)
    tap(game, "soft_drop")
    with pytest.raises(IllegalMove, match="cannot be reached"):
        game.place(beyond_the_wall)
