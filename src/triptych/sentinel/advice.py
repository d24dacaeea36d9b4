"""Which skill the game advises a player to buy next.

The advice is an Efficiency that can be afforded, or else the purchase that adds most strength for
each credit against the lowest level not yet won. It always improves something that is in use, and
never leaves an equipped item costing more energy.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from triptych.sentinel.campaign import Campaign
from triptych.sentinel.colours import Colour
from triptych.sentinel.skills import HULL, efficiency, power
from triptych.sentinel.strength import strength_of

_RESERVED_RANKS = 2  # of Efficiency, whose crystals a class power must leave
_WORTH_SAVING = 2  # times as good as the best that can be afforded


class Advice(NamedTuple):
    """A purchase to recommend, with its price."""

    skills: tuple[str, ...]  # one rank of each, to be bought in this order
    credits: int  # for them all
    to_save: int  # the credits that are still lacking


def advise(campaign: Campaign) -> Advice:
    """Choose the next purchase. It may be one to save up for, but its crystals are in hand."""
    merits = {}
    for skills, value in _Appraiser(campaign).purchases():
        credits = sum(campaign.price(key).credits for key in skills)
        advice = Advice(skills, credits, max(credits - campaign.credits, 0))
        # Efficiency comes first, which also completes a pair whose Power has just been bought.
        first = campaign.skill(skills[0]).branch == "efficiency" and not advice.to_save
        merits[advice] = first, value / _WORTH_SAVING if advice.to_save else value
    return max(merits, key=merits.__getitem__)


class _Appraiser:
    """Values purchases for one campaign as it stands."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._build = campaign, campaign.build
        self._level = campaign.level(campaign.frontier)
        self._boss_colours = campaign.boss_colours(campaign.frontier)
        self._items = [campaign.tuning.items[key] for key in campaign.slots if key]
        self._strength = strength_of(self._build, self._level, self._boss_colours)

    def purchases(self) -> Iterator[tuple[tuple[str, ...], Fraction]]:
        """List each purchase that does no harm and lacks nothing but credits, with its value.

        Hull is always among them and always helps, so one that does nothing is never the best.
        """
        campaign = self._campaign
        yield (HULL,), self._value({HULL: 1})
        for colour in dict.fromkeys(item.colour for item in self._items if item.colour):
            yield from self._of_colour(colour)
        for key in campaign.tuning.roles:
            _, crystals, paid_in = campaign.price(key)
            if paid_in and crystals + self._reserve(paid_in) <= campaign.crystals[paid_in]:
                yield (key,), self._value({key: 1})

    def _of_colour(self, colour: Colour) -> Iterator[tuple[tuple[str, ...], Fraction]]:
        campaign, stronger, cheaper = self._campaign, power(colour), efficiency(colour)
        has_crystals = campaign.price(cheaper).crystals <= campaign.crystals[colour]
        if has_crystals and not campaign.power_needed(cheaper) and self._moves_a_cost(cheaper):
            yield (cheaper,), self._value({cheaper: 1})
        if not self._moves_a_cost(stronger):
            yield (stronger,), self._value({stronger: 1})
        elif has_crystals and self._value({stronger: 1, cheaper: 1}) > 0:
            # The pair opens the way to nine plain ranks, which share the Efficiency's price.
            ranks = campaign.tuning.skills.power_an_energy
            yield (stronger, cheaper), self._value({stronger: ranks, cheaper: 1})

    def _reserve(self, colour: Colour) -> int:
        """Count the crystals to keep for Efficiency, without which Power cannot safely rise."""
        if not any(item.colour == colour and item.cost for item in self._items):
            return 0
        return self._campaign.price(efficiency(colour), _RESERVED_RANKS).crystals

    def _moves_a_cost(self, skill: str) -> bool:
        """Tell whether one more rank changes the energy cost of an equipped item."""
        before, after, level = self._build, self._build.raised({skill: 1}), self._level
        return any(after.scale(i, level).cost != before.scale(i, level).cost for i in self._items)

    def _value(self, ranks: Mapping[str, int]) -> Fraction:
        """Work out the share of strength that some more ranks add, for each credit."""
        after = strength_of(self._build.raised(ranks), self._level, self._boss_colours)
        credits = sum(self._campaign.price(key, count).credits for key, count in ranks.items())
        return (Fraction(after, self._strength) - 1) / credits
