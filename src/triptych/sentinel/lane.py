"""The enemies of a fight: how they come, walk, attack, are hurt and die."""

from __future__ import annotations

import copy
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from triptych.core.rng import Rng
from triptych.sentinel import events as ev
from triptych.sentinel.colours import Colour
from triptych.sentinel.enemies import Attack, Enemy, Kind, Status

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight
    from triptych.sentinel.rig import Rig

_DISTANCE = attrgetter("distance")


class Lane:
    """The enemies that are walking toward the mech, and the timer that brings more."""

    def __init__(self, rng: Rng, first_at: int) -> None:
        self.enemies: list[Enemy] = []  # oldest first; the dead stay until the tick's end
        self.boss: Enemy | None = None
        self.next_at = first_at
        self._rng = rng
        self._entered = 0
        self._any_died = False  # someone has died in this tick

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._rng = Rng(self._rng.state)
        twins = {
            enemy: replace(enemy, statuses=dict(enemy.statuses))
            for enemy in (*self.enemies, self.boss)
            if enemy
        }
        twin.enemies = [twins[enemy] for enemy in self.enemies]
        twin.boss = self.boss and twins[self.boss]
        return twin

    def living(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.health]

    def small(self) -> list[Enemy]:
        """List the living enemies other than the boss."""
        return [enemy for enemy in self.enemies if enemy.health and not enemy.boss]

    def nearest_first(self) -> list[Enemy]:
        return sorted(self.living(), key=_DISTANCE)

    def add(self, fight: Fight, colour: Colour) -> Enemy:
        """Bring in a small enemy of the kind that goes with `colour`."""
        return self._enter(fight, fight.tuning.enemies[colour], (colour,), boss=False)

    def add_boss(self, fight: Fight, colours: tuple[Colour, ...], scar_percent: int) -> None:
        """Bring in the boss, with `scar_percent` of its health already gone."""
        kind = replace(fight.tuning.boss, health=fight.level.boss_health_percent)
        boss = self.boss = self._enter(fight, kind, colours, boss=True)
        boss.health = boss.max_health * (100 - scar_percent) // 100

    def spawn(self, fight: Fight) -> None:
        """Bring in a random small enemy, unless the lane is full, and set the time of the next."""
        self.next_at += fight.level.spawn_ticks
        if len(self.small()) < fight.tuning.lane.most_small:
            self.add(fight, self._rng.choice(fight.level.colours))

    def advance(self, fight: Fight) -> None:
        """Run one tick for every enemy: expire its statuses, walk, and attack if that is due."""
        now, slow_percent = fight.ticks, fight.tuning.lane.slow_percent
        for enemy in self.enemies:
            kind, statuses = enemy.kind, enemy.statuses
            if not enemy.health:
                continue
            if statuses:
                for status in [status for status, end in statuses.items() if end <= now]:
                    del statuses[status]
                if "stun" in statuses:
                    continue
            if enemy.distance > kind.stops_at and "root" not in statuses:
                step = (
                    kind.speed * (100 - slow_percent) // 100 if "slow" in statuses else kind.speed
                )
                enemy.distance = max(enemy.distance - step, kind.stops_at)
                if not enemy.distance:
                    enemy.timer = 0
                    continue
            attack = kind.shot if enemy.distance or "root" in statuses else kind.blow
            if attack and enemy.distance <= kind.reach:
                enemy.timer += 1
                if enemy.timer >= attack.every:
                    self._attack(fight, enemy, attack)

    def hurt(
        self, fight: Fight, enemy: Enemy, amount: int, by: Rig, piercing: bool = False
    ) -> None:
        """Take damage off an enemy's ward, then its shield, then its health.

        `amount` already includes every bonus. With `piercing`, it all comes off health.
        """
        if not enemy.health:
            return
        left = amount
        if not piercing:
            enemy.ward, left = max(enemy.ward - left, 0), max(left - enemy.ward, 0)
            enemy.shield, left = max(enemy.shield - left, 0), max(left - enemy.shield, 0)
        enemy.health, overkill = max(enemy.health - left, 0), max(left - enemy.health, 0)
        self._any_died |= not enemy.health
        fight.report.dealt[by.item.id] += amount - overkill
        fight.events.append(ev.Hurt(enemy.id, amount, by.slot))

    def afflict(self, fight: Fight, enemy: Enemy, status: Status, ticks: int) -> None:
        """Give an enemy a status for `ticks`, unless it already has it for longer."""
        if status not in enemy.statuses:
            fight.events.append(ev.Afflicted(enemy.id, status))
        enemy.statuses[status] = max(enemy.statuses.get(status, 0), fight.ticks + ticks)

    def remove_dead(self, fight: Fight) -> None:
        """Remove the enemies that died in this tick, and set off what their deaths do."""
        if not self._any_died:
            return
        dead = [enemy for enemy in self.enemies if not enemy.health]
        self.enemies, self._any_died = self.living(), False
        for enemy in dead:
            kind = enemy.kind
            fight.events.append(ev.Killed(enemy.id))
            if not enemy.boss:
                fight.count_kill(enemy)
            if kind.death_blast:
                fight.mech.hurt(fight, kind.death_blast * fight.level.damage, kind.name)
            for ally in self.enemies:
                ally.shield = max(ally.shield, enemy.max_health * kind.death_shield // 100)

    def _enter(self, fight: Fight, kind: Kind, colours: tuple[Colour, ...], boss: bool) -> Enemy:
        health = fight.level.health * kind.health // 100
        enemy = Enemy(
            id=self._entered,
            kind=kind,
            colours=colours,
            boss=boss,
            max_health=health,
            health=health,
            shield=health * kind.shield // 100,
            distance=fight.tuning.lane.length,
            taken_percent=fight.build.damage_percent(colours, boss),
            timer=-kind.warm_up,
        )
        self._entered += 1
        self.enemies.append(enemy)
        fight.events.append(ev.Entered(enemy.id))
        return enemy

    def _attack(self, fight: Fight, enemy: Enemy, attack: Attack) -> None:
        kind, enemy.timer = enemy.kind, 0
        amount = attack.times * fight.level.damage * kind.damage_percent(fight.ticks) // 100
        if "weaken" in enemy.statuses:
            amount = amount * (100 - fight.tuning.lane.weaken_percent) // 100
        fight.events.append(ev.Attacked(enemy.id, attack is kind.blow))
        fight.mech.hurt(fight, amount, kind.name, enemy)
