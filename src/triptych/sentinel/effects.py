"""The small parts that items and classes are made of. Each can act, and say what it does.

Shares of health are in thousandths: 20 is 2% of the maximum.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from triptych.core.ticks import SECOND
from triptych.sentinel import events as ev
from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Enemy, Status
from triptych.sentinel.rig import Rig, Rules, Scale, Trigger
from triptych.sentinel.targets import TARGET, Targets
from triptych.sentinel.units import UNIT, points, seconds, short

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight

_DURING: dict[Trigger, str] = {
    "second": "each second",
    "attacked": "when you are attacked",
    "dodged": "on each dodge",
}


class Cause(NamedTuple):
    """What set an effect off: the enemy involved, and how much of its attack was absorbed."""

    enemy: Enemy | None = None  # that was hit, or that attacked
    absorbed: int = 0  # of its attack, by shields


class Effect(ABC):
    """One thing that an item does. It both acts and words itself, so tooltips stay true."""

    @abstractmethod
    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        """Act in a fight, on behalf of the item `rig`."""

    @abstractmethod
    def phrase(self, scale: Scale) -> str:
        """Say what it does with the player's numbers, in lower case and starting with a verb."""

    def inner(self) -> Iterable[Effect]:
        """Return the effects that this one sets off."""
        return ()


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Yield every effect, nested ones included, each after those that it sets off."""
    for effect in effects:
        yield from flattened(effect.inner())
        yield effect


def apply_all(effects: Iterable[Effect], fight: Fight, rig: Rig, cause: Cause) -> None:
    for effect in effects:
        effect.apply(fight, rig, cause)


def phrase_all(effects: Iterable[Effect], scale: Scale) -> str:
    """Join several effects' phrases with commas and "and"."""
    *others, last = (effect.phrase(scale) for effect in effects)
    return f"{', '.join(others)} and {last}" if others else last


@dataclass(frozen=True)
class Damage(Effect):
    """Hurts enemies. `listed` is the damage before the player's ranks raise it."""

    listed: int
    targets: Targets = TARGET
    piercing: bool = False

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        if self.targets.splashes and cause.enemy:
            fight.events.append(ev.Splashed(rig.slot, cause.enemy.id))
        for enemy in self.targets.pick(fight, cause.enemy):
            amount = rig.scale.damage(self.listed) * enemy.taken_percent // 100
            if enemy.has("mark", fight.ticks):
                amount = amount * (100 + fight.tuning.lane.mark_percent) // 100
            fight.lane.hurt(fight, enemy, amount, rig, self.piercing)

    def phrase(self, scale: Scale) -> str:
        whom = "" if self.targets == TARGET else f" to {self.targets.phrase()}"
        through = " through their shields" * self.piercing
        return f"deals {points(scale.damage(self.listed))} damage{whom}{through}"


@dataclass(frozen=True)
class Slay(Effect):
    """Kills enemies outright, whatever their health and shields."""

    targets: Targets

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        for enemy in self.targets.pick(fight, cause.enemy):
            fight.lane.hurt(fight, enemy, enemy.health, rig, piercing=True)

    def phrase(self, scale: Scale) -> str:
        return f"kills {self.targets.phrase()}"


@dataclass(frozen=True)
class BreakShields(Effect):
    """Destroys enemies' shields, including any that a boss gave them."""

    targets: Targets

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        for enemy in self.targets.pick(fight, cause.enemy):
            if shields := enemy.shield + enemy.ward:
                fight.lane.hurt(fight, enemy, shields, rig)

    def phrase(self, scale: Scale) -> str:
        return f"destroys the shields of {self.targets.phrase()}"


@dataclass(frozen=True)
class Afflict(Effect):
    """Gives enemies a status for some ticks."""

    status: Status
    ticks: int
    targets: Targets = TARGET

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        for enemy in self.targets.pick(fight, cause.enemy):
            fight.lane.afflict(fight, enemy, self.status, rig.scale.grown(self.ticks))

    def phrase(self, scale: Scale) -> str:
        return f"{self.status}s {self.targets.phrase()} for {seconds(scale.grown(self.ticks))}"


