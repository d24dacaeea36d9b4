"""Whether Sentinel's advice carries a slow player, who buys nothing else, to level 300."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median
from typing import NamedTuple

from benchmarks.report import Figure
from triptych import sentinel
from triptych.core.ticks import HOUR, SECOND
from triptych.sentinel import Campaign, Fight, Game
from triptych.sentinel.advice import advise
from triptych.sentinel.bots import Bot, best_first
from triptych.sentinel.orders import carry_out
from triptych.sentinel.outfitting import WEAPONS

SEEN_PERCENTS = (60, 70, 80)  # one for each seed
LAST = 300
STALLED_TRIES = 40


class SlowPlayer(Bot):
    """A model of a slow person, who buys only what is advised.

    It moves every 6 s, overlooks some swaps, and never removes a stone.
    """

    every = 6 * SECOND
    wishes = WEAPONS

    def __init__(self, seed: int, seen_percent: int, farms: bool) -> None:
        super().__init__(seed, shops=False)
        self._seen_percent, self._farms = seen_percent, farms

    def inputs(self, game: Game) -> list[str]:
        inputs = [text for text in super().inputs(game) if text]
        if game.fighting or not (inputs and inputs[-1].startswith("fight/")):
            return inputs
        *orders, fight = inputs
        campaign = game.campaign.copy()
        for order in orders:
            carry_out(campaign, order)
        return [*orders, *buy_as_advised(campaign), fight if self._farms else retry(campaign)]

    def move(self, fight: Fight) -> str:
        """Choose a move, or none where the only swaps that it has seen would lose progress."""
        puzzle, needed = fight.puzzle, fight.combination.needed
        seen = [swap for swap in puzzle.swaps() if self._rng.below(100) < self._seen_percent]
        if needed and (right := [swap for swap in seen if needed in swap.sizes]):
            return max(right, key=lambda swap: swap.sizes[needed]).code
        if bonuses := puzzle.usable_bonuses():
            return f"blast/{bonuses[0]}"
        if not seen or (fight.combination.progress and not puzzle.free_move):
            return ""
        return best_first(seen, fight.mech)[0].code


def retry(campaign: Campaign) -> str:
    return f"fight/{campaign.frontier}"


def buy_as_advised(campaign: Campaign) -> Iterator[str]:
    while not (advice := advise(campaign)).to_save:
        for skill in advice.skills:
            campaign.buy(skill)
            yield f"buy/{skill}"


class Run(NamedTuple):
    """One campaign: how long it took, how far it got, and the tries at each level."""

    hours: float
    frontier: int
    tries: Counter[int]  # at each level, until it was first won

    def percent_won(self, levels: list[int]) -> float:
        """Return the percentage of the tries at these levels that were won."""
        won = sum(level < self.frontier for level in levels)
        return 100 * won / max(sum(self.tries[level] for level in levels), 1)


def play(seed: int, farms: bool) -> Run:
    """Play a campaign until it is won or stalls. With `farms`, replay a level after a death."""
    game, tries = sentinel.new_game(seed, through=LAST), Counter[int]()
    player = SlowPlayer(seed, SEEN_PERCENTS[seed], farms)
    while not game.over and tries[frontier := game.campaign.frontier] < STALLED_TRIES:
        if game.tick(player.inputs(game)) and game.fight and game.fight.over:
            tries[frontier] += game.fight.level.number == frontier
    return Run(game.steps / HOUR, game.campaign.frontier, tries)


def measure() -> Iterator[Figure]:
    for farms, habit in ((True, "Farming after a defeat"), (False, "Only trying again")):
        with ProcessPoolExecutor() as pool:
            runs = list(pool.map(partial(play, farms=farms), range(len(SEEN_PERCENTS))))
        won = sum(run.frontier > LAST for run in runs)
        yield Figure(f"{habit}: campaigns won", f"{won}", f"{len(runs)}", won == len(runs))
        yield Figure("Hours", ", ".join(f"{run.hours:.0f}" for run in runs))
        yield Figure("Most tries at a level", ", ".join(f"{max(r.tries.values())}" for r in runs))
        shares = [run.percent_won([n for n in range(51, 100) if n % 10]) for run in runs]
        yield Figure("Tries won at regular levels 51 to 99", f"{median(shares):.0f}%")
