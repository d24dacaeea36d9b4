"""Sentinel's pacing: both bots play the real engine to level 300."""

import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks.report import Figure, percentile
from triptych import sentinel
from triptych.core.ticks import HOUR, SECOND
from triptych.sentinel.bots import BOTS
from triptych.sentinel.skills import power

SEEDS = range(10)
LAST, EARLY = 300, 50
STUCK_DEFEATS = 20
REAL_TIMES = 300


class Played(NamedTuple):
    """One fight of a campaign, and how it went."""

    level: int
    boss: bool
    won: bool
    ticks: int
    at_frontier: bool


class Run(NamedTuple):
    """One bot's campaign: how long it took, how far it got, and every fight."""

    hours: float
    frontier: int
    fights: list[Played]
    powers: dict[int, int]  # yellow Power, as each level was won

    @property
    def defeats(self) -> Counter[int]:
        return Counter(fight.level for fight in self.fights if not fight.won)

    def regular_seconds(self, first: int = 1, last: int = LAST) -> list[float]:
        """List the lengths of the first wins of the regular levels from `first` to `last`."""
        return [
            fight.ticks / SECOND
            for fight in self.fights
            if fight.won and fight.at_frontier and not fight.boss and first <= fight.level <= last
        ]


def play(bot_name: str, seed: int, shops: bool = True) -> Run:
    game, bot = sentinel.new_game(seed, through=LAST), BOTS[bot_name](seed, shops=shops)
    fights, powers, defeats = [], {}, Counter[int]()
    while not game.over and game.steps < 48 * HOUR:
        frontier, events = game.campaign.frontier, game.tick(bot.inputs(game))
        if events and (fight := game.fight).over:
            level, won = fight.level, fight.outcome == "won"
            fights.append(
                Played(level.number, level.has_boss, won, fight.ticks, level.number == frontier)
            )
            powers[level.number] = game.campaign.rank(power("yellow"))
            defeats[level.number] += not won
            if not shops and defeats[level.number] == STUCK_DEFEATS:
                break
    return Run(game.steps / HOUR, game.campaign.frontier, fights, powers)


def within(what: str, values: list[float], unit: str, low: float, high: float) -> Figure:
    """Make a figure whose budget is that the median of `values` lies from `low` to `high`."""
    middle = median(values)
    text = f"{middle:.1f}{unit} ({min(values):.1f} to {max(values):.1f})"
    return Figure(what, text, f"{low:.3g} to {high:.3g}{unit}", low <= middle <= high)


def spread(what: str, seconds: list[float]) -> Figure:
    """Make a figure of the 10th to the 90th percentile of some times."""
    return Figure(what, f"{percentile(seconds, 10):.0f} to {percentile(seconds, 90):.0f} s")


def measure() -> Iterator[Figure]:
    with ProcessPoolExecutor() as pool:
        planner, careless = (list(pool.map(partial(play, name), SEEDS)) for name in BOTS)
        misers = list(pool.map(partial(play, "planner", shops=False), SEEDS))
    finished = sum(run.frontier > LAST for run in planner + careless)
    yield Figure("Campaigns won", f"{finished}", f"{2 * len(SEEDS)}", finished == 2 * len(SEEDS))
    hours = [run.hours for run in planner]
    yield within("Planner wins 300 in", hours, " h", 6, 9)
    yield within(
        "Careless wins 300 in", [run.hours for run in careless], " h", 2 * median(hours), 30
    )

    late = [median(run.regular_seconds(EARLY)) for run in planner]
    yield within("A regular level from 50, planner", late, " s", 30, 120)
    early = [median(run.regular_seconds(1, EARLY)) for run in planner]
    yield within("Before 50", early, " s", 0, median(late))
    yield spread("80% of all", [s for run in planner for s in run.regular_seconds()])
    slow = [median(run.regular_seconds()) for run in careless]
    yield within("A regular level, careless", slow, " s", 100, 140)
    yield spread("80% of all", [s for run in careless for s in run.regular_seconds()])

    bosses = [[f for f in run.fights if f.boss and f.level > EARLY] for run in planner]
    lost = [100 * sum(not fight.won for fight in run) / len(run) for run in bosses]
    yield within("Planner's boss attempts lost after 50", lost, "%", 20, 60)
    yield spread("80% of its wins", [f.ticks / SECOND for run in bosses for f in run if f.won])
    for name, runs in (("planner", planner), ("careless", careless)):
        retries = [float(max(run.defeats.values(), default=0)) for run in runs]
        yield within(f"Most retries at one level, {name}", retries, "", 0, 10)
    yield within("With no skills, stuck at level", [float(r.frontier) for r in misers], "", 1, 29)
    ranks = (median(run.powers[level] for run in planner) for level in (100, 200, LAST))
    yield Figure("Planner's Power at 100, 200 and 300", ", ".join(f"{rank:g}" for rank in ranks))


def measure_speed() -> Iterator[Figure]:
    """Measure how many times faster than real time the last level runs, bot included."""
    ticks, seconds = 0, 0.0
    for seed in range(20):
        game, bot = sentinel.new_game(seed, level=LAST), sentinel.Planner()
        start = time.perf_counter()
        while not game.over:
            game.tick(bot.inputs(game))
        ticks, seconds = ticks + game.steps, seconds + time.perf_counter() - start
    times = ticks / SECOND / seconds
    yield Figure(
        "Level 300 with no window",
        f"{times:,.0f}x real time",
        f"{REAL_TIMES}x",
        times >= REAL_TIMES,
    )
