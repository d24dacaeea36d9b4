"""Effects that load rounds, which then leave one at a time and wait for a target."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from triptych.core.ticks import SECOND
from triptych.sentinel import events as ev
from triptych.sentinel.effects import Cause, Effect, apply_all, phrase_all
from triptych.sentinel.rig import Rig, Scale

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight


@dataclass(frozen=True, kw_only=True)
class Weapon(Effect):
    """An effect that loads `rounds`, to be fired one each `every` ticks.

    It can store the rounds of `firings_stored` firings while there is nothing to shoot at.
    """

    rounds: int
    every: int
    firings_stored: int
    on_hit: tuple[Effect, ...]

    def apply(self, fight: Fight, rig: Rig, cause: Cause) -> None:
        rig.weapon = self
        self._load(rig, self.rounds)

    @abstractmethod
    def tick(self, fight: Fight, rig: Rig, slot: int) -> None:
        """Run one tick of firing. It is called while there are rounds or missiles in flight."""

    def inner(self) -> tuple[Effect, ...]:
        return self.on_hit

    def _load(self, rig: Rig, rounds: int) -> None:
        rig.rounds = min(rig.rounds + rounds, self.rounds * self.firings_stored)


@dataclass(frozen=True, kw_only=True)
class Gun(Weapon):
    """Fires bullets at the closest enemy. They hit or miss at once."""

    miss_percent: int

    def tick(self, fight: Fight, rig: Rig, slot: int) -> None:
        if fight.ticks >= rig.ready_at and (enemies := fight.lane.nearest_first()):
            rig.rounds, rig.ready_at = rig.rounds - 1, fight.ticks + self.every
            hit = fight.rng.below(100) >= self.miss_percent
            fight.events.append(ev.Shot(slot, enemies[0].id, hit))
            if hit:
                apply_all(self.on_hit, fight, rig, Cause(enemies[0]))

    def phrase(self, scale: Scale) -> str:
        return (
            f"fires {self.rounds} bullets at the closest enemy, {SECOND // self.every} a second, "
            f"of which {self.miss_percent}% miss. Each hit {phrase_all(self.on_hit, scale)}"
        )


@dataclass(frozen=True, kw_only=True)
class Missiles(Weapon):
    """Launches missiles at random enemies, each landing after `flight` ticks.

    One whose target has died hits another enemy, or is loaded again if there is none.
    """

    flight: int

    def tick(self, fight: Fight, rig: Rig, slot: int) -> None:
        if rig.flying and rig.flying[0][0] <= fight.ticks:
            self._land(fight, rig)
        if rig.rounds and fight.ticks >= rig.ready_at and (enemies := fight.lane.living()):
            enemy = fight.rng.choice(enemies)
            rig.rounds, rig.ready_at = rig.rounds - 1, fight.ticks + self.every
            rig.flying += ((fight.ticks + self.flight, enemy.id),)
            fight.events.append(ev.Launched(slot, enemy.id, self.flight))

    def phrase(self, scale: Scale) -> str:
        return (
            f"launches {self.rounds} homing missiles at random enemies. "
            f"Each {phrase_all(self.on_hit, scale)}"
        )

    def _land(self, fight: Fight, rig: Rig) -> None:
        (_, aimed_at), rig.flying = rig.flying[0], rig.flying[1:]
        if enemies := fight.lane.living():
            target = next((enemy for enemy in enemies if enemy.id == aimed_at), None)
            apply_all(self.on_hit, fight, rig, Cause(target or fight.rng.choice(enemies)))
        else:
            self._load(rig, 1)
