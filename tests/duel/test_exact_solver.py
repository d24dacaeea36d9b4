"""The solver of the 3x3 boards, against a plain value iteration over `Match.play`."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from tests.support.duel_play import match_from
from triptych.duel import choose, new_match
from triptych.duel.bot.exact import Solver

ODDS = [(1.0, 1.0), (0.9, 0.55), (0.3, 0.8)]
STARTS = {
    "classic": [new_match("classic")],
    "shifting": [
        match_from("X O . \n . X X \n . . O", "shifting", rounds=4),
        match_from("X X . \n O . . \n . O X", "shifting", rounds=5),
        match_from("O . . \n O . X \n X O .", "shifting", rounds=8),
    ],
}


@cache
def however_turned(board):
    """The same for boards that differ only by turning or mirroring."""
    rows, views = board.rows, []
    for _ in range(4):
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))
        views += [rows, rows[::-1]]
    return min(views)


@cache
def graph(mode):
    """Every position that can follow, and for each square where a hit and a miss lead by slot."""
    lap, matches, numbers = 6 if mode == "shifting" else 2, [], {}

    def number(match):
        # Shifting's are all kept apart, so that the solver's use of symmetry is checked too.
        key = however_turned(match.board) if mode == "classic" else match.board, match.rounds % lap
        if key not in numbers:
            numbers[key] = len(matches)
            matches.append(replace(match, rounds=key[1]))
        return numbers[key]

    def leads_to(match, cell, correct):
        slots = range(4) if mode == "shifting" and match.rounds % 3 == 2 else [0]
        return [number(match.play(cell, correct, slot)) for slot in slots] * (4 // len(slots))

    for start in STARTS[mode]:
        number(start)
    moves = []
    for index, match in enumerate(matches):  # which grows as positions are met
        if cells := match.legal_cells():
            missed = leads_to(match, cells[0], False)  # a miss places nothing, wherever it aimed
            moves += [(index, cell, leads_to(match, cell, True), missed) for cell in cells]
    return matches, *zip(*moves, strict=True)


@cache
def iterated(mode, odds):
    """X's expected points after each square is tried, by position."""
    matches, owners, cells, hits, misses = graph(mode)
    owners, hits, misses = np.array(owners), np.array(hits).T.copy(), np.array(misses).T.copy()
    values = np.array([{"X": 1, "O": 0, None: 0.5}[match.winner] for match in matches])
    x_plays = np.array([match.turn == "X" for match in matches])[owners]
    chance, sign = np.where(x_plays, *odds), np.where(x_plays, 1, -1)
    firsts = np.unique(owners, return_index=True)[1]
    while True:
        tried = chance * values[hits].mean(0) + (1 - chance) * values[misses].mean(0)
        best = sign[firsts] * np.maximum.reduceat(sign * tried, firsts)
        if abs(best - values[owners[firsts]]).max() < 1e-11:
            break
        values[owners[firsts]] = best
    worths = {}
    for owner, cell, worth in zip(owners.tolist(), cells, tried.tolist(), strict=True):
        worths.setdefault(owner, {})[cell] = worth
    return [(matches[owner], each) for owner, each in worths.items()]


def best_of(match, worths):
    return (max if match.turn == "X" else min)(worths.values())


@pytest.mark.parametrize("odds", ODDS)
@pytest.mark.parametrize("mode", STARTS)
def test_the_solver_agrees_with_value_iteration(mode, odds):
    solver, positions = Solver(new_match(mode).variant.change, odds), iterated(mode, odds)

    assert len(positions) > 1000
    for match, worths in positions:
        assert abs(solver.worth((match.board, match.rounds)) - best_of(match, worths)) < 1e-8


@pytest.mark.parametrize("odds", ODDS[:2])
@pytest.mark.parametrize("mode", STARTS)
def test_the_square_chosen_is_a_best_one(mode, odds):
    for seed, (match, worths) in enumerate(iterated(mode, odds)[::7]):
        cell = choose(match, odds=odds, seed=seed)
        assert abs(worths[cell] - best_of(match, worths)) < 1e-8


def test_with_every_answer_right_classic_is_a_draw():
    match, worths = iterated("classic", (1.0, 1.0))[0]
    assert (match.rows, set(worths.values())) == (("...",) * 3, {0.5})


def test_the_odds_change_the_choice():
    def best_squares(match, worths):
        return {cell for cell in worths if abs(worths[cell] - best_of(match, worths)) < 1e-8}

    pairs = zip(iterated("classic", ODDS[1]), iterated("classic", ODDS[2]), strict=True)
    match = next(a[0] for a, b in pairs if not best_squares(*a) & best_squares(*b))

    assert choose(match, odds=ODDS[1]) != choose(match, odds=ODDS[2])
