"""The mech as it goes into a fight, and every number that follows from its ranks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Self

from triptych.sentinel.colours import Colour
from triptych.sentinel.levels import Level
from triptych.sentinel.rig import Item, Rig, Scale, credits_for
from triptych.sentinel.skills import HULL, efficiency, power
from triptych.sentinel.tuning import Tuning
from triptych.sentinel.units import UNIT

SLOTS = 4


@dataclass(frozen=True, slots=True)
class Build:
    """The player's class, equipped items and skill ranks, fixed for the length of a fight."""

    tuning: Tuning
    role: str
    slots: tuple[str | None, ...]
    ranks: Mapping[str, int]
    base_damage: int
    base_health: int

    def rank(self, skill: str) -> int:
        return self.ranks.get(skill, 0)

    def raised(self, ranks: Mapping[str, int]) -> Self:
        """Make a copy that has so many more ranks of each skill."""
        higher = {skill: self.rank(skill) + count for skill, count in ranks.items()}
        return replace(self, ranks={**self.ranks, **higher})

    @property
    def max_health(self) -> int:
        percent = 100 + self.tuning.skills.hull_percent * self.rank(HULL)
        return self.base_health * UNIT * percent // 100

    @property
    def credit_percent(self) -> int:
        """The percentage of their usual worth that bounties pay, by the class powers."""
        return self._percent([key for key, role in self.tuning.roles.items() if role.earns])

    def credits(self, bounties: int, level: Level) -> int:
        """Convert bounties to credits on a level, with the bonus from class powers."""
        return credits_for(bounties, level.bounty, self.credit_percent)

    def damage_percent(self, colours: Collection[Colour], boss: bool) -> int:
        """Return the percentage of damage that an enemy takes, by the class powers."""
        return self._percent([
            key
            for key, role in self.tuning.roles.items()
            if role.colour in colours or (boss and role.slays_bosses)
        ])  # fmt: skip

    def scale(self, item: Item, level: Level) -> Scale:
        """Work out an item's cost and strength for this build on a level."""
        table, cost, ranks = self.tuning.skills, item.cost, 0
        if item.colour:
            ranks = self.rank(power(item.colour))
            extra = ranks // table.power_an_energy - self.rank(efficiency(item.colour))
            cost = cost and max(table.least_cost, cost + extra)
        return Scale(
            cost=cost,
            power=ranks,
            potency=min(table.most_potency, 100 + ranks),
            base_damage=self.base_damage,
            max_health=self.max_health,
            bounty=level.bounty,
            credit_percent=self.credit_percent,
        )

    def rigs(self, level: Level) -> list[Rig]:
        """Mount the equipped items for a fight, in slot order, and then the class's feature."""
        mounted: list[tuple[Item, int | None]] = [
            (self.tuning.items[key], slot) for slot, key in enumerate(self.slots) if key
        ]
        mounted.append((self.tuning.roles[self.role].feature, None))
        return [Rig(item, self.scale(item, level), slot) for item, slot in mounted]

    def _percent(self, roles: list[str]) -> int:
        return 100 + self.tuning.skills.class_percent * sum(map(self.rank, roles))
