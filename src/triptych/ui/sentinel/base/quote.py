"""What some ranks of a skill would cost, and the numbers that they would change."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from triptych.core.ticks import SECOND
from triptych.sentinel import Campaign
from triptych.sentinel.build import Build
from triptych.sentinel.effects import Afflict, Damage, Effect, Heal, Shield, Stance, flattened
from triptych.sentinel.levels import Level
from triptych.sentinel.rig import Item, Scale
from triptych.sentinel.skills import Price, Skill
from triptych.sentinel.units import UNIT, points, short


class Change(NamedTuple):
    """One figure that a purchase would alter, before and after."""

    label: str
    before: str
    after: str
    item: str | None = None
    worse: bool = False


class SkillQuote(NamedTuple):
    """The price and effects of buying some ranks of a skill, or why none can be bought."""

    ranks: int  # that can be bought; with none, the rest is about the next rank
    price: Price
    changes: list[Change]
    refusal: str | None
    warning: str | None


def quote(campaign: Campaign, key: str, most: int) -> SkillQuote:
    """Price as many ranks of a skill as can be bought, up to `most`."""
    skill, refusal = campaign.skill(key), campaign.refusal(key)
    count = 0 if refusal else campaign.affordable(key, most)
    ranks = max(count, 1)
    price, before = campaign.price(key, ranks), campaign.build
    after = before.raised({key: ranks})
    level = campaign.level(campaign.frontier)
    changes = [*_own_changes(skill, before, after, level)]
    for item in _items_affected(campaign, skill):
        changes += _item_changes(item, before.scale(item, level), after.scale(item, level))
    return SkillQuote(count, price, changes, refusal, _warning(skill, before, after, level))


def summary(campaign: Campaign, skill: Skill) -> str:
    """Say in a sentence or two what each rank of a skill does."""
    table = campaign.tuning.skills
    if skill.branch == "hull":
        return f"Each rank adds {table.hull_percent}% of base health. Heals and shields grow too."
    if skill.branch == "power":
        return (
            f"Raises the damage, healing and durations of {skill.colour} items. "
            f"Every {table.power_an_energy} ranks, they cost 1 more energy."
        )
    if skill.branch == "efficiency":
        return (
            f"Each rank takes 1 off the energy cost of {skill.colour} items, down to "
            f"{table.least_cost}. Every {table.power_an_energy} Power allow one more."
        )
    crystals = " It takes whichever crystals you have most of." * (skill.colour is None)
    return f"Each rank adds {table.class_percent}%, whichever class you play.{crystals}"


def _items_affected(campaign: Campaign, skill: Skill) -> list[Item]:
    """List the equipped items that a skill helps, or else the first such that is owned."""
    items = campaign.tuning.items
    equipped = [items[key] for key in campaign.slots if key]
    if skill.branch in ("hull", "class"):
        return equipped
    owned = [items[key] for key in campaign.items if items[key].colour == skill.colour]
    return [item for item in equipped if item.colour == skill.colour] or owned[:1]


def _own_changes(skill: Skill, before: Build, after: Build, level: Level) -> Iterator[Change]:
    if skill.branch == "hull":
        yield Change("Maximum health", _fine(before.max_health), _fine(after.max_health))
    elif skill.branch == "power":
        sample = Item("", "", skill.colour, 0)
        old, new = (f"{build.scale(sample, level).potency}%" for build in (before, after))
        yield Change("Potency" if old != new else "Potency (at its limit)", old, new)
    elif skill.branch == "class":
        table, role = before.tuning.skills, before.tuning.roles[skill.id]
        target = f"{role.colour} enemies" if role.colour else "bosses"
        old, new = (f"+{short(b.rank(skill.id) * table.class_percent)}%" for b in (before, after))
        yield Change("Credits" if role.earns else f"Damage to {target}", old, new)


def _item_changes(item: Item, before: Scale, after: Scale) -> Iterator[Change]:
    """Yield the first of an item's figures that grows, and its cost if that changes."""
    effects = list(flattened(chain(*item.on.values())))
    figures = zip(_figures(effects, before), _figures(effects, after), strict=True)
    for (label, old, old_text), (_, new, new_text) in figures:
        if old != new:
            yield Change(f"{item.name} {label}", old_text, new_text, item.id)
            break
    if before.cost != after.cost:
        costs = str(before.cost), str(after.cost)
        yield Change(f"{item.name} energy", *costs, item.id, worse=after.cost > before.cost)


def _figures(effects: Iterable[Effect], scale: Scale) -> Iterator[tuple[str, int, str]]:
    for effect in effects:
        match effect:
            case Stance():
                yield "duration", scale.grown(effect.ticks), _lasts(scale.grown(effect.ticks))
            case Damage():
                yield "damage", scale.damage(effect.listed), _fine(scale.damage(effect.listed))
            case Heal(of_missing=False):
                yield "healing", scale.share(effect.share), _fine(scale.share(effect.share))
            case Shield():
                yield "shield", scale.share(effect.share), _fine(scale.share(effect.share))
            case Afflict():
                ticks = scale.grown(effect.ticks)
                yield effect.status, ticks, _lasts(ticks)


def _fine(thousandths: int) -> str:
    """Write a number with enough digits for one rank to show."""
    value = thousandths / UNIT
    if value >= 1000:
        return f"{int(value):,}" if value < 10_000_000 else points(thousandths)
    return f"{value:.{2 if value < 10 else 1}f}".rstrip("0").rstrip(".")


def _warning(skill: Skill, before: Build, after: Build, level: Level) -> str | None:
    if skill.branch != "power":
        return None
    items = [item for item in before.tuning.items.values() if item.colour == skill.colour]
    rise = max(after.scale(item, level).cost - before.scale(item, level).cost for item in items)
    if rise <= 0:
        return None
    return f"{str(skill.colour).capitalize()} items will cost {rise} more energy."


def _lasts(ticks: int) -> str:
    return f"{_fine(ticks * UNIT // SECOND)} s"
