"""The fewest keys for each place, and the trainer that asks for them."""

import pytest

from tests.support.stack_modes import push_down
from tests.support.stack_play import columns, drawn, lowest_row, only, tap, wait
from triptych.stack import ARS, NES, SRS, Board, new_game
from triptych.stack import events as ev
from triptych.stack.finesse import shortest
from triptych.stack.parts.trainer import Trainer

FEWEST = {  # kinds and facings: keys by leftmost column, as in the usual finesse charts
    ("O", "north"): "122101221",
    ("I", "north south"): "1210121",
    ("I", "east west"): "2222112222",
    ("SZ", "north south"): "12101221",
    ("SZ", "east west"): "222112322",
    ("TJL", "north"): "12101221",
    ("TJL", "east"): "223212332",
    ("TJL", "south"): "34323443",
    ("TJL", "west"): "232123322",
}
WASTEFUL = ("left", "left", "left", "hard_drop")


def places(game):
    return [placement.piece for placement in game.placements() if not placement.hold]


def trained(queue="TIO", **setup):
    return new_game("training", finesse=True, queue=queue, **setup)


def press(game, moves):
    for move in moves:
        if move.startswith("wall_"):
            game.tick([f"+{move[5:]}"])
            wait(game, 42)
            game.tick([f"-{move[5:]}"])
        else:
            tap(game, move)


@pytest.mark.parametrize(("kinds", "facings"), FEWEST)
def test_the_fewest_keys_are_the_well_known_ones(kinds, facings):
    for kind in kinds:
        pieces = [p for p in places(trained(kind)) if p.facing in facings.split()]
        by_column = sorted(pieces, key=lambda piece: piece.cells[0])
        assert "".join(str(len(shortest(SRS, p))) for p in by_column) == FEWEST[kinds, facings]


@pytest.mark.parametrize("kind", "IJLOSTZ")
def test_the_keys_shown_reach_the_place_and_satisfy_the_trainer(kind):
    for piece in places(trained(kind)):
        game = trained(kind)
        press(game, shortest(SRS, piece))
        assert [lock.piece.cells for lock in only(ev.Locked, tap(game, "hard_drop"))] == [
            piece.cells
        ]


@pytest.mark.parametrize("kind", "IJLOSTZ")
@pytest.mark.parametrize(
    ("rotation", "setup"),
    [(NES, {"mode": "classic"}), (ARS, {"mode": "master", "rules": "classic"})],
)
def test_the_keys_shown_reach_the_place_under_the_older_rotations_too(kind, rotation, setup):
    for piece in places(new_game(queue=kind, **setup)):
        game = new_game(queue=kind, **setup)
        press(game, shortest(rotation, piece))
        (locked,) = only(ev.Locked, push_down(game))
        assert (locked.piece.cells, locked.taps) == (piece.cells, len(shortest(rotation, piece)))


def test_a_wasteful_drop_returns_the_piece_to_the_spawn_and_shows_the_way():
    game = trained()
    (fault,) = only(ev.Faulted, tap(game, *WASTEFUL))
    assert (fault.taps, fault.shortest, fault.piece.cells[0]) == (3, ("wall_left",), (0, 0))
    assert (drawn(game.board), game.score, game.pieces, game.queue[:2]) == ([], 0, 0, "IO")
    assert (game.piece.kind, columns(game), lowest_row(game)) == ("T", [3, 4, 5], 18)
    assert game.part(Trainer).lesson == fault


def test_the_second_try_is_counted_afresh_and_ends_the_lesson():
    game = trained()
    tap(game, *WASTEFUL)
    tap(game, "left", "hard_drop")
    trainer = game.part(Trainer)
    assert (game.pieces, trainer.lesson, trainer.faults, trainer.run) == (1, None, 1, 1)


@pytest.mark.parametrize(
    ("keys", "faulted"),
    [
        (["left", "right"], True),
        (["cw", "cw", "cw"], True),
        (["cw", "cw"], False),
        (["flip"], False),
        (["left", "right", "hold"], False),
    ],
)
def test_every_shift_and_turn_of_the_piece_that_drops_counts(keys, faulted):
    assert bool(only(ev.Faulted, tap(trained(), *keys, "hard_drop"))) == faulted


def test_a_soft_dropped_piece_is_exempt():
    game = trained()
    game.tick(["+soft_drop"])
    wait(game, 3)
    assert only(ev.Locked, game.tick(["-soft_drop"]) + tap(game, *WASTEFUL))


def test_a_piece_moved_after_landing_is_exempt():
    game = trained(level=20)
    game.tick()
    assert only(ev.Locked, tap(game, *WASTEFUL))


def test_a_piece_that_ends_under_an_overhang_is_exempt():
    game = trained(level=10)
    game.board = Board.from_rows(["#........."] + [".........."] * 14)
    wait(game, 30)
    assert only(ev.Locked, tap(game, *WASTEFUL))


@pytest.mark.parametrize(("height", "judged"), [(16, True), (17, False)])
def test_play_over_a_stack_more_than_16_high_is_exempt(height, judged):
    game = trained(board=[".........#"] * height)
    assert bool(only(ev.Faulted, tap(game, *WASTEFUL))) == judged


def test_the_trainer_is_off_unless_asked_for_and_can_be_switched_in_play():
    game, faulted = new_game("training", queue="TTT"), []
    for inputs in ([], ["finesse/on"], ["finesse/off"]):
        game.tick(inputs)
        faulted.append(bool(only(ev.Faulted, tap(game, *WASTEFUL))))
    assert faulted == [False, True, False]


def test_an_edit_ends_the_lesson():
    game = new_game("training", finesse=True)
    tap(game, "left", "right", "hard_drop")
    assert game.part(Trainer).lesson
    game.tick(["paint/0/0/#"])
    assert game.part(Trainer).lesson is None
