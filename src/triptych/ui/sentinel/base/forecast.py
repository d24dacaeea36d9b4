"""What waits at a level, found by setting its fight up and winning it on a copy of the campaign.

The screens show what the rules then give, so they have no formulas of their own to go stale.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count

from triptych.sentinel import COLOURS, Campaign
from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Attack
from triptych.sentinel.levels import Level


class Forecast:
    """The enemies, boss and rewards that a campaign would meet at one level."""

    def __init__(self, campaign: Campaign, number: int) -> None:
        self.campaign, after = campaign, campaign.copy()
        fight = campaign.fight(number)
        self.level, self.boss = fight.level, fight.lane.boss
        self.enemies = {colour: fight.lane.add(fight, colour) for colour in COLOURS}

        won = after.fight(number)
        won.combination.progress = len(won.combination.colours)
        if won.lane.boss:
            won.lane.boss.health = 0
        won.tick()
        self.credits = won.report.credits
        self.crystals = after.settle(won).crystals  # of each colour
        self.brings_item = after.picks > campaign.picks

    def damage(self, attack: Attack | None) -> int:
        """Return what an enemy's attack does at this level."""
        return attack.times * self.level.damage if attack else 0

    @cached_property
    def enemy_levels(self) -> dict[Colour, int]:
        """The next level at which each colour of enemy comes."""
        return {c: next(at.number for at in self._onward() if c in at.colours) for c in COLOURS}

    @cached_property
    def effect_levels(self) -> dict[int, int]:
        """The next level whose boss has each number of effects, if that is more than here."""
        levels = self._onward()
        return {
            wanted: next(at.number for at in levels if at.boss_effects >= wanted)
            for wanted in range(self.level.boss_effects + 1, len(COLOURS) + 1)
        }

    def _onward(self) -> Iterator[Level]:
        return map(self.campaign.level, count(self.level.number))
