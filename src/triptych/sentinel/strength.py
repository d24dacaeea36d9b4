"""An estimate of how much a mech can deal and take, worked out from its items' rows.

It serves to compare one purchase with another, and decides nothing in a fight. Its unit of time
is a round, in which the player makes one match of each colour.
"""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from triptych.core.ticks import SECOND
from triptych.sentinel.build import Build
from triptych.sentinel.colours import COLOURS, Colour
from triptych.sentinel.effects import (
    Afflict,
    Chance,
    Charge,
    Damage,
    Effect,
    Heal,
    Shield,
    Stance,
    flattened,
)
from triptych.sentinel.enemies import Status
from triptych.sentinel.levels import Level
from triptych.sentinel.rig import Rig, Scale
from triptych.sentinel.targets import Around, Every, Targets
from triptych.sentinel.weapons import Gun, Weapon

_ONE = 1000  # energy and counts of firings are in thousandths
_MATCH_ENERGY = 3300
_OVERFLOW = 1200  # by which the match that fills an item overshoots
_BIG_MATCHES_A_ROUND = 1
_CROWD = 3  # the enemies that a splash or a blanket effect reaches
_ROUNDS_A_LIFE = 3  # over which healing and shields add to health
_PASSIVE_SECONDS = 3  # of a round, in which a status lets a passive item act
# What is neither damage nor healing is taken to spare so many thousandths of the mech's health.
_STATUS_SECOND, _STANCE_SECOND, _CHARGE_POINT = 10, 15, 15
_BOSS_SHARE = 2  # of the damage on its level, as against one part for its escort


class _Output(NamedTuple):
    damage: int = 0
    cover: int = 0  # the health that it restores or spares


def strength_of(build: Build, level: Level, boss_colours: tuple[Colour, ...]) -> int:
    """Score a mech against one level's enemies. Only the ratio of two scores has a meaning.

    Offence counts twice, since an enemy that dies sooner also deals less damage.
    """
    rigs = build.rigs(level)
    effects = flattened(chain.from_iterable(chain(*rig.item.on.values()) for rig in rigs))
    statuses = {effect.status for effect in effects if isinstance(effect, Afflict)}
    damage = cover = 0
    for rig, firings in zip(rigs, _firings(rigs), strict=True):
        rates = {
            "full": firings,
            "big_match": _BIG_MATCHES_A_ROUND * _ONE,
            "second": _PASSIVE_SECONDS * _ONE,
        }
        for trigger, set_off in rig.item.on.items():
            output = _total(set_off, rig.scale, statuses)
            damage += output.damage * rates[trigger]
            cover += output.cover * rates[trigger]
    class_powers = sum(build.damage_percent((colour,), boss=False) for colour in level.colours)
    if level.has_boss:
        on_boss = build.damage_percent(boss_colours, boss=True)
        class_powers += on_boss * _BOSS_SHARE * len(level.colours)
    offence = max(damage * class_powers, 1)
    defence = build.max_health * _ONE + cover * _ROUNDS_A_LIFE
    return offence**2 * defence


def _firings(rigs: list[Rig]) -> list[int]:
    """Count each item's firings in a round. It gets what those before it leave of its colour."""
    bonuses = [rig.item.energy for rig in rigs if rig.item.energy]
    energy = {
        colour: _MATCH_ENERGY + _ONE * sum(b.amount for b in bonuses if b.colour in (colour, None))
        for colour in COLOURS
    }
    counts = []
    for rig in rigs:
        colour, cost, count = rig.item.colour, rig.scale.cost, 0
        if colour and cost:
            count = energy[colour] * _ONE // (cost * _ONE + _OVERFLOW)
            energy[colour] -= count * cost
        counts.append(count)
    return counts


def _total(effects: Iterable[Effect], scale: Scale, statuses: set[Status]) -> _Output:
    outputs = [_output(effect, scale, statuses) for effect in effects]
    return _Output(sum(each.damage for each in outputs), sum(each.cover for each in outputs))


def _output(effect: Effect, scale: Scale, statuses: set[Status]) -> _Output:
    def inner(percent: int) -> _Output:
        damage, cover = _total(effect.inner(), scale, statuses)
        return _Output(damage * percent // 100, cover * percent // 100)

    match effect:
        case Gun():
            return inner(effect.rounds * (100 - effect.miss_percent))
        case Weapon():
            return inner(effect.rounds * 100)
        case Chance():
            return inner(effect.percent)
        case Damage():
            return _Output(damage=scale.damage(effect.listed) * _reached(effect.targets, statuses))
        case Heal():
            return _Output(cover=scale.share(effect.share) // (1 + effect.of_missing))
        case Shield():
            return _Output(cover=scale.share(effect.share) // (2 if effect.cap else 1))
        case Afflict():
            return _Output(cover=scale.share(_STATUS_SECOND) * scale.grown(effect.ticks) // SECOND)
        case Stance():
            ticks = scale.grown(effect.ticks)  # what it sets off is counted once a second
            damage, cover = inner(ticks * 100 // SECOND)
            spared = scale.share(_STANCE_SECOND) * ticks // SECOND
            return _Output(damage, cover + spared + scale.share(effect.soak))
        case Charge():
            return _Output(cover=scale.share(_CHARGE_POINT) * effect.given(scale))
    return _Output()


def _reached(targets: Targets, statuses: set[Status]) -> int:
    if isinstance(targets, Every) and targets.having and targets.having not in statuses:
        return 0  # nothing that is equipped gives that status
    return _CROWD if isinstance(targets, Every | Around) else 1
