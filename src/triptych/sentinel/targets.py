"""Whom an effect acts on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from triptych.sentinel.enemies import Enemy, Status

if TYPE_CHECKING:
    from triptych.sentinel.fight import Fight


class Targets(NamedTuple):
    phrase: str
    pick: Callable[[Fight, Enemy | None], list[Enemy]]  # given the enemy that was hit or attacked
    splashes: bool = False


def _one_of(fight: Fight, enemies: list[Enemy]) -> list[Enemy]:
    return [fight.rng.choice(enemies)] if enemies else []


def _itself(fight: Fight, enemy: Enemy | None) -> list[Enemy]:
    return [enemy] if enemy else []


TARGET = Targets("the target", _itself)
ATTACKER = Targets("the attacker", _itself)
ALL = Targets("every enemy", lambda fight, _: fight.lane.living())
RANDOM = Targets("a random enemy", lambda fight, _: _one_of(fight, fight.lane.living()))
RANDOM_SMALL = Targets("a random small enemy", lambda fight, _: _one_of(fight, fight.lane.small()))
NEXT = Targets(
    "the next closest",
    lambda fight, hit: [enemy for enemy in fight.lane.nearest_first() if enemy is not hit][:1],
)


def closest(count: int) -> Targets:
    return Targets(
        f"the {count} closest enemies", lambda fight, _: fight.lane.nearest_first()[:count]
    )


def having(status: Status) -> Targets:
    def pick(fight: Fight, _: Enemy | None) -> list[Enemy]:
        return [enemy for enemy in fight.lane.living() if enemy.has(status, fight.ticks)]

    return Targets(f"every {status}ed enemy", pick)


def around(radius: int) -> Targets:
    """Those that the hit has just killed are among them, so that they die with its status."""

    def pick(fight: Fight, hit: Enemy | None) -> list[Enemy]:
        return [e for e in fight.lane.enemies if hit and abs(e.distance - hit.distance) <= radius]

    return Targets("all near the target", pick, splashes=True)
