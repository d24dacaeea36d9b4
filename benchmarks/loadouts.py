"""What each of Sentinel's items is worth, and whether any loadout makes a boss harmless.

The planner fights a boss that cannot die, until the mech does. Every colour has the same ranks.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from benchmarks.report import Figure
from triptych import sentinel
from triptych.core.ticks import MINUTE, SECOND
from triptych.sentinel.outfitting import veteran
from triptych.sentinel.skills import efficiency, power

LEVELS = (150, 200)  # by seed, so that bosses of three and four effects take turns
LONGEST = 10 * MINUTE
SEARCH_SEEDS, FINAL_SEEDS = range(6), range(100, 148)
LEAST_GAIN_PERCENT = 5
LEAST_BOSS_SHARE = 0.2
# Each item is tried beside each of these that lacks it.
COMPANIONS = (
    ("E1", "E2", "A3"), ("E1", "A4", "A3"), ("A1", "A7", "N2"), ("N1", "A2", "A4"),
    ("A5", "A15", "A3"), ("A6", "A14", "N2"), ("A5", "E2", "A3"), ("A6", "E1", "A3"),
    ("E2", "A3", "X3"), ("A4", "A3", "X7"),
)  # fmt: skip
# All that roots, stuns, shields, heals or charges, in its strongest form.
STALLERS = ("A5", "A12", "A16", "X7", "E4", "N2", "A11", "A10", "A3", "A4", "X5")

Slots = tuple[str | None, ...]


class Stand(NamedTuple):
    """How a loadout did against a boss that cannot die."""

    ticks: float
    dealt: float  # as a share of the boss's health
    credits: float
    boss_shots: float  # a share of those that it would fire if left alone


@cache
def mech(level: int) -> sentinel.Campaign:
    """Make a campaign at `level` that owns every item, with the same ranks in each colour."""
    campaign = veteran(0, level)
    ranks = campaign.rank(power("yellow"))
    for colour in sentinel.COLOURS:
        campaign.ranks |= {power(colour): ranks, efficiency(colour): ranks // 10 + 1}
    campaign.items = list(sentinel.ITEMS)
    return campaign


def stand(slots: Slots, seed: int) -> Stand:
    """Fight a boss that cannot die with these items, until the mech dies or time is up."""
    campaign = mech(LEVELS[seed % len(LEVELS)]).copy()
    campaign.seed, campaign.slots = seed, slots
    fight, bot, shots = campaign.fight(), sentinel.Planner(), 0
    boss = fight.lane.boss
    boss.health = began = 1000 * boss.max_health
    while not fight.over and fight.ticks < LONGEST:
        fight.tick(bot.fight_inputs(fight))
        shots += sentinel.events.Attacked(boss.id, False) in fight.events
    possible = max((fight.ticks - boss.kind.warm_up) // boss.kind.shot.every, 1)
    dealt = (began - boss.health) / boss.max_health
    return Stand(fight.ticks, dealt, fight.report.credits, shots / possible)


def average(slots: Slots, seeds: Sequence[int]) -> Stand:
    return Stand(*map(mean, zip(*(stand(slots, seed) for seed in seeds), strict=True)))


@cache
def without(others: Slots, seeds: range) -> Stand:
    """Average the stands of three items beside an empty slot."""
    return average((*others, None), seeds)


def gain(key: str, others: Slots, seeds: range) -> float:
    """Measure what an item adds over an empty slot, in percent of damage to the boss.

    For the item that earns credits, it is in percent of credits.
    """
    held, bare = average((key, *others), seeds), without(others, seeds)
    return 100 * ((held.credits / bare.credits if key == "X8" else held.dealt / bare.dealt) - 1)


def worth(key: str) -> Figure:
    """Measure an item's gain beside the companions that suit it best.

    They are chosen on some seeds and measured on others, so that luck is not counted.
    """
    tried = [others for others in COMPANIONS if key not in others]
    finalists = sorted(tried, key=lambda others: -gain(key, others, SEARCH_SEEDS))[:3]
    best = max(finalists, key=lambda others: gain(key, others, range(50, 66)))
    added = gain(key, best, FINAL_SEEDS)
    text = f"{added:+.0f}% {'credits' if key == 'X8' else 'damage'} beside {' '.join(best)}"
    name = f"{key} {sentinel.ITEMS[key].name}"
    return Figure(name, text, f"at least +{LEAST_GAIN_PERCENT}%", added >= LEAST_GAIN_PERCENT)


def stall(slots: Slots) -> list[Stand]:
    return [stand(slots, seed) for seed in SEARCH_SEEDS]


def measure() -> Iterator[Figure]:
    loadouts = list(combinations(STALLERS, 4))
    with ProcessPoolExecutor() as pool:
        yield from pool.map(worth, sentinel.ITEMS)
        stands = dict(zip(loadouts, pool.map(stall, loadouts, chunksize=8), strict=True))
    longest = {slots: max(each.ticks for each in found) for slots, found in stands.items()}
    slots = max(longest, key=longest.__getitem__)
    text = f"{longest[slots] / SECOND:.0f} s, with {' '.join(slots)}"
    what = f"Longest stand of {len(loadouts)} stalling loadouts"
    yield Figure(what, text, f"under {LONGEST // SECOND} s", longest[slots] < LONGEST)
    shots = {slots: mean(each.boss_shots for each in found) for slots, found in stands.items()}
    slots = min(shots, key=shots.__getitem__)
    text = f"{shots[slots]:.0%}, with {' '.join(slots)}"
    budget = f"at least {LEAST_BOSS_SHARE:.0%}"
    yield Figure(
        "Least share of its shots that a boss fired", text, budget, shots[slots] >= LEAST_BOSS_SHARE
    )
