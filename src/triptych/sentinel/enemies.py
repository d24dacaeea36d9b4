"""Kinds of enemy, as rows of traits, and one that is alive in the lane."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from triptych.core.ticks import MINUTE
from triptych.sentinel.colours import Colour

Status = Literal["root", "mark", "slow", "weaken", "stun"]


class Attack(NamedTuple):
    """A shot or a blow: its damage, and the ticks between two of them."""

    times: int  # a multiple of the level's damage
    every: int


_SHOT, _BLOW = Attack(1, 240), Attack(2, 120)


@dataclass(frozen=True, slots=True)
class Kind:
    """A kind of enemy, as a row of traits.

    `health` is a percentage of the level's plain enemy's. `shield` and `death_shield` are
    percentages of this enemy's own health.
    """

    name: str
    trait: str
    health: int = 100
    speed: int = 1200  # thousandths a tick
    stops_at: int = 0
    reach: int = 700_000
    warm_up: int = 0  # ticks in reach before its attack timer starts
    shot: Attack | None = _SHOT
    blow: Attack | None = _BLOW
    shield: int = 0
    pierces: bool = False  # its attacks ignore the mech's shields
    death_blast: int = 0  # times the level's damage
    death_shield: int = 0  # for its allies
    rage_percent: int = 0  # more damage for each `rage_ticks` of the fight
    rage_ticks: int = 1
    frenzy_minute: int = 0  # from which, on top of that, its damage doubles each minute

    def damage_percent(self, ticks: int) -> int:
        """Return the percentage of its usual damage that it deals, `ticks` into the fight."""
        doublings = max(ticks // MINUTE + 1 - self.frenzy_minute, 0) if self.frenzy_minute else 0
        return (100 + self.rage_percent * (ticks // self.rage_ticks)) << doublings


@dataclass(slots=True, eq=False)
class Enemy:
    """One enemy in the lane, with its health, position and statuses."""

    id: int
    kind: Kind
    colours: tuple[Colour, ...]
    boss: bool
    max_health: int
    health: int
    shield: int
    distance: int
    taken_percent: int  # of the damage dealt to it, by the class powers
    timer: int
    ward: int = 0  # the shield that a boss gave it
    statuses: dict[Status, int] = field(default_factory=dict)  # and the tick on which each ends

    def has(self, status: Status, now: int) -> bool:
        """Whether a status is in force on the tick `now`.

        One that has run out stays in `statuses` until the lane next advances, so ask this instead.
        """
        return self.statuses.get(status, 0) > now
