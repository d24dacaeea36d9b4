"""How the bots spend and equip between fights, and the mech that this gives at any level.

Their plain way of buying is part of how the pacing is measured. Players are advised by `advice`.
"""

from collections.abc import Iterator, Mapping
from math import isqrt
from typing import NamedTuple

from triptych.sentinel.campaign import Campaign, new_campaign
from triptych.sentinel.colours import COLOURS
from triptych.sentinel.orders import carry_out
from triptych.sentinel.skills import HULL, efficiency, power

# Fitted to what the planner has earned by levels 10 to 300.
_LEVELS_A_DAMAGE, _LEVELS_A_HEALTH = 30, 8
_MISSION_CRYSTAL_DIVISOR = 70
_LAST_SHOPPED = 1000  # buying rank by rank is slow, and from here ranks grow in step with the level


class Wish(NamedTuple):
    """When a bot picks an item that it wants, and the slot that it equips it in."""

    boss: int  # that it is picked after, counted from 1
    slot: int


WEAPONS = {"A1": Wish(1, 0), "A7": Wish(2, 1), "E1": Wish(21, 0), "E2": Wish(22, 1)}
ALL_GUNS = WEAPONS | {"A4": Wish(5, 3), "A3": Wish(8, 2)}


def cheapest_skill(campaign: Campaign) -> str | None:
    """Pick Efficiency, or else the cheapest of Hull, the slots' Powers and the damage powers."""
    items = (campaign.tuning.items[key] for key in campaign.slots if key)
    colours = list(dict.fromkeys(item.colour for item in items if item.colour))
    for skill in map(efficiency, colours):
        if campaign.refusal(skill) is None:
            return skill
    hurting = [key for key, role in campaign.tuning.roles.items() if not role.earns]
    wanted = sorted(
        (HULL, *map(power, colours), *hurting), key=lambda key: campaign.price(key).credits
    )
    return next((skill for skill in wanted if campaign.refusal(skill) is None), None)


def outfit(campaign: Campaign, wishes: Mapping[str, Wish], shops: bool = True) -> list[str]:
    """Pick, equip and buy as a bot does, changing `campaign`. Return the inputs that did it."""
    orders = []
    for order in _orders(campaign, wishes, shops):
        carry_out(campaign, order)
        orders.append(order)
    return orders


def _orders(campaign: Campaign, wishes: Mapping[str, Wish], shops: bool) -> Iterator[str]:
    while offer := campaign.offer:
        boss = len(campaign.items) - len(campaign.tuning.starting_items) + 1
        due = (key for key in offer if key in wishes and wishes[key].boss <= boss)
        key = next(due, None) or next((key for key in offer if key not in wishes), offer[0])
        yield f"pick/{key}"
        if key in wishes:
            yield f"equip/{wishes[key].slot}/{key}"
    if campaign.mission and campaign.mission.deed == "afflicted_kills":
        yield "discard"
    while shops and (skill := cheapest_skill(campaign)):
        yield f"buy/{skill}"


def veteran(seed: int, level: int) -> Campaign:
    """Make a campaign at `level`, with about what the planner would have by then."""
    if level > _LAST_SHOPPED:
        return _scaled(veteran(seed, _LAST_SHOPPED), level)
    campaign = new_campaign(seed)
    pay, levels = campaign.tuning.pay, [campaign.level(number) for number in range(1, level)]
    bosses = [past.number for past in levels if past.has_boss]
    crystals = sum(bosses) // pay.levels_a_boss_crystal + level**2 // _MISSION_CRYSTAL_DIVISOR
    campaign.frontier, campaign.crystals = level, dict.fromkeys(COLOURS, crystals)
    campaign.credits = sum(past.bounty * _bounties(past.number, campaign) for past in levels)
    campaign.extra_damage = level // _LEVELS_A_DAMAGE
    campaign.extra_health = level // _LEVELS_A_HEALTH
    campaign.picks = min(len(bosses), len(campaign.tuning.prizes))
    outfit(campaign, ALL_GUNS)
    return campaign


def _scaled(campaign: Campaign, level: int) -> Campaign:
    def grown(count: int) -> int:
        return count * level // _LAST_SHOPPED

    campaign.frontier, ranks = level, {key: grown(rank) for key, rank in campaign.ranks.items()}
    for colour in (colour for colour in COLOURS if efficiency(colour) in ranks):
        ranks[efficiency(colour)] = (
            ranks[power(colour)] // campaign.tuning.skills.power_an_energy + 1
        )
    campaign.ranks, campaign.spent_credits = ranks, grown(grown(campaign.spent_credits))
    campaign.extra_damage = grown(campaign.extra_damage)
    campaign.extra_health = grown(campaign.extra_health)
    return campaign


def _bounties(level: int, campaign: Campaign) -> int:
    """Estimate the bounties that a level pays, retries included.

    They grow as the combination does.
    """
    return 5 + 9 * isqrt(min(level, campaign.tuning.levels.last)) // 4
