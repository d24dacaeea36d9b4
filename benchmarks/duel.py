"""How well Duel's computer plays, and how long it thinks.

It counts nodes, so every machine gets the same results. Only the times differ.
"""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise
from statistics import mean

from benchmarks.report import Figure
from triptych.core.rng import Rng
from triptych.duel import LEVELS, Match, choose, new_match
from triptych.duel.bot import exact, search
from triptych.duel.marks import MARKS, RIVAL, Cell, Mark
from triptych.duel.nested import PLACES, Nested, board_of, place_in_board

TOP = list(LEVELS)[-1]
FIRST_SEED = 9000  # no bot was tuned on the seeds from here on
TIE_BREAKS = 50  # seeds tried in each position, to meet all the squares that it thinks equal
GAMES = {"classic": 400, "shifting": 400, "scaleup": 100, "ultimate": 4}  # Blitz is Classic
TIMED_GAMES = {"classic": 3, "shifting": 3, "scaleup": 10, "ultimate": 1}

PEER_GAMES = 60
PEER_SIMULATIONS, PEER_UCT_C, PEER_MEMORY_MB = 1000, 2.0, 1000  # c as in its own examples
LEAST_SHARE = 0.65
MOST_SECONDS = 0.5


def points(match: Match, mark: Mark) -> float:
    return 0.5 if match.winner is None else float(match.winner == mark)


def score(results: list[float]) -> str:
    count = Counter(results)
    return f"{mean(results):.0%} of the points (+{count[1]} ={count[0.5]} -{count[0]})"


def times(seconds: list[float]) -> str:
    return f"mean {mean(seconds) * 1000:.0f} ms, worst {max(seconds) * 1000:.0f} ms of CPU"


def every_line(mark: Mark) -> Counter[Mark | None]:
    """Count the winners of every game of Classic that the top level can meet as `mark`."""

    @cache
    def winners(match: Match) -> Counter[Mark | None]:
        if match.over:
            return Counter([match.winner])
        cells = match.legal_cells()
        if match.turn == mark:
            cells = sorted({choose(match, TOP, seed=seed) for seed in range(TIE_BREAKS)})
        return sum((winners(match.play(cell)) for cell in cells), Counter())

    return winners(new_match("classic"))


def played(mode: str, seed: int, levels: dict[Mark, str]) -> tuple[Match, list[float]]:
    """Play a match in which each side misses at its level's rate, timing every move."""
    x, o = (1 - LEVELS[levels[mark]].misses / 100 for mark in MARKS)
    match, rng, seconds = new_match(mode, seed), Rng(seed << 32), []
    while not match.over:
        level, start = levels[match.turn], time.process_time()
        cell = choose(match, level, odds=(x, o), seed=seed)
        seconds.append(time.process_time() - start)
        match = match.play(cell, correct=rng.below(100) >= LEVELS[level].misses)
    return match, seconds


def forget_solutions() -> None:
    """Empty the caches, so that a first move pays for solving, as in a new process."""
    for each in (*vars(search).values(), *vars(exact).values()):
        if hasattr(each, "cache_clear"):
            each.cache_clear()


def move_times(mode: str, level: str) -> list[float]:
    seconds = []
    for seed in range(FIRST_SEED, FIRST_SEED + TIMED_GAMES[mode]):
        forget_solutions()
        seconds += played(mode, seed, {"X": level, "O": level})[1]
    return seconds


def points_against(mode: str, level: str, rival: str, seed: int) -> float:
    mark = MARKS[seed % 2]
    return points(played(mode, seed, {mark: level, RIVAL[mark]: rival})[0], mark)


def measure() -> Iterator[Figure]:
    for mark in MARKS:
        winners = every_line(mark)
        lost = winners[RIVAL[mark]]
        what = f"Classic as {mark}, against every line"
        yield Figure(what, f"lost {lost} of {winners.total():,}", "none lost", not lost)
    for mode in GAMES:
        for level in LEVELS:
            yield Figure(f"A move in {mode}, {level}", times(move_times(mode, level)))
    for mode, games in GAMES.items():
        for lower, level in pairwise(LEVELS):
            seeds = range(FIRST_SEED, FIRST_SEED + games)
            results = [points_against(mode, level, lower, seed) for seed in seeds]
            what = f"{level.title()} against {lower} in {mode}"
            yield Figure(what, score(results), "over half", mean(results) > 0.5)


def actions(match: Match, cell: Cell) -> list[int]:
    """Spell a move as OpenSpiel's actions, in which a free choice of board is one of its own."""
    assert isinstance(match.board, Nested)
    board, place = PLACES.index(board_of(cell)), PLACES.index(place_in_board(cell))
    return [board, place] if match.board.target is None else [place]


def against_open_spiel(seed: int) -> tuple[float, list[float]]:
    """Play one game of Ultimate, and return our points and the time of each of our moves.

    The peer searches afresh for each action, so it searches twice for a move with a free board.
    """
    import pyspiel

    game = pyspiel.load_game("ultimate_tic_tac_toe")
    peer = pyspiel.MCTSBot(
        game, pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed), uct_c=PEER_UCT_C,
        max_simulations=PEER_SIMULATIONS, max_memory_mb=PEER_MEMORY_MB, solve=True, seed=seed,
        verbose=False,
    )  # fmt: skip
    state, match, seconds = game.new_initial_state(), new_match("ultimate"), []
    seat = seed % 2
    while not match.over:
        assert MARKS[state.current_player()] == match.turn
        if match.turn == MARKS[seat]:
            start = time.process_time()
            cell = choose(match, TOP, seed=seed)
            seconds.append(time.process_time() - start)
            for action in actions(match, cell):
                assert action in state.legal_actions()
                state.apply_action(action)
        else:
            cells = {tuple(actions(match, cell)): cell for cell in match.legal_cells()}
            taken: tuple[int, ...] = ()
            while taken not in cells:
                taken += (peer.step(state),)
                state.apply_action(taken[-1])
            cell = cells[taken]
        match = match.play(cell)
    ours = points(match, MARKS[seat])
    assert state.is_terminal()
    assert state.returns()[seat] == 2 * ours - 1
    return ours, seconds


def measure_against_open_spiel() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(against_open_spiel, range(FIRST_SEED, FIRST_SEED + PEER_GAMES)))
    results, seconds = [ours for ours, _ in games], [each for _, some in games for each in some]
    what = f"Against MCTSBot at {PEER_SIMULATIONS:,} simulations"
    yield Figure(what, score(results), f"at least {LEAST_SHARE:.0%}", mean(results) >= LEAST_SHARE)
    what, budget = f"A move of {LEVELS[TOP].nodes:,} playouts", f"mean under {MOST_SECONDS} s"
    yield Figure(what, times(seconds), budget, mean(seconds) < MOST_SECONDS)
