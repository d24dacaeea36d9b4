"""The computer: its searches on the larger boards, and its manners at the table."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from tests.support.duel_play import (
    BOARDS,
    SECOND,
    match_from,
    scripted,
    take_turn,
    ultimate_from,
    wait_until,
)
from triptych.duel import LEVELS, BadValue, Bot, IllegalMove, choose, new_match
from triptych.duel.bot.fast_ultimate import CERTAIN, FastUltimate
from triptych.duel.bot.position import Position
from triptych.duel.modes import LEVEL

every_level = pytest.mark.parametrize("level", LEVELS)
sure_or_not = pytest.mark.parametrize("odds", [(1.0, 1.0), (0.9, 0.75), (0.55, 0.9)])

# X has the top left and top middle boards, and needs (0, 8).
NEARLY_WON = """
    XXX XXX XX.
    OO. OO. O..
    ... ... ...

    ... ... ...
    ... ... ...
    ... ... ...

    ... ... ...
    ... ... ...
    ... ... ...
"""


def choices(match, level, odds, seeds=3):
    return {choose(match, level, odds=odds, seed=seed) for seed in range(seeds)}


def move_of(cell):
    row, column = cell
    return 9 * (row // 3 * 3 + column // 3) + row % 3 * 3 + column % 3


def points(match):
    return {"X": 1.0, "O": 0.0, None: 0.5}[match.winner] if match.over else None


@every_level
@sure_or_not
def test_on_a_growing_board_it_takes_a_win_at_once_rather_than_block_or_win_later(level, odds):
    picture = """
        O . . . .
        . . . X .
        . . X . .
        . O . . .
        . . . . .
    """
    assert choices(match_from(picture, "scaleup", 10), level, odds) == {(0, 4)}


@every_level
@sure_or_not
@pytest.mark.parametrize(
    ("picture", "rounds", "block"),
    [
        ("X X . \n . O . \n . . .", 3, (0, 2)),
        ("O . . . \n O . . . \n . . . . \n . . . X", 6, (2, 0)),
        ("..... \n ..... \n ..... \n O..X. \n ....X", 11, (2, 2)),
    ],
)
def test_on_a_growing_board_it_blocks(picture, rounds, block, level, odds):
    assert choices(match_from(picture, "scaleup", rounds), level, odds, seeds=2) == {block}


def test_on_a_growing_board_it_sees_two_threats_coming():
    picture = """
        O . . . .
        . . . . .
        . . X . .
        . . . . .
        . . . . .
    """
    match = match_from(picture, "scaleup", 10)

    after = match.play(choose(match)).time_out()

    assert sum(after.play(cell).winner == "X" for cell in after.legal_cells()) >= 2


@pytest.mark.parametrize("mode", ["classic", "shifting"])
def test_on_a_small_board_it_takes_a_win_at_once_though_others_would_come(mode):
    match = match_from("X X . \n O . . \n . . O", mode)
    assert choices(match, "hard", (1.0, 1.0), seeds=20) == {(0, 2)}


def test_it_blocks_even_where_perfect_play_would_beat_it():
    match = match_from("X . . \n O . . \n X . .", rounds=3).play((1, 2), False).play((0, 1))
    assert choices(match, "hard", (1.0, 1.0), seeds=20) == {(0, 2)}


@every_level
@pytest.mark.parametrize("target", [None, (0, 2)])
def test_in_ultimate_it_takes_the_winning_square(level, target):
    assert choices(ultimate_from(NEARLY_WON, target=target), level, (0.6, 0.6)) == {(0, 8)}


def test_in_ultimate_it_does_not_send_the_rival_where_they_can_win():
    match = ultimate_from(NEARLY_WON, turn="O", target=(1, 1))
    assert all(row != 3 for row, _ in choices(match, "medium", (1.0, 1.0)))


def test_the_quick_rules_agree_with_the_match_on_random_games():
    rng, endings = Random(1), set()
    for _ in range(25):
        match = new_match("ultimate")
        quick = FastUltimate.of(match.board, 0)
        while not match.over:
            cells, moves = match.legal_cells(), quick.moves()
            close = "".join(match.board.outer.rows).count(match.turn) >= 2
            wins = [move_of(cell) for cell in cells if close and match.play(cell).winner]
            assert moves[0] in wins if wins else sorted(moves) == sorted(map(move_of, cells))
            cell, correct = rng.choice(cells), rng.random() < 0.8
            match = match.play(cell, correct)
            if correct:
                quick.play(move_of(cell))
            else:
                quick.side = 1 - quick.side
            fresh = FastUltimate.of(match.board, match.rounds % 2)
            for part in ("marks", "claimed", "closed", "target", "side"):
                assert getattr(quick, part) == getattr(fresh, part)
            assert quick.points == points(match)
        endings.add(match.winner)
    assert endings == {"X", "O", None}


def test_a_play_out_scores_as_random_play_of_the_match_does():
    picture = """
        XXX OOO XO.
        ... ... OXX
        ... ... XO.

        OOO XXX OXO
        ... ... X.X
        ... ... XO.

        OOO OX. XOO
        ... XOO OXX
        ... OXX XO.
    """
    start, odds, known = ultimate_from(picture, target=(0, 2)), {"X": 0.5, "O": 0.75}, {}

    def on_a_hit(match):
        """A win is taken. Otherwise a board is drawn at random, and then a square in it."""
        after = {}
        for cell in match.legal_cells():
            after.setdefault(move_of(cell) // 9, []).append(match.play(cell))
        if won := [each for board in after.values() for each in board if each.winner]:
            return points(won[0])
        return sum(sum(map(expected, board)) / len(board) for board in after.values()) / len(after)

    def expected(match):
        if match.over:
            return points(match)
        if (key := (match.board, match.turn)) not in known:
            passed = match.play(match.legal_cells()[0], correct=False)
            p, q = odds[match.turn], odds[passed.turn]
            known[key] = (p * on_a_hit(match) + (1 - p) * q * on_a_hit(passed)) / (p + q - p * q)
        return known[key]

    quick, rng = FastUltimate.of(start.board, 0), Random(1)
    chances = int(odds["X"] * CERTAIN), int(odds["O"] * CERTAIN)
    scores = [quick.copy().play_out(chances, rng.getrandbits(64)) for _ in range(10_000)]

    assert 0.1 < expected(start) < 0.9
    assert sum(scores) / len(scores) == pytest.approx(expected(start), abs=0.015)


@pytest.mark.parametrize(("level", "percent"), [("easy", 45), ("medium", 25), ("hard", 10)])
def test_each_level_misses_at_its_stated_rate(level, percent):
    answers = []
    for seed in range(20):
        game = scripted(seed=seed)
        for _ in range(150):
            game.tick(["pick:0.0"])
            answers += Bot(game.match.turn, level).inputs(game, hurry=True)
            game.tick(["answer:0"])

    assert f"{percent}% on {level.title()}" in LEVEL.help
    assert 100 - 100 * answers.count("answer:1") / len(answers) == pytest.approx(percent, abs=2.5)
    assert set(answers) == {f"answer:{index}" for index in range(4)}


@pytest.mark.parametrize("mode", BOARDS)
def test_a_search_is_told_the_same_whatever_the_seed_of_the_match(mode):
    match = new_match(mode).play((0, 0)).play((1, 1))
    twins = [replace(match, seed=seed) for seed in range(8)]

    assert len({Position.of(twin, (0.9, 0.55), 40, luck=1) for twin in twins}) == 1
    assert len({choose(twin, "easy", odds=(0.9, 0.55)) for twin in twins}) == 1


def test_the_bot_does_not_pass_the_seed_on():
    seed, told = 123_456_789_123, []
    Bot("X", think=told.append).inputs(scripted("shifting", seed))
    assert str(seed).encode() not in msgspec.json.encode(told[0])


def test_it_plans_for_its_own_rate_and_for_what_the_rival_has_shown():
    def odds_after(correct):
        game, told = scripted("ultimate"), []
        for _ in range(4):
            take_turn(game, game.match.legal_cells()[0], correct)
            take_turn(game, game.match.legal_cells()[0], False)
        take_turn(game, game.match.legal_cells()[0], correct)
        Bot("O", "medium", told.append).inputs(game)
        return told[0].odds

    (poor, own), (good, same) = odds_after(False), odds_after(True)

    assert 0 < poor < 0.5 < good < 1
    assert own == same == 0.75


def test_it_plays_only_its_own_turn_and_waits_for_a_search_that_is_not_done():
    game = scripted()

    assert Bot("O").inputs(game, hurry=True) == []
    assert Bot("X", think=lambda position: None).inputs(game, hurry=True) == []
    assert Bot("X", think=lambda position: (0, 0)).inputs(game, hurry=True) == ["pick:0.0"]


def test_it_pauses_to_read_but_never_runs_out_of_time():
    game = scripted(like={"difficulty": "hard", "options": ("a" * 700, "b" * 700)})
    game.tick(["pick:0.0"])
    assert Bot("X").inputs(game) == []

    wait_until(game, 14 * SECOND)

    assert Bot("X").inputs(game)[0].startswith("answer:")


def test_a_bad_request_for_a_move_is_refused():
    with pytest.raises(IllegalMove, match="over"):
        choose(new_match().resign("X"))
    with pytest.raises(BadValue, match="unknown level"):
        choose(new_match(), "genius")
    for odds in [(0, 0), (1, 2), (1,), (float("nan"), 1)]:
        with pytest.raises(BadValue, match="odds"):
            choose(new_match(), odds=odds)
