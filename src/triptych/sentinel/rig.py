"""An item as a row of the table, the player's numbers for it, and its state in a fight."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from triptych.sentinel.colours import Colour
from triptych.sentinel.units import UNIT

if TYPE_CHECKING:
    from triptych.sentinel.effects import Effect, Stance
    from triptych.sentinel.weapons import Weapon

Trigger = Literal["full", "big_match", "second", "attacked", "dodged"]
Rules = Mapping[Trigger, tuple["Effect", ...]]


class Grows(int):
    """A number that the item's potency multiplies."""


class EnergyBonus(NamedTuple):
    """Extra energy that an item adds to each match of a colour."""

    amount: int  # for each match
    colour: Colour | None  # None is any


@dataclass(frozen=True, slots=True)
class Item:
    """An item's row in the table: its colour, its cost, and its effects for each trigger."""

    id: str
    name: str
    colour: Colour | None  # with none, it charges by one on each move
    cost: int  # 0 for one that is never charged
    on: Rules = field(default_factory=dict)
    energy: EnergyBonus | None = None


def credits_for(bounties: int, bounty: int, percent: int) -> int:
    """Convert bounties worth `bounty` each to credits, and take `percent` of that."""
    return bounties * bounty * percent // 100


class Scale(NamedTuple):
    """All that turns an item's listed numbers into the player's."""

    cost: int
    power: int
    potency: int  # percent
    base_damage: int
    max_health: int
    bounty: int  # the level's unit of credits
    credit_percent: int

    def damage(self, listed: int) -> int:
        """Return the damage, in thousandths, that an item's listed damage comes to."""
        return self.base_damage * UNIT + listed * UNIT * (10 + self.power) // 10

    def grown(self, listed: int) -> int:
        """Return a listed number, multiplied by potency if it is marked as `Grows`."""
        return listed * self.potency // 100 if isinstance(listed, Grows) else listed

    def share(self, per_mille: int, of: int | None = None) -> int:
        """Return so many thousandths of `of`, or by default of the mech's full health.

        Potency multiplies a share that is marked as `Grows`.
        """
        amount = (self.max_health if of is None else of) * per_mille // 1000
        return amount * self.potency // 100 if isinstance(per_mille, Grows) else amount

    def credits(self, bounties: int) -> int:
        return credits_for(bounties, self.bounty, self.credit_percent)


@dataclass(slots=True, eq=False)
class Rig:
    """An item mounted on the mech for one fight, with its charge, shield, stance and rounds."""

    item: Item
    scale: Scale
    slot: int | None  # None for the class's feature
    charge: int = 0
    filled_at: int = 0  # the tick on which charge filled it
    shield: int = 0
    shield_size: int = 0  # what a restoration brings it to
    stance: Stance | None = None
    stance_ends: int = 0
    stance_pulse: int = 0  # the tick of its next second
    soak_left: int = 0
    weapon: Weapon | None = None  # while it has rounds, or missiles in the air
    rounds: int = 0
    ready_at: int = 0
    flying: tuple[tuple[int, int], ...] = ()  # the tick on which each lands, and its enemy
