"""What a boss can do besides shoot."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from triptych.core.ticks import SECOND
from triptych.sentinel import events as ev
from triptych.sentinel.board import SIZE, square
from triptych.sentinel.units import points, seconds

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight


@dataclass(frozen=True)
class BossEffect(ABC):
    """Something that a boss does every `every` ticks, and with `at_once` at the start too."""

    name: str
    every: int
    amount: int = 0
    at_once: bool = False

    @property
    def is_rare(self) -> bool:
        """Whether it acts seldom enough for each time to be worth announcing."""
        return self.every >= 5 * SECOND

    @abstractmethod
    def act(self, fight: Fight) -> None: ...

    @abstractmethod
    def phrase(self, damage: int) -> str:
        """Say what it does, in lower case and starting with a verb."""

    def describe(self, damage: int) -> str:
        """Say when it acts and what it does, given the damage of a plain shot on this level."""
        return f"Every {seconds(self.every)}, {self.phrase(damage)}."


class Lock(BossEffect):
    """Locks a random 3×3 patch of the board, in place of the last one."""

    def act(self, fight: Fight) -> None:
        row, column = (1 + fight.rng.below(SIZE - 2) for _ in range(2))
        fight.puzzle.lock(square(row * SIZE + column, 1))

    def phrase(self, damage: int) -> str:
        return "locks a new 3×3 patch of the board against your hand"


class Strike(BossEffect):
    """Deals `amount` times the level's damage, which cannot be dodged."""

    def act(self, fight: Fight) -> None:
        fight.mech.hurt(fight, self.amount * fight.level.damage, self.name)

    def phrase(self, damage: int) -> str:
        return f"deals {points(self.amount * damage)} damage that cannot be dodged"


class Mend(BossEffect):
    """Heals each small enemy by `amount` percent of its full health."""

    def act(self, fight: Fight) -> None:
        for enemy in fight.lane.small():
            healed = enemy.health + enemy.max_health * self.amount // 100
            enemy.health = min(healed, enemy.max_health)

    def phrase(self, damage: int) -> str:
        return f"heals the other enemies by {self.amount}% of their health"


class Ward(BossEffect):
    """Gives each small enemy an extra shield of `amount` percent of its full health."""

    def act(self, fight: Fight) -> None:
        for enemy in fight.lane.small():
            enemy.ward = enemy.max_health * self.amount // 100

    def phrase(self, damage: int) -> str:
        return f"gives the other enemies an extra shield of {self.amount}% of their health"


class Purge(BossEffect):
    """Ends the mech's stances, and every status on the enemies."""

    def act(self, fight: Fight) -> None:
        for rig in fight.mech.rigs:
            rig.stance = None
        for enemy in fight.lane.enemies:
            enemy.statuses.clear()

    def phrase(self, damage: int) -> str:
        return "ends your lasting effects, and every status on the enemies"


class Drain(BossEffect):
    """Empties the item that has the most charge."""

    def act(self, fight: Fight) -> None:
        fullest = max(fight.mech.rigs, key=lambda rig: rig.charge)
        if fullest.charge and fullest.slot is not None:
            fullest.charge = 0
            fight.events.append(ev.Drained(fullest.slot))

    def phrase(self, damage: int) -> str:
        return "empties the item that has the most charge"
