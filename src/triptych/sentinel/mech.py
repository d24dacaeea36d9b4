"""The mech in a fight: its health, and how energy and damage pass through its items."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Self

from triptych.core.ticks import SECOND
from triptych.sentinel import events as ev
from triptych.sentinel.colours import Colour
from triptych.sentinel.effects import Cause, apply_all
from triptych.sentinel.enemies import Enemy
from triptych.sentinel.rig import Rig, Trigger

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight

_NO_CAUSE = Cause()


class Mech:
    """The player's machine in a fight: its health and its mounted items."""

    def __init__(self, max_health: int, rigs: list[Rig]) -> None:
        self.max_health = self.health = max_health
        self.rigs = rigs  # in slot order, then the class's feature
        self.barrier = False

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.rigs = [copy.copy(rig) for rig in self.rigs]
        return twin

    def in_slot(self, slot: int | None) -> Rig | None:
        """Return the item mounted in a slot, if any. The slot None has the class's feature."""
        return next((rig for rig in self.rigs if rig.slot == slot), None)

    def energy_for(self, colour: Colour, size: int) -> int:
        """Return the energy that a match of `size` stones gives, with the items' bonuses."""
        bonuses = (rig.item.energy for rig in self.rigs)
        return size + sum(b.amount for b in bonuses if b and b.colour in (colour, None))

    def energise(self, fight: Fight, colour: Colour, amount: int, cells: tuple[int, ...]) -> None:
        """Share energy among the items of its colour, and fire those that it fills.

        Each takes what it lacks, in slot order, and the rest is lost.
        """
        for rig in self.rigs:
            if amount and rig.item.colour == colour and rig.scale.cost:
                taken = min(amount, rig.scale.cost - rig.charge)
                rig.charge, amount = rig.charge + taken, amount - taken
                fight.events.append(ev.Energised(rig.slot, taken, colour, cells))
                if rig.charge == rig.scale.cost:
                    self._fire(fight, rig)
        if amount:
            fight.report.spilled[colour] += amount
            fight.events.append(ev.Energised(None, amount, colour, cells))

    def charge(self, fight: Fight, rig: Rig, amount: int) -> None:
        """Add energy to one item, whatever its colour.

        If that fills it, it fires on the next tick, so items that charge each other cannot loop.
        """
        if rig.slot is not None and (taken := min(amount, rig.scale.cost - rig.charge)):
            rig.charge, rig.filled_at = rig.charge + taken, fight.ticks
            fight.events.append(ev.Charged(rig.slot, taken))

    def count_move(self, fight: Fight) -> None:
        """Add one charge to each item that has no colour, for a move that the player made."""
        for rig in self.rigs:
            if rig.item.colour is None:
                self.charge(fight, rig, 1)

    def trigger(self, fight: Fight, trigger: Trigger, cause: Cause = _NO_CAUSE) -> None:
        """Apply every effect that the items and their stances have for `trigger`."""
        for rig in self.rigs:
            apply_all(rig.item.on.get(trigger, ()), fight, rig, cause)
            if rig.stance:
                apply_all(rig.stance.on.get(trigger, ()), fight, rig, cause)

    def tick(self, fight: Fight) -> None:
        """Run one tick for every item: fire it if full, and run its weapon, stance and timers."""
        now = fight.ticks
        for rig in self.rigs:
            if rig.charge and rig.charge == rig.scale.cost and rig.filled_at < now:
                self._fire(fight, rig)
            if (rig.rounds or rig.flying) and rig.weapon and rig.slot is not None:
                rig.weapon.tick(fight, rig, rig.slot)
            if stance := rig.stance:
                if now == rig.stance_pulse:
                    rig.stance_pulse += SECOND
                    apply_all(stance.on.get("second", ()), fight, rig, _NO_CAUSE)
                if now >= rig.stance_ends:
                    rig.stance = None
            if not now % SECOND:
                apply_all(rig.item.on.get("second", ()), fight, rig, _NO_CAUSE)

    def hurt(self, fight: Fight, amount: int, source: str, attacker: Enemy | None = None) -> None:
        """Take damage, less what a dodge, the barrier, soaking and shields prevent.

        Only an attack, which has an `attacker`, can be dodged or can trigger items.
        """
        if attacker and self._dodges(fight):
            fight.events.append(ev.Evaded("dodge"))
            self.trigger(fight, "dodged", Cause(attacker))
            return
        absorbed = 0
        if self.barrier:
            self.barrier = False
            fight.events.append(ev.Evaded("barrier"))
        else:
            fight.report.taken[source] += amount
            left = self._soak(amount)
            absorbed = 0 if attacker and attacker.kind.pierces else self._absorb(left)
            self.health = max(self.health - (left - absorbed), 0)
            fight.events.append(ev.Damaged(left - absorbed, amount - left + absorbed))
        if attacker:
            self.trigger(fight, "attacked", Cause(attacker, absorbed))

    def _fire(self, fight: Fight, rig: Rig) -> None:
        rig.charge = 0
        if rig.slot is not None:
            fight.events.append(ev.Fired(rig.slot))
        apply_all(rig.item.on.get("full", ()), fight, rig, _NO_CAUSE)

    def _dodges(self, fight: Fight) -> bool:
        percent = max((rig.stance.dodge_percent for rig in self.rigs if rig.stance), default=0)
        return percent > 0 and fight.rng.below(100) < percent

    def _soak(self, amount: int) -> int:
        """Let stances turn damage into shield, and return the damage that is left."""
        for rig in self.rigs:
            if rig.stance and (soaked := min(amount, rig.soak_left)):
                rig.soak_left, amount = rig.soak_left - soaked, amount - soaked
                rig.shield_size = rig.scale.share(rig.stance.soak)
                rig.shield = min(rig.shield + soaked, rig.shield_size)
        return amount

    def _absorb(self, amount: int) -> int:
        """Spend shields on damage, in slot order, and return how much they absorbed."""
        absorbed = 0
        for rig in self.rigs:
            taken = min(rig.shield, amount - absorbed)
            rig.shield, absorbed = rig.shield - taken, absorbed + taken
        return absorbed