@dataclass(frozen=True)
class Reflect(Effect):
    """Hurts an attacker by a percentage of what the mech's shields absorbed from it."""

    percent: int

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        if cause.enemy and cause.absorbed:
            fight.lane.hurt(fight, cause.enemy, cause.absorbed * self.percent // 100, rig)

    def phrase(self, scale: Scale) -> str:
        return f"returns {self.percent}% of what your shields absorb"


@dataclass(frozen=True)
class Chance(Effect):
    """Sets off another effect, `percent` of the time."""

    percent: int
    effect: Effect

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        if fight.rng.below(100) < self.percent:
            self.effect.apply(fight, rig, cause)

    def inner(self) -> Iterable[Effect]:
        return (self.effect,)

    def phrase(self, scale: Scale) -> str:
        return f"{self.percent}% of the time {self.effect.phrase(scale)}"


@dataclass(frozen=True)
class Heal(Effect):
    """Restores a share of the mech's full health, or with `of_missing` of what it has lost."""

    share: int
    of_missing: bool = False

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        mech = fight.mech
        missing = mech.max_health - mech.health
        amount = min(rig.scale.share(self.share, missing if self.of_missing else None), missing)
        if amount:
            mech.health += amount
            fight.events.append(ev.Healed(amount))

    def phrase(self, scale: Scale) -> str:
        if self.of_missing:
            return f"heals {points(scale.share(self.share, 100 * UNIT))}% of your missing health"
        return f"heals {points(scale.share(self.share))} health"


@dataclass(frozen=True)
class Shield(Effect):
    """Renews the item's own shield, or with a `cap` adds to it."""

    share: int
    cap: int | None = None

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        size = rig.shield_size = rig.scale.share(self.cap or self.share)
        before, rig.shield = rig.shield, min(rig.shield + rig.scale.share(self.share), size)
        if rig.shield > before:
            fight.events.append(ev.Shielded(rig.slot))

    def phrase(self, scale: Scale) -> str:
        amount = points(scale.share(self.share))
        if self.cap:
            return f"adds {amount} to its shield (up to {points(scale.share(self.cap))})"
        return f"raises a shield of {amount}"


@dataclass(frozen=True)
class RestoreShields(Effect):
    """Refills each of the mech's shields that is not yet broken."""

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        for other in fight.mech.rigs:
            if 0 < other.shield < other.shield_size:
                other.shield = other.shield_size
                fight.events.append(ev.Shielded(other.slot))

    def phrase(self, scale: Scale) -> str:
        return "refills every shield that is still up"


@dataclass(frozen=True)
class Barrier(Effect):
    """Raises a barrier that stops the next damage to the mech."""

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        fight.mech.barrier = True
        fight.events.append(ev.Shielded(rig.slot))

    def phrase(self, scale: Scale) -> str:
        return "raises a barrier that stops the next attack"


@dataclass(frozen=True)
class Stance(Effect):
    """Gives an item extra triggers, dodging or soaking for a while. An item has one at a time."""

    ticks: int
    on: Rules = field(default_factory=dict)
    dodge_percent: int = 0
    soak: int = 0  # the share of health that it turns from damage into shield

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        if rig.stance is None:  # renewing a stance does not delay its next second
            rig.stance_pulse = fight.ticks + SECOND
        rig.stance, rig.stance_ends = self, fight.ticks + rig.scale.grown(self.ticks)
        rig.soak_left = rig.scale.share(self.soak)

    def inner(self) -> Iterable[Effect]:
        return chain(*self.on.values())

    def phrase(self, scale: Scale) -> str:
        parts = [f"{phrase_all(effects, scale)} {_DURING[on]}" for on, effects in self.on.items()]
        if self.dodge_percent:
            parts.insert(0, f"dodges {self.dodge_percent}% of attacks")
        if self.soak:
            parts.append(f"turns up to {points(scale.share(self.soak))} damage into shield")
        return f"for {seconds(scale.grown(self.ticks))} {' and '.join(parts)}"


@dataclass(frozen=True)
class Charge(Effect):
    """Adds charge to the other items, whatever their colours, and perhaps to this one too."""

    amount: int
    itself_too: bool = False
    power_a_point: int | None = None  # the ranks that add one more
    for_movers: int | None = None  # what an item that counts moves gets, if that is less

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        for other in fight.mech.rigs:
            if self.itself_too or other is not rig:
                lesser = None if other.item.colour else self.for_movers
                fight.mech.charge(fight, other, lesser or self.given(rig.scale))

    def phrase(self, scale: Scale) -> str:
        whom = "every item" if self.itself_too else "the other items"
        lesser = f" ({self.for_movers} to one that counts moves)" if self.for_movers else ""
        return f"gives {self.given(scale)} charge to {whom}{lesser}"

    def given(self, scale: Scale) -> int:
        """Return the charge that each item of a colour gets."""
        return self.amount + (scale.power // self.power_a_point if self.power_a_point else 0)


@dataclass(frozen=True)
class Convert(Effect):
    """Turns some random stones on the board to one colour."""

    count: int
    colour: Colour

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        fight.puzzle.convert(self.colour, self.count)

    def phrase(self, scale: Scale) -> str:
        return f"turns {self.count} random stones {self.colour}"


@dataclass(frozen=True)
class Credits(Effect):
    """Pays the player, in bounties: the level's unit of credits."""

    bounties: int

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        fight.pay(self.bounties)

    def phrase(self, scale: Scale) -> str:
        return f"pays {short(scale.credits(self.bounties))} credits"
