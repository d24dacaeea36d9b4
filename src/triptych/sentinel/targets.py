"""Whom an effect acts on. Each choice is plain data, so a fight can be pickled and compared."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from triptych.sentinel.enemies import Enemy, Status

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight


class Targets(ABC):
    """A way to choose the enemies that an effect acts on."""

    splashes: ClassVar[bool] = False

    @abstractmethod
    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        """Choose the enemies. `cause` is the one that was hit, or that attacked."""

    @abstractmethod
    def phrase(self) -> str:
        """Name them, as the object of a sentence."""


@dataclass(frozen=True)
class Involved(Targets):
    """The enemy that was hit, or that attacked."""

    name: str

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        return [cause] if cause else []

    def phrase(self) -> str:
        return f"the {self.name}"


@dataclass(frozen=True)
class Every(Targets):
    """Every living enemy, or only those that have a status."""

    having: Status | None = None

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        living, status = fight.lane.living(), self.having
        return [enemy for enemy in living if enemy.has(status, fight.ticks)] if status else living

    def phrase(self) -> str:
        return f"every {self.having}ed enemy" if self.having else "every enemy"


@dataclass(frozen=True)
class AnyOne(Targets):
    """One living enemy at random. With `small`, it is never the boss."""

    small: bool = False

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        enemies = fight.lane.small() if self.small else fight.lane.living()
        return [fight.rng.choice(enemies)] if enemies else []

    def phrase(self) -> str:
        return "a random small enemy" if self.small else "a random enemy"


@dataclass(frozen=True)
class NextClosest(Targets):
    """The enemy nearest the mech, other than the one that was hit."""

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        return [enemy for enemy in fight.lane.nearest_first() if enemy is not cause][:1]

    def phrase(self) -> str:
        return "the next closest"


@dataclass(frozen=True)
class Closest(Targets):
    """The `count` enemies nearest the mech."""

    count: int

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        return fight.lane.nearest_first()[: self.count]

    def phrase(self) -> str:
        return f"the {self.count} closest enemies"


@dataclass(frozen=True)
class Around(Targets):
    """Every enemy within `radius` of the enemy that was hit.

    Those that the hit has just killed are among them, so that they die with its status.
    """

    radius: int
    splashes: ClassVar[bool] = True

    def pick(self, fight: Fight, cause: Enemy | None) -> list[Enemy]:
        enemies = fight.lane.enemies
        return [e for e in enemies if cause and abs(e.distance - cause.distance) <= self.radius]

    def phrase(self) -> str:
        return "all near the target"


TARGET, ATTACKER = Involved("target"), Involved("attacker")
ALL, NEXT = Every(), NextClosest()
RANDOM, RANDOM_SMALL = AnyOne(), AnyOne(small=True)
